"""A table bank that keeps a record. Its entries have `lines` where a game's have events."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field, TypeAdapter
from pydantic_core import from_json
from typing_extensions import TypedDict

from kvartal.bank.books import Books, Box
from kvartal.bank.printed import Printed
from kvartal.bank.table_bank import Sitting
from kvartal.bank.unit_face import has_unit
from kvartal.bank.upgrading import Upgrade
from kvartal.bank.views import bank_view
from kvartal.editions.boxes import box_from
from kvartal.editions.reading import check_edition
from kvartal.editions.setups import Setup
from kvartal.engine.chance import Chance, Outcomes, load_outcomes
from kvartal.engine.copying import copied
from kvartal.engine.randomness import Randomness
from kvartal.errors import BadInput, IllegalAction
from kvartal.records.bank_soundness import faults_in_books
from kvartal.records.changes import apply_change, same
from kvartal.records.format import FORMAT, Change, Saved
from kvartal.records.older import change_from, without_added
from kvartal.records.opening import DAMAGE, require_known_format, upgraded_or_same
from kvartal.records.soundness import faults_in_form
from kvartal.schema.bank import (
    BankAction,
    BankOptions,
    BankView,
    Business,
    Dropped,
    Learned,
    Line,
    Proposal,
)
from kvartal.validation import checked, dump


class BankEntry(TypedDict):
    """`seat` is `None` for the host. Entry 0 is the set-up, and has no action.

    `at` is the time in seconds since 1970, which version 0.2 and earlier did not note.
    """

    seat: int | None
    action: BankAction | None
    chance: dict[str, list[int]]
    lines: list[Line]
    change: Change
    dropped: NotRequired[list[Dropped]]
    at: NotRequired[Annotated[int, Field(ge=0, le=2**40)]]


class BankHeader(TypedDict):
    format: Literal[1]
    edition: dict[str, Any]
    players: list[str]
    options: dict[str, Any]
    bank: BankOptions
    start: Saved


class BankRecord(BankHeader):
    entries: list[BankEntry]


History = Callable[[], list[BankEntry]]

_books = TypeAdapter(Books)
_record = TypeAdapter(BankRecord)


class BankPlay:
    """`position` is what the entries add up to, as for a `Play`."""

    def __init__(self, setup: Setup, options: BankOptions, position: Saved | None = None) -> None:
        self.setup = setup
        self.box = Box(_printed_with(setup), options, setup.edition.currency.style == "short")
        if options["face"] == "unit" and not has_unit(self.box):
            raise BadInput("bank.face: the unit needs a banker, K and M, and four players at most")
        self.upgrade = Upgrade(setup.blank())
        if position is None:
            self.books = self.box.new_books()
            self.position = asdict(self.books)
        else:
            upgraded = self.upgrade.books(position)
            self.books = checked(_books, upgraded, "position")
            self.position = asdict(self.books) if upgraded == position else copied(position)

    @property
    def over(self) -> bool:
        return self.books.result is not None

    def secrets(self) -> None:
        """The dice and the cards are real, so the bank has none."""

    def header(self) -> BankHeader:
        return {
            "format": FORMAT,
            "edition": self.setup.edition.model_dump(mode="json", exclude_none=True),
            "players": self.setup.players,
            "options": dict(self.setup.options),
            "bank": self.box.options,
            "start": asdict(self.box.new_books()),
        }

    def begin(self, script: Outcomes | None = None) -> BankEntry:
        chance = Chance(Randomness(), [])
        chance.script = script or chance.script
        outcomes = chance.noted = Outcomes([], [], [])
        sitting = self._sitting(None, list)
        sitting.deal(chance)
        return {**self._adopt(sitting, None), "chance": outcomes.save()}

    def apply(self, seat: int | None, action: BankAction, history: History) -> BankEntry:
        sitting = self._sitting(seat, history)
        sitting.act(action)
        return self._adopt(sitting, action)

    def propose(self, business: Business, history: History) -> Proposal:
        return self._sitting(None, history).propose(business)

    def view(self) -> BankView:
        return bank_view(self.box, self.books)

    def _sitting(self, seat: int | None, history: History) -> Sitting:
        def find_line(id: int) -> Line | None:
            lines = (line for entry in history() for line in entry["lines"])
            return next((self.upgrade.draft(line) for line in lines if line["id"] == id), None)

        return Sitting(self.box, self.books, seat, find_line)

    def _adopt(self, sitting: Sitting, action: BankAction | None) -> BankEntry:
        before, self.books, self.position = self.position, sitting.books, asdict(sitting.books)
        change = change_from(before, self.position)
        entry: BankEntry = {
            "seat": sitting.by,
            "action": action,
            "chance": {},
            "lines": sitting.lines,
            "change": change,
        }
        return {**entry, "dropped": sitting.dropped} if sitting.dropped else entry


def _printed_with(setup: Setup) -> Callable[[Learned], Printed]:
    raw = setup.edition.model_dump(exclude_none=True, exclude={"pictures"})

    @lru_cache(maxsize=4)
    def printed(learned: str) -> Printed:
        edition = box_from(raw, from_json(learned))
        wiser = Setup(edition, setup.players, setup.options)
        return Printed(edition.model_dump(exclude_none=True), wiser.blank)

    return lambda learned: printed(dump(learned)) if learned else Printed(raw, setup.blank)


def is_bank_record(raw: object) -> bool:
    return isinstance(raw, dict) and "bank" in raw


def check_bank_record(raw: object) -> BankRecord:
    require_known_format(raw)
    record = checked(_record, raw, "record")
    if not record["entries"]:
        raise BadInput("record.entries: expected at least the set-up")
    return record


def open_bank_record(record: BankRecord) -> BankPlay:
    """Runs no rules, like the opening of a game's record."""
    setup = _setup_of(record)
    position = copied(record["start"])
    try:
        for entry in record["entries"]:
            apply_change(position, entry["change"])
        play = BankPlay(setup, record["bank"], position)
        lines = [play.upgrade.draft(line) for one in record["entries"] for line in one["lines"]]
        dropped = [request for one in record["entries"] for request in one.get("dropped", [])]
        fault = next(faults_in_books(setup, play.box, play.books, lines, dropped), None)
        if fault is None:
            play.view()
    except DAMAGE as error:
        raise BadInput(f"record: its entries do not add up to a position ({error!r})") from None
    problems = (
        [fault] if fault else faults_in_form(play.upgrade.books(position), asdict(play.books))
    )
    if problems:
        raise BadInput(*problems)
    return play


