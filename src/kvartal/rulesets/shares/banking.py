"""The share game at the table bank."""

from fractions import Fraction

from kvartal.bank.banking import Banking, Item, Multiple
from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.errors import IllegalAction
from kvartal.mechanics import debt
from kvartal.mechanics.board import Card
from kvartal.rules.shares import fees
from kvartal.rules.shares.forced_auctions import saleable
from kvartal.rules.shares.market import BuyShare, ShareAuction, auction_of, has_auctions
from kvartal.rules.shares.position import Shares
from kvartal.schema.bank import Payment, SharePrice

AMONG_THE_FIGURES = {
    "start": "start_pay",
    "start_landing": "start_landing",
    "collision": "collision",
    "futurum": "futurum",
}


class ShareBanking(Banking[Shares]):
    auction = ShareAuction

    def everyday(self, game: Shares, seat: int) -> list[Item]:
        board = game.printed
        return [
            ({"kind": "start", "seat": seat}, board.start_pay, "start"),
            ({"kind": "start_landing", "seat": seat}, board.start_landing, "start_landing"),
            ({"kind": "collision", "seat": seat}, -board.collision, "collision"),
            ({"kind": "futurum", "seat": seat}, board.futurum, "futurum"),
            ({"kind": "tipping_prize", "seat": seat}, board.tipping_prize, "tipping"),
            ({"kind": "tipping_loss", "seat": seat}, -board.tipping_loss, "tipping"),
        ]

    def sets(self, game: Shares) -> dict[int, str]:
        return {company.square.number: company.series.id for company in game.companies}

    def purchase(self, game: Shares, seat: int, square: int) -> BuyShare | None:
        company = game.find(square)
        return BuyShare(seat, square) if company is not None and company.held_by(BANK) else None

    def dice(self, pips: int) -> list[int]:
        return [pips]

    def charge_visit(self, game: Shares, chance: Chance, seat: int, square: int) -> None:
        if game.find(square) is not None:
            game.players[seat].square = square
            dues = [due for due in fees.dues_on_landing(game, seat) if due["reason"] != "collision"]
            debt.pay(game, seat, fees.roll_for_restaurants(game, chance, seat, dues))

    def source(self, game: Shares, payment: Payment) -> Multiple | None:
        reason, square, payee = payment["reason"], payment["square"], payment["payee"]
        if reason in AMONG_THE_FIGURES:
            return f"figures.{AMONG_THE_FIGURES[reason]}", 1
        if reason == "tipping":
            return f"figures.tipping_{'loss' if payee is None else 'prize'}", 1
        if square is None:
            return None
        company = game.company(square)
        if reason.endswith("_fee") and isinstance(payee, int):
            line = fees.fee_line(company, payee)
            if company.is_restaurant:
                return f"figures.restaurant_fees.{line}.{payment['count'] - 1}", 1
            return f"squares.{square}.fees.{line}", 1
        if reason == "share_sale" and company.is_restaurant:
            return "figures.restaurant_buyback", 1
        # An adjusted price says nothing about the face value.
        if reason in ("purchase", "share_sale") and company.price == company.square.price:
            return f"squares.{square}.price", 1 if reason == "purchase" else Fraction(1, 2)
        return None

    def forced_sale(self, game: Shares, seat: int, square: int) -> ShareAuction | None:
        if game.find(square) in saleable(game, seat) and has_auctions(game):
            return auction_of(game, game.company(square), seat, seat)
        return None

    def has_price(self, game: Shares, square: int) -> bool:
        return game.find(square) is not None

    def prices(self, game: Shares) -> list[SharePrice]:
        return [
            {"square": company.square.number, "price": company.price}
            for company in game.companies
            if company.price != company.square.price
        ]

    def set_prices(self, game: Shares, prices: list[SharePrice]) -> None:
        # A real box has cards of its own, so the prices are kept, and not the card.
        card = Card(0, "", 0, 1, "adjust_prices")
        card.prices = {new["square"]: new["price"] for new in prices}
        game.adjust_prices(card)
        game.adjustment = None

    def check_prices(self, game: Shares, prices: list[SharePrice]) -> None:
        if not game.options["exchange"]:
            raise IllegalAction("not_a_choice")
        for new in prices:
            company = game.find(new["square"])
            if company is None or company.is_restaurant or new["price"] == 0:
                raise IllegalAction("not_a_choice")
