"""Deeds leaving the bank (S13 to S18)."""

from typing import Any, ClassVar, final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.engine.steps import NOBODY, Decision, Step
from kvartal.mechanics.auction import Auction, bidding_order
from kvartal.mechanics.buying import Buy
from kvartal.rules.streets.position import Streets
from kvartal.schema.actions import Action
from kvartal.schema.refusals import Refusal


@final
class BuyDeed(Buy[Streets]):
    def price(self, game: Streets) -> int:
        return game.deed(self.square).square.price

    def deliver(self, game: Streets) -> None:
        game.give(game.deed(self.square), self.seat)

    def check(self, game: Streets, seat: i64, action: Action) -> Refusal | None:
        return super().check(game, seat, action) if game.may_buy(seat) else "first_lap"

    def auction(self, game: Streets) -> Decision[Streets] | None:
        is_held = game.options["auctions"] and game.may_buy(self.seat)
        return deed_auction(game, self.square) if is_held else None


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
            auction = deed_auction(game, self.squares.pop(0))
            if auction is not None:
                game.stack.append(auction)
        else:
            game.stack.pop()
        return True

    def save(self) -> dict[str, Any]:
        return {"squares": self.squares}


def deed_auction(game: Streets, square: i64) -> DeedAuction | None:
    """There is none while nobody may buy."""
    bidders = bidding_order(game)
    if game.in_first_lap:
        bidders = [seat for seat in bidders if game.may_buy(seat)]
    return DeedAuction("deed", square, bidders, game.printed.opening_bid) if bidders else None
