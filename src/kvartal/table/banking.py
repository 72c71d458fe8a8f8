"""A table whose game is on real cardboard, with Kvartal as its bank."""

from functools import partial

from typing_extensions import TypedDict

from kvartal.editions.setups import Setup
from kvartal.errors import Refused
from kvartal.records.bank import BankEntry, BankPlay
from kvartal.records.changes import touches
from kvartal.schema.bank import BankAction, BankOptions, BankView, Business, Dropped, Line, Proposal
from kvartal.table.roles import ByAnyone, BySeatOrHost, RequestId, Version
from kvartal.table.table import Table
from kvartal.table.tokens import Holder, key_of_request


class BankState(TypedDict):
    version: int
    bank: BankView


class Happening(TypedDict):
    """What one entry left in the history. `seat` gave the last word."""

    at: int | None
    seat: int | None
    lines: list[Line]
    dropped: list[Dropped]


class BankHistory(TypedDict):
    version: int
    happenings: list[Happening]


class UseBank(BySeatOrHost):
    request_id: RequestId
    version: Version
    action: BankAction

    def run(self, table: Table, by: Holder) -> BankState:
        action, request_key = self.action, key_of_request(by.seat, self.request_id)
        if action["type"] == "time_up":
            raise Refused("seat_needed")
        if not table.past.has_request(request_key):
            # Keys may well repeat.
            if action["type"] != "unit":
                self._require_fresh(table, by)
            _add(table, table.bank.apply(by.seat, action, partial(_entries, table)), request_key)
        return {"version": table.version, "bank": table.bank.view()}

    def _require_fresh(self, table: Table, by: Holder) -> None:
        for entry in _entries(table, self.version + 1):
            # The same thing twice from one sight of the books is a double tap.
            if entry["seat"] == by.seat and entry["action"] == self.action:
                raise Refused("stale")
            # The visitor and the owner may both enter the same landing.
            if _landing(entry["action"]) == _landing(self.action) is not None:
                raise Refused("stale")
            # The banker answers for whoever is asked, and that may be someone else by now.
            if self.action["type"] in ("bid", "pass") and touches(entry["change"], "auction"):
                raise Refused("stale")


class Quote(ByAnyone):
    business: Business

    def run(self, table: Table, by: Holder) -> Proposal:
        return table.bank.propose(self.business, partial(_entries, table))


class ReadHistory(ByAnyone):
    after: Version = -1

    def run(self, table: Table, by: Holder) -> BankHistory:
        happenings: list[Happening] = [
            {
                "at": entry.get("at"),
                "seat": entry["seat"],
                "lines": entry["lines"],
                "dropped": entry.get("dropped", []),
            }
            for entry in _entries(table, self.after + 1)
            if entry["lines"] or "dropped" in entry
        ]
        return {"version": table.version, "happenings": happenings}


def open_bank(table: Table, setup: Setup, options: BankOptions) -> None:
    bank = BankPlay(setup, options)
    table.begin(bank.header(), bank)
    _add(table, bank.begin())


def call_time(table: Table) -> None:
    table.state.times.game_ends = None
    _add(table, table.bank.apply(None, {"type": "time_up"}, list))


def _add(table: Table, entry: BankEntry, request_key: str | None = None) -> None:
    table.add({**entry, "at": round(table.now + table.downtime)}, request_key)


def _landing(action: BankAction | None) -> tuple[int, int] | None:
    business = action["business"] if action and action["type"] == "enter" else None
    if business is not None and business["kind"] == "land":
        return business["seat"], business["square"]
    return None


def _entries(table: Table, first: int = 0) -> list[BankEntry]:
    if table.state.bank is None:
        raise Refused("wrong_kind")
    return list(table.history.since(first))
