"""Finding the tables in a file's sheets: where each begins and ends, and what heads it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from kvartal.errors import refused
from kvartal.schema.base import FEWEST_NAMES
from kvartal.studio.lists.amounts import amount_in
from kvartal.studio.lists.heading_words import documented, known_headings, meanings
from kvartal.studio.lists.headings import SHEETS, TABLES, TELLING
from kvartal.studio.lists.kinds import is_a_usual_name
from kvartal.studio.lists.rows import is_nothing
from kvartal.studio.lists.sheets import Log, Sheet, Value
from kvartal.studio.lists.tiers import tier_named

NUMBER = re.compile(r"[\d\s.,]+")
DEEPEST_HEADING = 30


@dataclass
class Table:
    """`heading` is its heading row's number, and 0 if it has none. Of kind "", it is not used."""

    kind: str
    sheet: Sheet
    heading: int
    numbers: list[int] = field(default_factory=list)


def find_tables(sheets: list[Sheet], chosen: str | None, log: Log) -> list[Table]:
    """Each kind of table is taken from one sheet. The board's comes first, and is always there."""
    sheets = [sheet for sheet in sheets if sheet.rows and SHEETS.find(sheet.name) != "guide"]
    if not sheets:
        raise refused("filen er tom", "the file is empty")
    tables = [table for sheet in sheets for table in _tables(sheet)]
    boards = [table for table in tables if table.kind == "board"]
    wanted = [table for table in boards if table.sheet.name == chosen]
    headed = [table for table in boards if table.heading]
    long = [table for table in headed + boards if len(table.numbers) >= FEWEST_NAMES]
    if not boards:
        raise refused("filen har ingen liste med navn", "the file has no list of names")
    board = (wanted + sorted(long, key=_likeness, reverse=True) + headed + boards)[0]
    homes = {"board": board.sheet}
    for table in tables:
        homes.setdefault(table.kind, table.sheet)
    used = [table for table in tables if table.kind and table.sheet is homes[table.kind]]
    for sheet in sheets:
        if all(table.sheet is not sheet for table in used):
            log.note("", f"arket {sheet.name} er ikke brukt", f"the sheet {sheet.name} is not used")
            continue
        own = [table for table in tables if table.sheet is sheet]
        taken = {number for table in own for number in (table.heading, *table.numbers)}
        for number in sheet.rows.keys() - taken:
            log.skip(sheet, number, "overskrift eller merknad", "a title or remark")
        for table in own:
            if table not in used:
                log.note(
                    sheet.place(table.heading or table.numbers[0]),
                    "her begynner en annen tabell, som ikke er brukt",
                    "another table begins here, and is not used",
                )
    return [board, *(table for table in used if table is not board)]


def _likeness(table: Table) -> tuple[bool, int]:
    """The first table with a documented heading for the names, or else the best known."""
    cells = table.sheet.rows.get(table.heading, {}).values()
    is_named = any(it.key == "name" for cell in cells if (it := documented("board", cell)))
    return is_named, 0 if is_named else known_headings(cells)


def _kind_headed(cells: list[Value]) -> tuple[str, int]:
    """The table that this could be the heading row of, and how many of its columns are known."""
    known = {kind: {it.key for cell in cells if (it := documented(kind, cell))} for kind in TABLES}
    fitting = [(len(keys), kind) for kind, keys in known.items() if TELLING[kind] <= keys]
    count, kind = max(fitting, default=(0, ""))
    return kind, count


def _has_number(cells: Iterable[Value]) -> bool:
    return any(not isinstance(cell, str) or NUMBER.fullmatch(cell) for cell in cells)


