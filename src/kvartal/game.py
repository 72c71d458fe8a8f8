"""A game as Python programs use it."""

import json
import os
import secrets
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from kvartal.advice.chances import chances
from kvartal.advice.hints import suggestion
from kvartal.editions.reading import load_edition
from kvartal.editions.setups import Setup, checked_position
from kvartal.engine.chance import Outcomes
from kvartal.engine.copying import copied, plain
from kvartal.engine.randomness import Randomness, seeded
from kvartal.errors import BadInput
from kvartal.mechanics.dealings import Dealing
from kvartal.records.opening import open_record, read_record
from kvartal.records.play import checked_action
from kvartal.records.recording import Recording
from kvartal.records.running import Running
from kvartal.records.verify import with_its_claims
from kvartal.schema.actions import Action
from kvartal.schema.events import Event
from kvartal.schema.views import View
from kvartal.validation import checked

_dice = TypeAdapter(list[Annotated[int, Field(strict=True, ge=1, le=6)]])
_cards = TypeAdapter(list[str])


class Game:
    """Made by `new_game` or `load_game`. Whatever it returns is the caller's to keep or change."""

    def __init__(self, play: Running) -> None:
        self._play = play

    @property
    def waiting_for(self) -> list[int]:
        """The seats whose answer the game needs."""
        return self._play.waiting_for

    @property
    def over(self) -> bool:
        return self._play.game.result is not None

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over."""
        result = self._play.game.result
        return [] if result is None else list(result["winners"])

    @property
    def edition(self) -> dict[str, Any]:
        """The board and its figures, as JSON."""
        return self._play.setup.edition_as_json()

    def legal_actions(self, seat: int) -> list[Action]:
        """A waiting seat's first action is its default. Offers and `resign` are not listed."""
        return copied(self._play.legal_actions(seat))

    def apply(self, seat: int | None, action: Mapping[str, Any]) -> list[Event]:
        """Play an action, or raise `IllegalAction`. `time_up` and `stop` have the seat `None`."""
        play = self._play
        events = play.act(seat, checked_action(action))
        if play.game.is_past_last_round():
            events = events + play.call_time()
        return copied(events)

    def view(self, seat: int | None = None) -> View:
        """What the seat may know; for `None`, what a spectator may."""
        return copied(self._play.view(seat))

    def copy(self, seed: int | None = None) -> "Game":
        """For search: it keeps no record, and what no seat may know is drawn anew."""
        return Game(self._play.guess(seeded(str(secrets.randbits(128) if seed is None else seed))))

    def suggest(self, seat: int, bot: str = "expert") -> Action:
        """What that built-in bot would do in the seat. Asking changes nothing."""
        return copied(suggestion(self._play.game, self._play.seat(seat), bot))

    def chances(self) -> list[float]:
        """Each seat's chance of winning."""
        return chances(self._play.game)

    def to_json(self) -> str:
        """The whole game, deck order included, for `load_game`."""
        saved = {**self._play.record(), "secrets": self._play.secrets()}
        return json.dumps(saved, separators=(",", ":"))

    def __reduce__(self) -> tuple[Any, ...]:
        game = self._play.game
        beside = {
            "is_copy": not isinstance(self._play, Recording),
            "last_round": game.last_round,
            "handovers": game.handovers,
            "dealings": [dealing.save() for dealing in game.dealings],
        }
        return load_game, (self.to_json(),), beside

    def __setstate__(self, beside: dict[str, Any]) -> None:
        """What a game has beside its JSON."""
        play, game = self._play, self._play.game
        game.last_round, game.handovers = beside["last_round"], beside["handovers"]
        game.dealings = [Dealing(*saved) for saved in beside["dealings"]]
        if beside["is_copy"]:
            game.watched = True
            self._play = Running(play.setup, game, play.chance)


def new_game(
    edition: str | os.PathLike[str],
    players: Sequence[str],
    *,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | None = None,
    dice: Sequence[int] = (),
    cards: Sequence[str] = (),
) -> Game:
    """Begin a game. `dice` (one number a die) and `cards` (ids) come first, then chance."""
    setup = Setup(load_edition(edition), plain(players), plain(options))
    script = Outcomes(checked(_dice, plain(dice), "dice"), _card_numbers(setup, cards), [])
    randomness = Randomness() if seed is None else seeded(str(seed))
    given = None if position is None else checked_position(setup, plain(position))
    return Game(Recording.begin(setup, given, randomness, script))


def load_game(text: str | bytes) -> Game:
    """Open what `Game.to_json` or the server wrote."""
    record = with_its_claims(read_record(text))
    play = open_record(record)
    for entry in record["entries"]:
        for event in entry["events"]:
            if event["type"] == "offer_closed":
                play.game.note_dealing(event["offer"], event["outcome"])
    return Game(Recording(play, record))


def _card_numbers(setup: Setup, cards: Sequence[str]) -> list[int]:
    numbers = {card.id: card.number for card in setup.board.cards}
    ids = checked(_cards, cards, "cards")
    unknown = [id for id in ids if id not in numbers]
    if unknown:
        raise BadInput(*(f"cards: the edition has no card {id!r}" for id in unknown))
    return [numbers[id] for id in ids]
