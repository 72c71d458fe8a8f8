"""Shares leaving and returning to the bank (A12 to A16, A26, A31, A32)."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.engine.steps import NOBODY, NOTHING, RAISE_CASH, TRADE, Decision
from kvartal.mechanics.auction import Auction, bidding_order
from kvartal.mechanics.buying import DECLINE, Buy
from kvartal.rules.shares.position import Company, Shares
from kvartal.schema.actions import Action
from kvartal.schema.questions import Question
from kvartal.schema.refusals import Refusal

FEWEST_FOR_AUCTION: Final = 3


def bank_pays(game: Shares, company: Company) -> int:
    if company.is_restaurant:
        return game.printed.restaurant_buyback
    return game.board.half(company.price)


def check_sell(game: Shares, seat: i64, square: i64) -> Refusal | None:
    company = game.find(square)
    if company is None or not company.held_by(seat):
        return "not_yours"
    return None if game.decision().allows(seat) >= RAISE_CASH else "not_now"


def sell(game: Shares, seat: i64, company: Company) -> None:
    game.transfer(BANK, seat, bank_pays(game, company), "share_sale", company.square.number)
    game.move_share(company, seat, BANK)


def has_auctions(game: Shares) -> bool:
    return game.players_left() >= FEWEST_FOR_AUCTION


def auction_of(game: Shares, company: Company, barred: i64, seller: i64) -> "ShareAuction":
    """Bidding opens at the full price with three players left, and at half with more (A14)."""
    bidders = [seat for seat in bidding_order(game) if seat != barred]
    full_price = len(bidders) + 1 == FEWEST_FOR_AUCTION
    opening = company.price if full_price else game.board.half(company.price)
    return ShareAuction("share", company.square.number, bidders, opening, seller)


@final
class ShareAuction(Auction[Shares]):
    name: ClassVar[str] = "share_auction"

    def least_raise(self, game: Shares) -> int:
        return game.printed.least_raise

    def close(self, game: Shares) -> None:
        if self.leader != NOBODY:
            game.transfer(self.leader, self.seller, self.bid, "auction", self.square)
            game.move_share(game.company(self.square), self.seller, self.leader)


@final
class BuyShare(Buy[Shares]):
    def price(self, game: Shares) -> int:
        return game.company(self.square).price

    def deliver(self, game: Shares) -> None:
        game.move_share(game.company(self.square), BANK, self.seat)

    def auction(self, game: Shares) -> Decision[Shares] | None:
        company = game.company(self.square)
        if company.is_restaurant or not game.options["auctions"] or not has_auctions(game):
            return None
        return auction_of(game, company, self.seat, BANK)


def has_company_share(company: Company, seat: i64) -> bool:
    """Neither the broker nor a forced auction deals in restaurants."""
    return company.held_by(seat) > 0 and not company.is_restaurant


def has_company_shares(game: Shares, seat: i64) -> bool:
    return any(has_company_share(company, seat) for company in game.companies)


def brokers_list(game: Shares) -> list[Company]:
    return [company for company in game.companies if has_company_share(company, BANK)]


@final
class Broker(Decision[Shares]):
    name: ClassVar[str] = "broker"

    def question(self, game: Shares) -> Question:
        return {"type": "broker", "seat": self.seat}

    def choices(self, game: Shares) -> list[Action]:
        purchases: list[Action] = [
            {"type": "buy_share", "square": company.square.number} for company in brokers_list(game)
        ]
        return [DECLINE, *purchases]

    def takes(self, kind: str) -> bool:
        return kind in ("decline", "buy_share")

    def check(self, game: Shares, seat: i64, action: Action) -> Refusal | None:
        if action["type"] != "buy_share":
            return None
        company = game.find(action["square"])
        if company is None or not has_company_share(company, BANK):
            return "not_for_sale"
        return None if game.players[seat].cash >= company.price else "not_enough_cash"

    def answer(self, game: Shares, chance: Chance, seat: i64, action: Action) -> None:
        game.stack.pop()
        if action["type"] == "buy_share":
            company = game.company(action["square"])
            game.transfer(seat, BANK, company.price, "purchase", action["square"])
            game.move_share(company, BANK, seat)

    def allows(self, seat: i64) -> i64:
        return TRADE if seat == self.seat else NOTHING
