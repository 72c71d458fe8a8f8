"""The table bank as everyone sees it. It has no secrets."""

from typing import Any

from kvartal.bank import auctions, unit_face
from kvartal.bank.banking import banking_of
from kvartal.bank.books import Books, Box
from kvartal.bank.printed import is_complete
from kvartal.engine.steps import NOBODY
from kvartal.mechanics.game import BoardGame
from kvartal.schema.bank import BankView, BoxView
from kvartal.schema.money import Ending


def ending_of(books: Books, game: BoardGame) -> Ending | None:
    if len(books.playing()) == 1:
        return "last_survivor"
    if game.ends_by_bankruptcy():
        return "bankruptcy"
    return "time" if books.time_is_up else None


def _box_view(box: Box, books: Books) -> BoxView:
    raw = box.printed(books.learned).raw
    follows = {"currency.smallest": raw["currency"]["smallest"], "unknown": raw.get("unknown")}
    changes = {**books.learned, **follows} if books.learned else {}
    return {"changes": changes, "is_complete": is_complete(raw)}


def bank_view(box: Box, books: Books) -> BankView:
    game = box.game(books)
    banking = banking_of(game)
    view: Any = game.view(NOBODY)
    auction = (
        None if books.auction is None else auctions.running(game, books.auction).question(game)
    )
    return {
        "options": box.options,
        "face": books.face,
        "has_unit": unit_face.has_unit(box),
        "players": [
            {"cash": player["cash"], "wealth": player["wealth"], "bankrupt": player["bankrupt"]}
            for player in view["players"]
        ],
        "pot": books.ledger.pot if banking.has_pot(game) else None,
        "everyday": [business for business, _, _ in banking.everyday(game, 0)],
        "box": _box_view(box, books),
        "inherited": books.inherited,
        "deeds": view.get("deeds", []),
        "companies": view.get("companies", []),
        "houses_left": view.get("houses_left", 0),
        "requests": books.requests,
        "lines": books.lines_made,
        "reversed": books.reversed,
        "auction": auction if auction is not None and auction["type"] == "auction" else None,
        "to_auction": books.to_auction,
        "unit": unit_face.view(box, books),
        "ending": ending_of(books, game),
        "result": books.result,
    }
