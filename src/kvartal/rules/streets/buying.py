"""Deeds leaving the bank (S13 to S18)."""

from typing import Any, ClassVar, final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.engine.steps import NOBODY, Decision, Step
from kvartal.mechanics.auction import Auction, bidding_order
from kvartal.mechanics.buying import Buy
from kvartal.rules.streets.position import Streets


@final
class BuyDeed(Buy[Streets]):
    def price(self, game: Streets) -> int:
        return game.deed(self.square).square.price

    def deliver(self, game: Streets) -> None:
        game.give(game.deed(self.square), self.seat)

    def auction(self, game: Streets) -> Decision[Streets] | None:
        return deed_auction(game, self.square) if game.options["auctions"] else None


@final
class DeedAuction(Auction[Streets]):
    name: ClassVar[str] = "deed_auction"

    def least_raise(self, game: Streets) -> int:
        return game.printed.least_raise

    def close(self, game: Streets) -> None:
        if self.leader != NOBODY:
            game.transfer(self.leader, BANK, self.bid, "auction", self.square)
            game.give(game.deed(self.square), self.leader)


@final
class EstateSale(Step[Streets]):
    """The deeds of a player bankrupt to the bank, auctioned in board order (S52, SR27)."""

    name: ClassVar[str] = "estate_sale"

    def __init__(self, squares: list[int]) -> None:
        self.seat = NOBODY
        self.squares = squares

    def run(self, game: Streets, chance: Chance) -> bool:
        if game.resigning and not game.is_running():
            # A resignation waits for one auction, not for the whole estate (SR29).
            game.interrupt(chance)
        elif self.squares:
            game.stack.append(deed_auction(game, self.squares.pop(0)))
        else:
            game.stack.pop()
        return True

    def save(self) -> dict[str, Any]:
        return {"squares": self.squares}


def deed_auction(game: Streets, square: i64) -> DeedAuction:
    return DeedAuction("deed", square, bidding_order(game), game.printed.opening_bid)
