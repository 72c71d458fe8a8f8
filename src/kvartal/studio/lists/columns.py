"""What each column of the board's list holds: by its heading, its neighbours and its cells."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import median

from kvartal.errors import Message, quoted, refused
from kvartal.registry import parts
from kvartal.schema.base import LARGEST_SET
from kvartal.studio.lists.amounts import amount_in
from kvartal.studio.lists.heading_words import EXACT, LOOSE, WORDED, meanings
from kvartal.studio.lists.headings import FEES, RENTS, TABLES, folded, label_for
from kvartal.studio.lists.keywords import Keywords
from kvartal.studio.lists.rows import is_nothing, several_in, shown, tidy
from kvartal.studio.lists.series_rows import COLOURS
from kvartal.studio.lists.sheets import Log, Sheet, Value, letters
from kvartal.studio.lists.tiers import tier_named

SKIP = "skip"
CHOSEN = EXACT + 1
# No board has more rows, so no more are looked at.
SAMPLE = 200
FEWEST_ON_A_BOARD = 28
MONEY = ("price", "mortgage", "building", "house", "hotel", "amount", *RENTS, *FEES)
ADDRESS = re.compile(r"@|https?:|www\.|\.(png|jpe?g|svg|webp|gif|com|no|org)\b", re.IGNORECASE)


@dataclass
class Column:
    """`cells` has those that say something, by row, of `rows` in all."""

    number: int
    heading: str
    cells: dict[int, Value]
    rows: int
    key: str | None = None
    sureness: int = 0
    unit: int = 1

    @cached_property
    def amounts(self) -> dict[int, int]:
        return {row: found for row, cell in self.cells.items() if (found := amount_in(cell))}

    @property
    def is_chosen(self) -> bool:
        return self.sureness == CHOSEN and bool(self.heading)

    @property
    def flag(self) -> str:
        name = self.heading or letters(self.number)
        return name if name.isalnum() else f'"{name}"'

    def share(self, is_so: Callable[[str], object]) -> float:
        return sum(bool(is_so(shown(cell))) for cell in self.cells.values()) / (
            len(self.cells) or 1
        )

    def take(self, key: str, sureness: int = 0, unit: int = 1) -> None:
        self.key, self.sureness, self.unit = key, sureness, unit


def board_columns(
    sheet: Sheet, heading: int, numbers: list[int], chosen: dict[str, str], log: Log
) -> list[Column]:
    """Every column that has a heading or a cell. One that is not used has no `key`."""
    headings, sample = sheet.rows.get(heading, {}), numbers[:SAMPLE]
    used = {column for number in numbers for column in sheet.rows[number]}
    columns = [
        Column(
            column,
            tidy(str(headings.get(column, ""))),
            {n: cell for n in sample if not is_nothing(cell := sheet.rows[n].get(column, ""))},
            len(sample),
        )
        for column in sorted(used | set(headings))
    ]
    _as_chosen(columns, chosen)
    doubts = _by_headings(columns)
    _by_cells(columns)
    _rents_side_by_side(columns)
    _other_amounts(columns, is_headed=heading > 0)
    for one, other in doubts:
        label = label_for(str(other.key))
        log.problem(
            sheet.place(heading, one.number, one.heading),
            f"både denne og kolonne {letters(other.number)} kan være “{label.nb}”; velg hvilken",
            f"both this and column {letters(other.number)} could be “{label.en}”; choose one "
            f"(--column {one.flag}={SKIP})",
        )
    _note(
        columns,
        [one for one, _ in doubts],
        lambda one: sheet.place(heading or numbers[0], one.number, one.heading),
        log,
    )
    for column in columns:
        column.key = None if column.key == SKIP else column.key
    return columns


def _as_chosen(columns: list[Column], chosen: dict[str, str]) -> None:
    for name, field in chosen.items():
        named = [one for one in columns if one.heading and folded(one.heading) == folded(name)]
        lettered = [one for one in columns if letters(one.number) == name.strip().upper()]
        found = lettered if name.isupper() and lettered else named or lettered
        if not found:
            seen = ", ".join(quoted(one.heading or letters(one.number)) for one in columns[:20])
            raise refused(
                f"ingen kolonne heter {quoted(name)}; listen har {seen}",
                f"no column is called {quoted(name)}; the list has {seen}",
            )
        board = TABLES["board"]
        key = field if field in (SKIP, *board.keys) else board.find(field)
        if key is None:
            raise refused(
                f"{quoted(field)} er ukjent; velg {SKIP} eller blant: {board.listed().nb}",
                f"{quoted(field)} is not known; choose {SKIP} or from: {board.listed().en}",
            )
        if key != SKIP and (found[1:] or key in _keys(columns)):
            raise refused(
                f"bare én kolonne kan være “{label_for(key).nb}”",
                f"only one column can be “{label_for(key).en}”; give it by its letter",
            )
        for column in found:
            column.take(key, CHOSEN, max((one.unit for one in meanings(column.heading)), default=1))


def _keys(columns: list[Column]) -> dict[str, Column]:
    return {column.key: column for column in columns if column.key}


def _free(columns: list[Column]) -> list[Column]:
    return [column for column in columns if column.key is None and column.cells]


def _by_headings(columns: list[Column]) -> list[tuple[Column, Column]]:
    """Gives the columns that could as well be what another is taken for."""
    wishes = [
        (meaning, column) for column in _free(columns) for meaning in meanings(column.heading)
    ]
    doubts = []
    for meaning, column in sorted(wishes, key=lambda wish: -wish[0].sureness):
        if column.key or not _fits(column, meaning.key, meaning.sureness):
            continue
        rival = _keys(columns).get(meaning.key)
        if rival is None:
            column.take(*meaning)
        elif rival.sureness == meaning.sureness and rival.cells != column.cells:
            matters = meaning.sureness == EXACT or meaning.key in ("name", "price")
            doubts += [(column, rival)] * matters
    return [(one, other) for one, other in doubts if one.key is None]


def _is_a_kind(text: str) -> bool:
    return any(keywords.kinds.find(text) for keywords in parts(Keywords).values())


def _fits(column: Column, key: str, sureness: int) -> bool:
    sizes = Counter(map(shown, column.cells.values())).values()
    if key in MONEY:
        # Under its own heading, an amount that cannot be read is a slip to point out.
        if sureness == EXACT:
            return column.share(lambda text: re.search(r"\d|^#", text)) > 0
        return column.share(lambda text: amount_in(text) or several_in(text)) >= 0.5
    if key == "kind":
        return column.share(_is_a_kind) >= 0.5
    if key == "name":
        is_text = column.share(lambda text: amount_in(text) is None) >= 0.5
        return is_text and (sureness > LOOSE or 2 * len(sizes) > len(column.cells))
    if key == "square":
        return len(column.amounts) > column.rows / 2 if sureness == EXACT else _is_an_order(column)
    if key == "set":
        if (
            max(sizes) > LARGEST_SET
            and column.share(lambda text: tier_named(text) is not None) > 0.5
        ):
            return False
        return sureness >= WORDED or (
            column.share(COLOURS.find) > 0.5 and max(sizes) <= LARGEST_SET
        )
    if key == "tier":
        return sureness >= WORDED or column.share(lambda text: tier_named(text) is not None) > 0.5
    return True


def _is_an_order(column: Column) -> bool:
    """The places on a board. Rows that are merely counted from the top need no such column."""
    places = list(column.amounts.values())
    is_whole = len(set(places)) >= max(FEWEST_ON_A_BOARD, column.rows - 2)
    return is_whole and max(places) < 2 * column.rows and places != sorted(places)


def _by_cells(columns: list[Column]) -> None:
    """For a column with no heading, or with one that says nothing to us."""
    tests: dict[str, Callable[[Column], bool]] = {
        "tier": lambda one: one.share(lambda text: tier_named(text) is not None) > 0.8,
        "kind": lambda one: one.share(_is_a_kind) > 0.8 and len(set(one.cells.values())) > 2,
        "colour": lambda one: one.share(COLOURS.find) > 0.6,
        "square": _is_an_order,
        "name": lambda one: _fits(one, "name", LOOSE) and one.share(ADDRESS.search) < 0.5,
    }
    for key, is_it in tests.items():
        is_had = key in _keys(columns) or (key == "colour" and "set" in _keys(columns))
        filled = (one for one in _free(columns) if 2 * len(one.cells) >= one.rows)
        if not is_had and (found := next(filter(is_it, filled), None)):
            found.take(key)


def _rising(columns: list[Column]) -> bool:
    rows = set.intersection(*(set(column.amounts) for column in columns))
    rise = [all(a.amounts[n] < b.amounts[n] for a, b in pairwise(columns)) for n in rows]
    return len(rows) >= 6 and sum(rise) >= 0.8 * len(rows)


def _rents_side_by_side(columns: list[Column]) -> None:
    """Six rising amounts are the rents, whatever their headings count from."""
    taken = _keys(columns)
    if any(one.sureness == CHOSEN for one in columns if one.key in RENTS) or set(RENTS) <= set(
        taken
    ):
        return
    able = [
        one if one.key in (None, "hotel", *RENTS) and one.sureness < CHOSEN else None
        for one in columns
    ]
    for start in reversed(range(len(columns) - 5)):
        run = [one for one in able[start : start + 6] if one]
        if len(run) == 6 and _rising(run):
            before = able[start - 1] if start else None
            # A deed may also show the bare rent in a full set, which is doubled.
            if before and _is_times(run[0], before, 2):
                run[0] = before
            for column in columns:
                column.key = None if column.key in RENTS else column.key
            for column, key in zip(run, RENTS, strict=True):
                column.take(key, column.sureness if taken.get(key) is column else 0, column.unit)
            return
    hotel, houses = taken.get("hotel"), taken.get("rents_4")
    if (
        hotel
        and houses
        and "rents_5" not in taken
        and hotel.sureness < CHOSEN
        and _rising([houses, hotel])
    ):
        hotel.take("rents_5", 0, hotel.unit)


def _is_times(column: Column, other: Column, times: int) -> bool:
    rows = set(column.amounts) & set(other.amounts)
    return 2 * sum(column.amounts[n] == times * other.amounts[n] for n in rows) > len(rows) > 5


def _other_amounts(columns: list[Column], is_headed: bool) -> None:
    taken = _keys(columns)
    has_rents, paid = any(key in taken for key in RENTS), taken.get("amount")
    # A few amounts are taxes. What most rows have is a price, or what each sponsor pays.
    if paid and paid.sureness < CHOSEN and 2 * len(paid.cells) > paid.rows:
        meant = "price" if has_rents else "tier"
        if "price" in taken or meant in taken:
            paid.key = None
        else:
            paid.take(meant, 0, paid.unit)
    if is_headed and not has_rents:
        return
    sums = [one for one in _free(columns) if 3 * len(one.amounts) > one.rows]
    is_round = [
        one
        for one in sums
        if sum(n % 5 == 0 for n in one.amounts.values()) > 0.9 * len(one.amounts)
    ]
    if "price" not in _keys(columns) and is_round:
        max(is_round, key=_middle).take("price")
    price = _keys(columns).get("price")
    for column in sums if price else []:
        assert price is not None
        part, key = _middle(column) / _middle(price) if price.amounts else 0, None
        if _is_times(price, column, 2):
            key = "mortgage"
        elif has_rents and 0.3 < part < 1.2 and len(set(column.amounts.values())) <= 8:
            key = "hotel" if "house" in _keys(columns) else "house"
        elif not has_rents and 0.03 < part < 0.15:
            key = "rents_0"
        is_had = key in _keys(columns) or (key != "mortgage" and "building" in taken)
        if key and column.key is None and not is_had and not (is_headed and key == "hotel"):
            column.take(key)


def _middle(column: Column) -> float:
    return median(column.amounts.values())


def _note(
    columns: list[Column], in_doubt: list[Column], place: Callable[[Column], Message], log: Log
) -> None:
    for column in _free(columns):
        if column not in in_doubt:
            log.note(place(column), "kolonnen er ikke brukt", "the column is not used")
    guesses = [one for one in columns if one.key and one.sureness < EXACT]
    if guesses and len(columns) > 1:

        def listed(way: str, joint: str) -> str:
            return ", ".join(
                f"{one.flag} {joint} “{getattr(label_for(str(one.key)), way)}”" for one in guesses
            )

        log.note(
            "",
            f"kolonnene er lest slik: {listed('nb', 'som')}",
            f"columns are read thus: {listed('en', 'as')} (--column HEADING=FIELD changes that)",
        )
