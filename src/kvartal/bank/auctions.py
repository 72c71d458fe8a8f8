"""Auctions at a real table, run by the games' own auction."""

from typing import Any

from kvartal.bank.books import Books, Box
from kvartal.bank.drafts import draft_of
from kvartal.bank.quotes import no_chance, purchase
from kvartal.engine import loop
from kvartal.errors import IllegalAction
from kvartal.mechanics.auction import Auction
from kvartal.mechanics.game import BoardGame
from kvartal.rules.shares.forced_auctions import saleable
from kvartal.rules.shares.market import ShareAuction, auction_of, has_auctions
from kvartal.rules.shares.position import Shares
from kvartal.rules.streets.buying import DeedAuction, deed_auction
from kvartal.rules.streets.position import Streets
from kvartal.schema.actions import Action
from kvartal.schema.bank import Draft, OpenAuction


def open_auction(box: Box, books: Books, wish: OpenAuction) -> None:
    if not box.options["holdings"]:
        raise IllegalAction("holdings_not_kept")
    if books.auction is not None:
        raise IllegalAction("auction_running")
    seat, square = wish["seat"], wish["square"]
    books.require_playing(seat)
    game: Any = box.game(books)
    game.turn = seat
    auction: Any = None
    if not wish["sells"]:
        auction = purchase(game, seat, square).auction(game)
        if square in books.to_auction:
            auction = deed_auction(game, square)
    elif isinstance(game, Shares) and game.find(square) in saleable(game, seat):
        auction = auction_of(game, game.company(square), seat, seat) if has_auctions(game) else None
    if auction is None:
        raise IllegalAction("no_auction")
    game.stack.append(auction)
    loop.advance(game, no_chance())
    books.auction = auction.save()


def running(game: BoardGame, saved: dict[str, Any]) -> Auction[Any]:
    return DeedAuction(**saved) if isinstance(game, Streets) else ShareAuction(**saved)


def answer(box: Box, books: Books, seat: int | None, action: Action) -> Draft | None:
    """The sale, if the answer leads to one. The banker answers for whoever is asked."""
    if books.auction is None:
        raise IllegalAction("not_now")
    game = box.game(books)
    auction = running(game, books.auction)
    game.stack.append(auction)
    loop.apply(game, no_chance(), auction.seat if seat is None else seat, action)
    if game.stack[-1] is auction:
        books.auction = auction.save()
        return None
    books.auction = None
    books.to_auction = [square for square in books.to_auction if square != auction.square]
    sale = draft_of(books, game)
    return sale if sale["payments"] else None
