"""Reading a row's cells as texts, amounts and keywords, with problems told by row and column."""

import json
import re
import unicodedata
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from kvartal.errors import BadInput, Message, placed, quoted, refused
from kvartal.studio.lists.amounts import amount_in, read_amount, symbol_in
from kvartal.studio.lists.headings import Words, label_for
from kvartal.studio.lists.keywords import YES_NO
from kvartal.studio.lists.sheets import Broken, Log, Value

T = TypeVar("T")
Raw = dict[str, Any]

UNSEEN = re.compile("\x1b\\[[\\d;]*m|[\x00-\x08\x0e-\x1b\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069]")
# What is left of letters that an encoding lacked, or that were read in the wrong one.
SPOILT = re.compile("\ufffd|\\?\\w|Ã[\xa0-\xbf\u02dc\u2020\u2026]")

BLANKS = ("", "-", "--", "\u2013", "\u2014", "none", "null", "nil", "n/a", "na", "nan", "ingen")


@dataclass(frozen=True)
class Cell:
    value: Value
    place: Message
    unit: int = 1
    heading: str = ""


@dataclass
class Reading(Log):
    """`exact` is for an exported workbook, whose texts are taken just as they are.

    `symbol` is the currency in its settings, and `symbols` those that its cells have. `listed`
    has each row's `kind` and `name`, and what more it `says`.
    """

    exact: bool = False
    symbol: str = ""
    amounts: list[int] = field(default_factory=list)
    symbols: dict[str, Message] = field(default_factory=dict)
    rules: str | None = None
    listed: list[Raw] = field(default_factory=list)
    is_short: bool = False
    logo_files: dict[str, str] = field(default_factory=dict)
    told: set[str] = field(default_factory=set)

    def first_time(self, matter: str) -> bool:
        is_new = matter not in self.told
        self.told.add(matter)
        return is_new


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", UNSEEN.sub("", text)).split())


def shown(value: object) -> str:
    return f"{value:.14g}" if isinstance(value, float) else str(value)


def is_blank(value: Value) -> bool:
    return isinstance(value, str) and tidy(value).lower() in BLANKS


def is_nothing(value: Value) -> bool:
    """Programs and their users also write 0 or -1 where a row has no such thing."""
    return is_blank(value) or shown(value).strip() in ("0", "-1", "0.0") or amount_in(value) == 0


def several_in(text: str) -> list[str]:
    """The amounts of `[2, 10, 30]` or `25 / 50`. None if it is not such a list."""
    parts = re.split(r", |[/;|]" if text[:1] not in "[({" else "[,/;|]", text.strip(" [](){}"))[
        :100
    ]
    return parts if parts[1:] and all(amount_in(part) is not None for part in parts) else []


def columns_of(name: str, cells: Mapping[str, object]) -> list[str]:
    """The columns that hold a field of the edition format."""
    own = "square" if name == "place" else name
    return [key for key in cells if re.sub(r"_(en|\d)$", "", key) in (own, f"set_{own}")]


def fingerprint(name: str, cells: Mapping[str, object]) -> int:
    """Tells whether a filled-in field has been changed in the workbook."""
    values = [shown(cells[key]) for key in sorted(columns_of(name, cells)) if cells[key] != ""]
    return zlib.crc32("\n".join(values).encode())


