"""Bidding round the table (SR7, AR16). A subclass says what the winner gets."""

from abc import abstractmethod
from typing import Any, Final, TypeVar

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK, or_none
from kvartal.engine.steps import NOBODY, NOTHING, RAISE_CASH, Decision
from kvartal.mechanics.game import NO_TOP_BID, SAT_OUT, BoardGame
from kvartal.schema.actions import Action
from kvartal.schema.events import Lot
from kvartal.schema.questions import Question
from kvartal.schema.refusals import Refusal

G = TypeVar("G", bound=BoardGame)

PASS: Final[Action] = {"type": "pass"}
SIT_OUT: Final[Action] = {"type": "sit_out"}


def bid_up_to(game: BoardGame, limit: int, lowest: int) -> Action:
    """A top bid of at most the limit, or no bid if that is too low."""
    amount = game.board.round_down(limit)
    return {"type": "bid_up_to", "amount": amount} if amount >= max(lowest, 1) else SIT_OUT


def bidding_order(game: BoardGame) -> list[int]:
    return game.seats_from(game.turn + 1)


class Auction(Decision[G]):
    """`lowest` is the least that the next bid may be; `passed` lists passes since the last bid."""

    def __init__(
        self,
        lot: Lot,
        square: i64,
        bidders: list[int],
        lowest: int,
        seller: i64 = BANK,
        seat: i64 = NOBODY,
        leader: i64 = NOBODY,
        bid: int = 0,
        passed: list[int] | None = None,
    ) -> None:
        self.lot: Lot = lot
        self.square = square
        self.bidders = bidders
        self.lowest = lowest
        self.seller = seller
        self.seat = seat
        self.leader = leader
        self.bid = bid
        self.passed = passed or []

    @abstractmethod
    def least_raise(self, game: G) -> int: ...

    @abstractmethod
    def close(self, game: G) -> None:
        """Give the lot to `leader` for `bid`, if there is a leader."""

    def run(self, game: G, chance: Chance) -> bool:
        if self.seat == NOBODY:
            self._open(game)
        elif game.top_bids[self.seat] != NO_TOP_BID:
            self._answer_from_top_bid(game)
        else:
            return False
        return True

    def question(self, game: G) -> Question:
        return {
            "type": "auction",
            "seat": self.seat,
            "lot": self.lot,
            "square": self.square,
            "seller": or_none(self.seller),
            "bidders": self.bidders,
            "passed": self.passed,
            "leader": or_none(self.leader),
            "bid": self.bid,
            "lowest": self.lowest,
            "highest": game.players[self.seat].cash,
        }

    def choices(self, game: G) -> list[Action]:
        answers: list[Action] = [PASS, {"type": "bid", "amount": self.lowest}]
        return answers + self.choices_for_others(game, self.seat)

    def choices_for_others(self, game: G, seat: i64) -> list[Action]:
        return [{"type": "bid_up_to", "amount": self._lowest_top_bid(game)}, SIT_OUT]

    def takes(self, kind: str) -> bool:
        return kind in ("pass", "bid", "bid_up_to", "sit_out")

    def is_open_to(self, seat: i64, kind: str) -> bool:
        return seat == self.seat or seat not in self.bidders or kind in ("bid_up_to", "sit_out")

    def check(self, game: G, seat: i64, action: Action) -> Refusal | None:
        if seat not in self.bidders:
            return "not_a_bidder"
        if seat in game.resigning and action["type"] != "pass":
            return "out_of_game"
        if action["type"] == "bid" or action["type"] == "bid_up_to":
            amount = action["amount"]
            if amount < (self.lowest if action["type"] == "bid" else self._lowest_top_bid(game)):
                return "bid_too_low"
            if amount % game.board.step:
                return "uneven_amount"
            if amount > game.players[seat].cash:
                return "not_enough_cash"
        return None

    def answer(self, game: G, chance: Chance, seat: i64, action: Action) -> None:
        if action["type"] == "bid":
            self._raise_to(game, action["amount"])
        elif action["type"] == "bid_up_to":
            game.top_bids[seat] = action["amount"]
        elif action["type"] == "sit_out":
            game.top_bids[seat] = SAT_OUT
        else:
            self._pass(game)

    def allows(self, seat: i64) -> i64:
        return RAISE_CASH if seat in self.bidders else NOTHING

    def is_running(self) -> bool:
        return True

    def save(self) -> dict[str, Any]:
        return {
            "lot": self.lot,
            "square": self.square,
            "bidders": self.bidders,
            "lowest": self.lowest,
            "seller": self.seller,
            "seat": self.seat,
            "leader": self.leader,
            "bid": self.bid,
            "passed": self.passed,
        }

    def _lowest_top_bid(self, game: G) -> int:
        """Bidding may open at nothing (A14, AR2), but a top bid of nothing is sitting out."""
        return self.lowest or game.board.step

    def _open(self, game: G) -> None:
        self.seat = self.bidders[0]
        if game.watched:
            game.tell(
                {
                    "type": "auction_started",
                    "lot": self.lot,
                    "square": self.square,
                    "seller": or_none(self.seller),
                }
            )

    def _answer_from_top_bid(self, game: G) -> None:
        limit = game.top_bids[self.seat]
        if limit == SAT_OUT or limit < self.lowest:
            self._pass(game)
            return
        # Two top bids would outbid each other in least raises; go straight to where that ends.
        amount = self.lowest
        for rival in self.bidders:
            if rival != self.seat:
                amount = max(amount, min(limit, game.top_bids[rival]))
        self._raise_to(game, amount)

    def _raise_to(self, game: G, amount: int) -> None:
        self.leader = self.seat
        self.bid = amount
        self.lowest = amount + self.least_raise(game)
        self.passed = []
        if game.watched:
            game.tell({"type": "bid", "seat": self.seat, "amount": amount})
        self._ask_next(game)

    def _pass(self, game: G) -> None:
        self.passed.append(self.seat)
        if game.watched:
            game.tell({"type": "passed", "seat": self.seat})
        self._ask_next(game)

    def _ask_next(self, game: G) -> None:
        count: i64 = len(self.bidders)
        if len(self.passed) < (count if self.leader == NOBODY else count - 1):
            self.seat = self.bidders[(self.bidders.index(self.seat) + 1) % count]
            return
        game.stack.pop()
        game.top_bids = [NO_TOP_BID] * len(game.players)
        if game.watched:
            game.tell(
                {
                    "type": "auction_ended",
                    "lot": self.lot,
                    "square": self.square,
                    "winner": or_none(self.leader),
                    "amount": self.bid,
                }
            )
        self.close(game)
