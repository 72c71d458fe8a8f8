"""What programs agree on before they play. They have no clock, so minutes become rounds."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from kvartal.editions.reading import Edition
from kvartal.editions.setups import Setup, arrange, checked_position, most_players
from kvartal.engine.chance import Outcomes
from kvartal.engine.copying import plain
from kvartal.engine.randomness import seeded
from kvartal.errors import BadInput
from kvartal.mechanics.turns import TURNS_A_MINUTE
from kvartal.records.play import set_up
from kvartal.records.recording import Recording
from kvartal.records.running import Running
from kvartal.schema.base import FEWEST_SEATS

MOST_MINUTES = 24 * 60
MOST = 10**12


def whole(name: str, value: object, least: int, most: int = MOST) -> int:
    number = plain(value)
    if type(number) is not int or not least <= number <= most:
        span = f"a whole number from {least}" if most == MOST else f"{least} to {most}"
        raise BadInput(f"{name}: expected {span}, got {value!r:.40}")
    return number


def checked_options(options: Mapping[str, Any] | None) -> dict[str, Any]:
    if options is not None and not isinstance(options, Mapping):
        raise BadInput(f"options: expected names with their values, got {options!r:.60}")
    return plain(dict(options or {}))


def seats_allowed(edition: Edition, options: Mapping[str, Any] | None) -> tuple[int, int]:
    return FEWEST_SEATS, most_players(edition, checked_options(options))


class Terms:
    """`rounds` is the last round of any game. `timed_rounds` is None unless the game is timed."""

    def __init__(
        self,
        edition: Edition,
        players: int,
        options: Mapping[str, Any] | None,
        max_rounds: int,
        position: Mapping[str, Any] | None = None,
    ) -> None:
        options, max_rounds = checked_options(options), whole("max_rounds", max_rounds, 1)
        names = [f"Seat {seat}" for seat in range(players)]
        self.timed_rounds: int | None = None
        if options.get("ending") == "timed" and options.get("minutes") is None:
            self.timed_rounds = max_rounds
            turns = min(max_rounds * players, MOST_MINUTES * TURNS_A_MINUTE)
            options = {**options, "minutes": ceil(turns / TURNS_A_MINUTE)}
        self.setup = Setup(edition, names, options)
        minutes = self.setup.options["minutes"]
        if minutes is not None and self.timed_rounds is None:
            self.timed_rounds = ceil(minutes * TURNS_A_MINUTE / players)
        self.rounds = min(max_rounds, self.timed_rounds or max_rounds)
        self.given = None if position is None else checked_position(self.setup, plain(position))
        if self.given is not None:
            arrange(self.setup.blank(), self.given)

    def begin(self, seed: str, is_watched: bool = False, is_recorded: bool = False) -> Running:
        """The seed gives the same game whether or not it makes events or a record."""
        setup = self.setup
        play: Running
        if is_recorded:
            play = Recording.begin(setup, self.given, seeded(seed), Outcomes([], [], []))
        else:
            play = Running(setup, setup.blank(), setup.board.new_chance(seeded(seed)))
            play.game.watched = is_watched
            set_up(play.game, play.chance, self.given)
        play.game.last_round = self.rounds
        return play

    @property
    def ends_on_time(self) -> bool:
        """Whether the last round is the agreed time, which makes it an ending by the rules."""
        return self.rounds == self.timed_rounds