def _tables(sheet: Sheet) -> list[Table]:
    tables: list[Table] = []
    before: list[int] = []
    is_exported = False
    for number, row in sheet.rows.items():
        cells = list(row.values())
        if tables and row == sheet.rows[tables[-1].heading] and not is_exported:
            continue
        if tables:
            may_head = not is_exported and not _has_number(cells) and len(tables) < DEEPEST_HEADING
        else:
            may_head = len(before) < 4 * DEEPEST_HEADING
        kind, count = _kind_headed(cells) if may_head else ("", 0)
        if count < 2 and not tables and len(before) < DEEPEST_HEADING and not _has_number(cells):
            kind, count = "board", len({some[0].key for some in map(meanings, cells) if some})
        if count > 1 and (not tables or 2 * count > len(cells)):
            tables.append(Table(kind, sheet, number))
            is_exported = any(it.key == "marks" for cell in cells if (it := documented(kind, cell)))
        else:
            (tables[-1].numbers if tables else before).append(number)
    if before and (len(before) >= FEWEST_NAMES or all(table.kind != "board" for table in tables)):
        tables.insert(
            0, _under_one_heading(sheet, before) or _without_known_headings(sheet, before)
        )
    boards = [table for table in tables if table.kind == "board"]
    for table in boards[1:]:
        # More of the board, such as its restaurants, says what kind each row is.
        headings = (documented("board", cell) for cell in sheet.rows[table.heading].values())
        table.kind = "board" if any(it and it.key == "kind" for it in headings) else ""
    return tables + (_cut_off_below(boards[0]) if boards and not is_exported else [])


def _under_one_heading(sheet: Sheet, numbers: list[int]) -> Table | None:
    """A table whose one known heading is for the names."""
    fitting = []
    for index, number in enumerate(numbers[:DEEPEST_HEADING]):
        for column, cell in sheet.rows[number].items():
            if any(it.key == "name" for it in meanings(cell)) and not _has_number(
                sheet.rows[number].values()
            ):
                cells = [sheet.rows[other].get(column) for other in numbers]
                if cells.count(cell) == 1 and (any(cells[index + 1 :]) or len(numbers) == 1):
                    fitting.append(index)
    # Further down, such a word is a name, unless all above it are lone titles.
    titles = next((n for n, it in enumerate(numbers) if len(sheet.rows[it]) > 1), len(numbers))
    fitting = [index for index in fitting if index <= titles + 2]
    if not fitting:
        return None
    # A title such as "Sponsors" may stand just above the heading.
    index = max(index for index in fitting if index <= fitting[0] + 2)
    return Table("board", sheet, numbers[index], numbers[index + 1 :])


def _without_known_headings(sheet: Sheet, numbers: list[int]) -> Table:
    rows = sheet.rows
    if 2 * sum(len(rows[number]) > 1 for number in numbers) > len(numbers):
        while len(rows[numbers[0]]) == 1 and _is_a_title(*rows[numbers[0]].values()):
            numbers = numbers[1:]
    if numbers[1:] and _heads(sheet, numbers[0], numbers[1:]):
        return Table("board", sheet, numbers[0], numbers[1:])
    return Table("board", sheet, 0, numbers)


def _is_a_title(cell: Value) -> bool:
    return tier_named(cell) is None and not is_a_usual_name(str(cell))


def _heads(sheet: Sheet, number: int, others: list[int]) -> bool:
    """Whether the row has words where the other rows have amounts."""
    row = sheet.rows[number]
    if len(row) < 2 or any(re.search(r"\d\d", str(cell)) for cell in row.values()):
        return False
    for column, heading in row.items():
        cells = [sheet.rows[other].get(column, "") for other in others[:DEEPEST_HEADING]]
        said = [amount_in(cell) for cell in cells if not is_nothing(cell)]
        are_amounts = said[1:] and sum(map(bool, said)) > 0.8 * len(said)
        if are_amounts and not is_nothing(heading) and amount_in(heading) is None:
            return True
    return False


def _cut_off_below(table: Table) -> list[Table]:
    """A second table stands after an empty row, perhaps with a title, under headings of its own."""
    sheet, numbers = table.sheet, table.numbers
    for place, (above, number) in enumerate(pairwise(numbers), 1):
        if number == above + 1 or place < FEWEST_NAMES:
            continue
        first = place + (len(sheet.rows[number]) == 1 and place + 1 < len(numbers))
        heading, below = numbers[first], numbers[first + 1 : first + DEEPEST_HEADING]
        cells = sheet.rows[heading].values()
        is_worded = len(cells) > 1 and all(map(meanings, cells))
        if (
            is_worded
            or _heads(sheet, heading, numbers[:place][:DEEPEST_HEADING])
            or _heads(sheet, heading, below)
        ):
            table.numbers = numbers[:place]
            return [Table("", sheet, number, numbers[place + 1 :])]
    return []
