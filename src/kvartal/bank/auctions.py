"""Auctions at a real table, run by the games' own auction."""

from typing import Any

from kvartal.bank.banking import banking_of
from kvartal.bank.books import Books, Box
from kvartal.bank.drafts import draft_of
from kvartal.bank.quotes import no_chance, purchase
from kvartal.engine import loop
from kvartal.errors import IllegalAction
from kvartal.mechanics.auction import Auction
from kvartal.mechanics.game import BoardGame
from kvartal.schema.actions import Action
from kvartal.schema.bank import Draft, OpenAuction


def open_auction(box: Box, books: Books, wish: OpenAuction) -> None:
    if not box.options["holdings"]:
        raise IllegalAction("holdings_not_kept")
    if books.auction is not None:
        raise IllegalAction("auction_running")
    seat, square = wish["seat"], wish["square"]
    books.require_playing(seat)
    if not box.printed(books.learned).is_copied(square):
        raise IllegalAction("figure_needed")
    game = box.game(books)
    game.turn = seat
    auction: Any
    if wish["sells"]:
        auction = banking_of(game).forced_sale(game, seat, square)
    elif square in books.to_auction:
        auction = banking_of(game).estate_sale(game, square)
    else:
        auction = purchase(game, seat, square).auction(game)
    if auction is None:
        raise IllegalAction("no_auction")
    game.stack.append(auction)
    loop.advance(game, no_chance())
    books.auction = auction.save()


def running(game: BoardGame, saved: dict[str, Any]) -> Auction[Any]:
    return banking_of(game).auction(**saved)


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
    return sale if sale["after"] else None
