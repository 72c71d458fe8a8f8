"""The bank unit as the banker's device, on a table's own ledger."""

from collections.abc import Callable

from kvartal.bank.banking import banking_of
from kvartal.bank.books import Books, Box
from kvartal.bank.drafts import money_only
from kvartal.bank.unit import LARGEST_BALANCE, Memory, Unit
from kvartal.errors import IllegalAction
from kvartal.schema.bank import Draft, Face, UnitInput, UnitView

MOST_CARDS = 4
BEEPS_KEPT = 6


def has_unit(box: Box) -> bool:
    game = box.blank()
    has_one = banking_of(game).unit_start_pay(game) is not None
    fits = has_one and box.is_in_millions and len(game.players) <= MOST_CARDS
    return fits and box.options["banker"]


def switch(box: Box, books: Books, face: Face) -> None:
    if not has_unit(box):
        raise IllegalAction("not_a_choice")
    if books.ledger.pool:
        raise IllegalAction("pool_not_empty")
    if books.auction is not None:
        raise IllegalAction("auction_running")
    if face == "unit" and max(books.ledger.cash) > LARGEST_BALANCE:
        raise IllegalAction("not_a_choice", "A balance is too large for the unit.")
    books.face = face
    books.unit = Memory(volume=books.unit.volume)


def use(
    box: Box, books: Books, inputs: list[UnitInput], note: Callable[[str, Draft], None]
) -> None:
    if books.face != "unit":
        raise IllegalAction("wrong_face")
    unit = _unit(box, books)
    unit.booked = lambda booking, payments: note(booking, money_only(payments))
    for one in inputs:
        if one["input"] == "wait":
            unit.wait(round(one["seconds"] * 1000))
        elif one["input"] == "insert":
            unit.insert(one["card"], one["upside_down"])
        elif one["input"] == "remove":
            unit.remove()
        elif one["input"] == "down":
            unit.down(one["key"])
        else:
            unit.up(one["key"])
    books.beeps = unit.beeps[-BEEPS_KEPT:]


def view(box: Box, books: Books) -> UnitView:
    unit = _unit(box, books)
    changes_in = unit.next_change()
    return {
        "display": unit.display(),
        "card": books.unit.card,
        "has_pool": books.ledger.pool > 0,
        "volume": books.unit.volume,
        "held": books.unit.held,
        "beeps": books.beeps,
        "changes_in": None if changes_in is None else changes_in / 1000,
    }


def _unit(box: Box, books: Books) -> Unit:
    game = box.printed(books.learned).blank()
    start_pay = banking_of(game).unit_start_pay(game) or 0
    cards = [seat + 1 for seat in books.playing()]
    return Unit(books.ledger, books.unit, cards, game.board.starting_cash, start_pay)
