"""Who keeps turning down a bot's offers."""

from typing import Final, final

from mypy_extensions import i64

from kvartal.mechanics.game import BoardGame

# A seat that has refused this many in a row is taken for one that will not part with anything.
REFUSALS_OF_A_BLOCKER: Final = 2


@final
class Refusals:
    def __init__(self, game: BoardGame, seat: i64) -> None:
        self.game = game
        self.seat = seat
        self._in_a_row = [0] * len(game.players)
        self._blockers: list[int] = []
        self._heard: i64 = -1

    def blockers(self) -> list[int]:
        for dealing in self.game.dealings_after(self._heard):
            self._heard, offer = dealing.number, dealing.offer
            if offer["seat"] == self.seat and dealing.outcome in ("accepted", "declined"):
                refused = self._in_a_row[offer["to"]] + 1 if dealing.outcome == "declined" else 0
                self._in_a_row[offer["to"]] = refused
                self._blockers = [
                    seat
                    for seat, count in enumerate(self._in_a_row)
                    if count >= REFUSALS_OF_A_BLOCKER
                ]
        return self._blockers
