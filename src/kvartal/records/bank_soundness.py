"""Whether an opened table bank can be kept on. How it came about is for `verify` to judge."""

import re
from collections.abc import Iterator
from typing import Any

from kvartal.bank import auctions, digits, unit
from kvartal.bank.banking import banking_of
from kvartal.bank.books import Books, Box
from kvartal.bank.drafts import owners
from kvartal.editions.setups import Setup
from kvartal.engine.steps import NOBODY
from kvartal.records.changes import same
from kvartal.records.holdings import are_possible, fits_holdings
from kvartal.records.soundness import faults_in_values
from kvartal.schema.bank import Draft, Dropped, Estates, Line, Request


def faults_in_books(
    setup: Setup, box: Box, books: Books, lines: list[Line], dropped: list[Dropped]
) -> Iterator[str]:
    """Only the first is sure to be found, since each check relies on those before it."""
    requests = [*books.requests, *dropped]
    if not _names_only_its_seats(len(setup.players), books, lines, requests):
        yield "record: it names a seat that the table does not have"
    ledger = books.ledger
    total = sum(ledger.cash) + ledger.bank + ledger.pot + ledger.pool
    is_whole = total == setup.board.starting_cash * len(setup.players)
    if not is_whole or min(*ledger.cash, ledger.pot, ledger.pool) < 0:
        yield "record: its accounts do not add up"
    has_all = _squares(books.estates) == _squares(box.new_books().estates)
    if not has_all or not _are_estates(setup, books.estates):
        yield "record: the position's estates are not possible on this board"
    for request in requests:
        if not _is_draft(setup, box, request):
            yield f"record: request {request['id']} is not possible on this board"
    for line in lines:
        if not _is_draft(setup, box, line):
            yield f"record: line {line['id']} of the history is not possible on this board"
    if books.auction is not None and not _is_auction(setup, box, books, books.auction):
        yield "record: the position's auction does not fit the players and what they hold"
    if not _is_memory(books.unit):
        yield "record: the position's unit is in a state that no keys lead to"


def _names_only_its_seats(
    count: int, books: Books, lines: list[Line], requests: list[Request]
) -> bool:
    drafts: list[Draft] = [*requests, *lines]
    payments = books.unit.undo + [one for draft in drafts for one in draft["payments"]]
    named = [account for one in payments for account in (one["payer"], one["payee"])]
    named += [seat for one in requests for seat in (one["by"], *one["waiting_for"])]
    if books.unit.card is not None:
        named.append(books.unit.card - 1)
    has_all = len(books.ledger.cash) == len(books.estates["bankrupt"]) == len(books.laps) == count
    return has_all and all(0 <= seat < count for seat in named if isinstance(seat, int))


def _squares(estates: Estates) -> list[int]:
    return [one["square"] for one in estates["holdings"]]


def _are_estates(setup: Setup, estates: Estates) -> bool:
    game, bankrupt = setup.blank(), estates["bankrupt"]
    return (
        len(bankrupt) == len(setup.players)
        and are_possible(setup, estates["holdings"])
        and not any(bankrupt[seat] for one in estates["holdings"] for seat in owners(one))
        and all(banking_of(game).has_price(game, one["square"]) for one in estates["prices"])
        and all(
            one["square"] in banking_of(game).sets(game) and one["seat"] in range(len(bankrupt))
            for one in estates.get("inherited", [])
        )
    )


def _is_draft(setup: Setup, box: Box, draft: Draft) -> bool:
    before, after, edition = draft["before"], draft["after"], box.printed({})
    for one in draft.get("corrections", []):
        # It raises if the box has no such figure.
        kind = type(edition.value(one["figure"]) or 0)
        if not all(value is None or type(value) is kind for value in (one["was"], one["now"])):
            return False
    if any(one["amount"] < 0 for one in draft["payments"]):
        return False
    if before is None or after is None:
        return before is after
    are_both = _are_estates(setup, before) and _are_estates(setup, after)
    return are_both and _squares(before) == _squares(after)


def _is_auction(setup: Setup, box: Box, books: Books, saved: dict[str, Any]) -> bool:
    if faults_in_values(setup, saved):
        return False
    game = box.game(books)
    auction = auctions.running(game, saved)
    return (
        same(auction.save(), saved)
        and game.is_playing(auction.seat)
        and fits_holdings(game, auction)
        and auction.bid <= (0 if auction.leader == NOBODY else books.ledger.cash[auction.leader])
    )


def _is_memory(memory: unit.Memory) -> bool:
    longest_hold = {"C": unit.RESET_AFTER, ".": unit.VOLUME_STEP}.get(memory.held or "", 0)
    return (
        re.fullmatch(r"([0-9]{1,5}(\.[0-9]{0,4})?)?", memory.entry) is not None
        and (memory.amount is None or digits.LEAST_KEYED <= memory.amount <= digits.MOST_KEYED)
        and (memory.held_for is None or 0 <= memory.held_for < longest_hold)
        and 0 <= memory.volume <= unit.LOUDEST
        and 0 <= memory.idle_for <= unit.SLEEP_AFTER
        and 0 <= memory.error_for <= unit.ERROR_SHOWN
        and all(one["amount"] >= 0 for one in memory.undo)
    )
