"""What a token's next roll may cost."""

from typing import Final, final

from mypy_extensions import i64

from kvartal.bots.worth.appraiser import Appraiser
from kvartal.bots.worth.odds import ways_to_roll

LONGEST_ROLL: Final = 12


@final
class Road:
    """A bot asks many times in a turn, so it looks again only when something has moved."""

    def __init__(self, appraiser: Appraiser, seat: i64) -> None:
        self.appraiser = appraiser
        self.game = appraiser.game
        self.seat = seat
        # By pips: the toll, less what passing the start brings.
        self._costs = [0] * (LONGEST_ROLL + 1)
        self._dearest = 0
        self._seen_in_turn: i64 = -1
        self._seen_from: i64 = -1

    def risk(self, funds: int) -> i64:
        """In how many ways of 36 it costs more than this."""
        self._look()
        ways: i64 = 0
        if funds < self._dearest:
            for pips, cost in enumerate(self._costs):
                ways += ways_to_roll(pips) if cost > funds else 0
        return ways

    def cover(self, least: int, risk_taken: i64) -> int:
        """The cash, from `least` up, that leaves no more than that risk."""
        if self.risk(least) <= risk_taken:
            return least
        enough = self._dearest
        for cost in self._costs:
            if least < cost < enough and self.risk(cost) <= risk_taken:
                enough = cost
        return enough

    def _look(self) -> None:
        game = self.game
        square, size = game.players[self.seat].square, game.board.size
        if self._seen_in_turn == game.turns and self._seen_from == square:
            return
        self._seen_in_turn, self._seen_from, self._dearest = game.turns, square, 0
        for pips in range(2, LONGEST_ROLL + 1):
            cost = self.appraiser.toll_ahead(self.seat, pips)
            cost -= self.appraiser.surveys.start_pay if square + pips >= size else 0
            self._costs[pips], self._dearest = cost, max(self._dearest, cost)