def first_bank_difference(record: BankRecord) -> str | None:
    play = BankPlay(_setup_of(record), record["bank"])
    entries, before, recorded = record["entries"], record["start"], copied(record["start"])
    if not same(play.position, upgraded_or_same(play.upgrade.books, recorded)):
        return "start: it is not the position before set-up"
    for version, entry in enumerate(entries):
        try:
            if version == 0:
                replayed = play.begin(load_outcomes(entry["chance"]))
            elif entry["action"] is None:
                return f"entry {version}: it has no action"
            else:
                replayed = play.apply(entry["seat"], entry["action"], entries[:version].copy)
        except (IllegalAction, *DAMAGE) as error:
            return f"entry {version}: the rules refuse it: {error}"
        with suppress(*DAMAGE):
            apply_change(recorded, entry["change"])
        # An entry that is older than some fields is compared without them.
        upgraded = upgraded_or_same(play.upgrade.books, recorded)
        if upgraded != recorded:
            as_then = without_added(play.position, recorded, upgraded)
            play = BankPlay(play.setup, record["bank"], as_then)
        lines = [upgraded_or_same(play.upgrade.draft, line) for line in entry["lines"]]
        replayed["lines"] = without_added(replayed["lines"], entry["lines"], lines)
        replayed["change"] = change_from(before, play.position)
        before = play.position
        for part in ("lines", "change"):
            if not same(replayed[part], entry[part]):
                return f"entry {version}, {part}: the rules give {replayed[part]}"
    return None


def _setup_of(record: BankRecord) -> Setup:
    edition = check_edition(record["edition"], "record.edition")
    return Setup(edition, record["players"], record["options"])
