"""Encoding 1 of observations. It holds only what the seat's view does."""

from typing import Any, Final, final

from mypy_extensions import i64

from kvartal.encoding.base import encoding_of
from kvartal.encoding.sheet import Sheet
from kvartal.mechanics.game import BoardGame
from kvartal.schema.money import Goods, Offer

CALLS: Final = ["question", "offer", "claim"]
QUESTIONS: Final = [
    *("roll", "end_turn", "buy", "auction", "debt", "mortgages", "last_building"),
    *("place_building", "buy_building", "broker", "tip", "choose_seller", "pick_share"),
    "last_claims",
]
AMOUNTS: Final = ["price", "bid", "lowest", "owed", "missing", "means", "fees"]
LOTS: Final = ["deed", "share", "house", "hotel"]


@final
class Features:
    """For games like this one, of so many rounds. Seats are counted from the agent's own."""

    def __init__(self, game: BoardGame, rounds: int) -> None:
        self.encoding = encoding_of(game)
        self.squares = self.encoding.squares(game)
        self.rounds = float(rounds)
        count = len(game.players)
        self.orders = [[(seat + step) % count for step in range(count)] for seat in range(count)]

    def write(self, game: BoardGame, seat: i64, called: str | None, figures: Any) -> Sheet:
        sheet, seats = Sheet(figures, game.board.starting_cash), self.orders[seat]
        _mark(sheet, "called", called, CALLS)
        sheet.block("round", 1)
        sheet.put(0, float(game.round) / self.rounds)
        _mark(sheet, "turn", game.turn, seats)
        self._players(game, seats, sheet)
        self._holdings(game, seats, sheet)
        self._question(game, seats, sheet)
        self._offer(game, seats, sheet)
        self.encoding.write(game, seats, sheet)
        return sheet

    def _players(self, game: BoardGame, seats: list[int], sheet: Sheet) -> None:
        sheet.block("cash", len(seats))
        for place, seat in enumerate(seats):
            sheet.amount(place, game.players[seat].cash)
        sheet.block("wealth", len(seats))
        for place, seat in enumerate(seats):
            sheet.amount(place, game.wealth(seat))
        sheet.block("bankrupt", len(seats))
        for place, seat in enumerate(seats):
            sheet.mark(place, game.players[seat].bankrupt)
        sheet.block("square", len(seats) * game.board.size)
        for place, seat in enumerate(seats):
            sheet.mark(place * game.board.size + game.players[seat].square)

    def _holdings(self, game: BoardGame, seats: list[int], sheet: Sheet) -> None:
        count: i64 = len(self.squares)
        sheet.block("held", len(seats) * count)
        for row, seat in enumerate(seats):
            for place, square in enumerate(self.squares):
                sheet.count(row * count + place, self.encoding.held(game, square, seat))
        sheet.block("price", count)
        for place, square in enumerate(self.squares):
            sheet.amount(place, game.list_price(square))

    def _question(self, game: BoardGame, seats: list[int], sheet: Sheet) -> None:
        asked: Any = {} if game.result is not None else game.decision().question(game)
        question: dict[str, Any] = asked
        _mark(sheet, "question", question.get("type"), QUESTIONS)
        _mark(sheet, "asked", question.get("seat"), seats)
        _mark_all(sheet, "about", question.get("squares", [question.get("square")]), self.squares)
        sheet.block("amounts", len(AMOUNTS))
        for place, name in enumerate(AMOUNTS):
            sheet.amount(place, question.get(name, 0))
        sheet.block("doubles", 1)
        sheet.count(0, question.get("doubles", 0))
        _mark(sheet, "lot", question.get("lot", question.get("building")), LOTS)
        _mark(sheet, "seller", question.get("seller"), seats)
        _mark(sheet, "leader", question.get("leader"), seats)
        _mark_all(sheet, "bidders", question.get("bidders", []), seats)
        _mark_all(sheet, "passed", question.get("passed", []), seats)
        sheet.block("top_bid", 1)
        sheet.amount(0, game.top_bids[seats[0]])

    def _offer(self, game: BoardGame, seats: list[int], sheet: Sheet) -> None:
        made: Offer | None = None
        for offer in game.offers:
            if made is None and offer["to"] == seats[0]:
                made = offer
        _mark(sheet, "offer_from", None if made is None else made["seat"], seats)
        self._goods(sheet, "offer_gives", None if made is None else made["give"])
        self._goods(sheet, "offer_asks", None if made is None else made["get"])

    def _goods(self, sheet: Sheet, name: str, goods: Goods | None) -> None:
        sheet.block(name, len(self.squares) + 1)
        if goods is not None:
            for square in goods["squares"]:
                sheet.count(self.squares.index(square), goods["squares"].count(square))
            sheet.amount(len(self.squares), goods["cash"])


def _mark(sheet: Sheet, name: str, chosen: Any, among: list[Any]) -> None:
    sheet.block(name, len(among))
    if chosen is not None and chosen in among:
        sheet.mark(among.index(chosen))


def _mark_all(sheet: Sheet, name: str, chosen: list[Any], among: list[Any]) -> None:
    sheet.block(name, len(among))
    for one in chosen:
        if one is not None and one in among:
            sheet.mark(among.index(one))