class Row:
    """Each reader gives None for an empty cell, and for one that it has logged a problem with."""

    def __init__(self, place: Message, cells: dict[str, Cell], reading: Reading) -> None:
        self.place, self.cells, self.reading = place, cells, reading
        self._read: set[str] = set()

    def has(self, key: str) -> bool:
        value = self.cells[key].value if key in self.cells else ""
        if self.reading.exact or (
            key == "name" and str(value).strip().istitle() and value != "None"
        ):
            return value != ""
        return not is_blank(value)

    def says(self, key: str) -> bool:
        """Whether it has more there than a 0."""
        return self.has(key) and not is_nothing(self.cells[key].value)

    def peek(self, key: str) -> str:
        """The cell's text, which then counts as read."""
        self._read.add(key)
        return tidy(shown(self.cells[key].value)) if self.has(key) else ""

    def place_of(self, key: str) -> Message:
        if key in self.cells:
            return self.cells[key].place
        label = label_for(key)
        nb, en = f"{self.place.nb}, {label.nb}", f"{self.place.en}, {label.en}"
        return Message(nb, en, cell=self.place.cell)

    def problem(self, key: str, nb: str, en: str) -> None:
        self.reading.problem(self.place_of(key), nb, en)

    def read(self, key: str, reader: Callable[[str | float], T]) -> T | None:
        self._read.add(key)
        if not self.has(key):
            return None
        value = self.cells[key].value
        try:
            if isinstance(value, Broken):
                raise BadInput(value.why)
            return reader(value)
        except BadInput as error:
            self.reading.problems += placed(self.place_of(key), error).messages
            return None

    def text(self, key: str) -> str | None:
        text = self.read(key, shown)
        if text is None or self.reading.exact:
            return text
        if SPOILT.search(text):
            self.reading.note(
                self.place_of(key),
                f"bokstaver kan ha gått tapt i {quoted(text)}; lagre som xlsx eller CSV UTF-8",
                f"letters may have been lost in {quoted(text)}; save as xlsx or CSV UTF-8",
            )
        if "\n" in text.strip():
            self.reading.note(
                self.place_of(key), "linjene er slått sammen til én", "the lines are joined as one"
            )
        return tidy(text)

    def wording(self, key: str) -> Raw | None:
        nb, en = self.text(key), self.text(f"{key}_en")
        return {"nb": nb or en, "en": en or nb} if nb or en else None

    def money(self, key: str, value: str | float) -> int:
        amount = read_amount(value, self.cells[key].unit, self.reading.symbol)
        self.reading.amounts.append(amount)
        if symbol := symbol_in(str(value)) or symbol_in(self.cells[key].heading):
            self.reading.symbols.setdefault(symbol, self.place_of(key))
        return amount

    def amount(self, key: str) -> int | None:
        return self.read(key, lambda value: self.money(key, value))

    def amounts(self, key: str) -> list[int] | None:
        """Several in one cell, as in `250K / 500K`."""

        def reader(value: str | float) -> list[int]:
            parts = re.split("[/;\n]", value) if isinstance(value, str) else [value]
            return [self.money(key, part) for part in parts[:100]]

        return self.read(key, reader)

    def number(self, key: str) -> int | None:
        def reader(value: str | float) -> int:
            text = unicodedata.normalize("NFKC", shown(value)).strip().replace("\u2212", "-")
            if found := re.fullmatch(r"([+-]?\d{1,9})(?:[.,]0{0,2})?", text):
                return int(found[1])
            raise refused(
                f"{quoted(text)} er ikke et helt tall", f"{quoted(text)} is not a whole number"
            )

        return self.read(key, reader)

    def word(self, key: str, words: Words) -> str | None:
        def reader(value: str | float) -> str:
            if found := words.find(shown(value)):
                return found
            known = words.listed()
            heading = self.cells[key].heading if key == "kind" else ""
            own = f'. If the column is your own, skip it (--column "{heading}=skip")' * bool(
                heading
            )
            raise refused(
                f"{quoted(shown(value))} er ukjent her; velg blant: {known.nb}",
                f"{quoted(shown(value))} is not known here; choose from: {known.en}{own}",
            )

        return self.read(key, reader)

    def flag(self, key: str) -> bool | None:
        answer = self.word(key, YES_NO)
        return None if answer is None else answer == "yes"

    def marks(self) -> Raw:
        """What is locked, and what is still as the studio filled it in."""
        values = {key: cell.value for key, cell in self.cells.items()}
        try:
            noted = json.loads(self.text("marks") or "[]")
            filled = [name for name, was in noted if fingerprint(name, values) == was]
        except (ValueError, TypeError, RecursionError):
            self.problem(
                "marks", "cellen er endret; tøm den", "the cell has been changed; empty it"
            )
            filled = []
        locked = [name.strip() for name in (self.text("locked") or "").split(",") if name.strip()]
        return {"filled": filled, "locked": locked}

    def note_the_unread(self) -> None:
        for key, cell in self.cells.items():
            if (
                key not in self._read
                and self.says(key)
                and self.reading.first_time(f"unread {key} {cell.value}")
            ):
                text = quoted(shown(cell.value))
                self.reading.note(
                    cell.place,
                    f"{text} er ikke brukt, for det hører ikke til en slik rad",
                    f"{text} is not used, since a row of this kind has no such thing",
                )


def given(**fields: object) -> Raw:
    return {name: value for name, value in fields.items() if value is not None}
