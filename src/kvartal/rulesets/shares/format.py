"""The share game's editions, options and given positions."""

from typing import Any

from pydantic import TypeAdapter

from kvartal.editions.cards import cards_of
from kvartal.editions.common import MARKS
from kvartal.editions.format import Format, Options
from kvartal.editions.shares import ShareEdition
from kvartal.editions.whole_board import Findings, Raw, column, lines_for_each, table
from kvartal.errors import BadInput, Message, Problems
from kvartal.rules.shares import setup
from kvartal.rules.shares.board import ShareBoard, Square
from kvartal.rules.shares.game import ShareGame
from kvartal.schema.options import ShareOptions
from kvartal.schema.starts import ShareStart

DEFAULTS: ShareOptions = {
    "ending": "last_survivor",
    "minutes": None,
    "auctions": True,
    "exchange": True,
    "strict_claims": False,
    "starting_cash": None,
}


class ShareFormat(Format[ShareEdition, ShareBoard, ShareGame]):
    edition = ShareEdition
    decks = ("chance", "exchange")
    options = TypeAdapter(ShareOptions)
    defaults = DEFAULTS
    start = TypeAdapter(ShareStart)

    def findings(self, raw: Raw) -> Findings:
        yield from lines_for_each(raw, "restaurant_fees", "restaurant")
        buyback: Any = table(raw, "figures").get("restaurant_buyback")
        prices = column(raw, "squares", "price")
        for index, kind in enumerate(column(raw, "squares", "kind")):
            price = prices[index]
            known = isinstance(price, int) and isinstance(buyback, int)
            if kind == "restaurant" and known and price < buyback:
                yield (
                    ("squares", index, "price"),
                    Message(
                        f"må være minst det banken betaler for aksjen, {buyback}",
                        f"expected at least what the bank pays, {buyback}",
                    ),
                )

    def board(self, edition: ShareEdition) -> ShareBoard:
        figures = edition.figures.model_dump(exclude={"most_players", *MARKS})
        cards = cards_of(edition.cards, self.decks)
        return ShareBoard(_squares(edition), cards, step=edition.currency.smallest, **figures)

    def checked_options(self, given: Options) -> Options:
        implied = {} if given.get("minutes") is None else {"ending": "timed"}
        options = super().checked_options({**implied, **given})
        if (options["ending"] == "timed") != (options["minutes"] is not None):
            raise BadInput("options.minutes: expected with the ending 'timed', and with no other")
        return options

    def blank(self, players: list[str], board: ShareBoard, options: ShareOptions) -> ShareGame:
        return ShareGame(players, board, options)

    def arrange(self, game: ShareGame, start: ShareStart) -> Problems:
        return setup.arrange(game, start)


def _squares(edition: ShareEdition) -> list[Square]:
    squares = []
    for number, printed in enumerate(edition.squares):
        square = Square(number, printed.kind)
        if printed.kind == "company":
            square.set, square.price, square.fees = printed.set, printed.price, printed.fees
        elif printed.kind == "restaurant":
            square.set, square.price = "restaurants", printed.price
        squares.append(square)
    return squares
