"""What programs agree on before they play. They have no clock, so minutes become rounds."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from kvartal.editions.reading import Edition
from kvartal.editions.setups import Setup

TURNS_A_MINUTE = 2
MOST_MINUTES = 24 * 60


class Terms:
    """`rounds` is the last round of any game. `timed_rounds` is None unless the game is timed."""

    def __init__(
        self, edition: Edition, players: int, options: Mapping[str, Any], max_rounds: int
    ) -> None:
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

    @property
    def ends_on_time(self) -> bool:
        """Whether the last round is the agreed time, which makes it an ending by the rules."""
        return self.rounds == self.timed_rounds
