"""A table's rows, with their cells by what each column holds."""

from dataclasses import dataclass
from itertools import groupby, pairwise

from kvartal.errors import Message, placed, quoted, refused
from kvartal.studio.lists.amounts import amount_in, unit_of
from kvartal.studio.lists.columns import Column, board_columns
from kvartal.studio.lists.heading_words import documented
from kvartal.studio.lists.headings import folded, label_for
from kvartal.studio.lists.rows import Cell, is_nothing, tidy
from kvartal.studio.lists.sheets import Choices, Log, Sheet, letters
from kvartal.studio.lists.tables import Table
from kvartal.studio.lists.tiers import tier_named

TOTALS = ("sum", "total", "totalt", "totals", "ialt", "tilsammen", "grandtotal", "totalsum")

Rows = list[tuple[Message, dict[str, Cell]]]


@dataclass
class Layout:
    """How a table is read. `tiers` has the cell that heads each row's part of the list."""

    table: Table
    columns: list[Column]
    numbers: list[int]
    tiers: dict[int, Cell]


def layout_of(table: Table, choices: Choices, log: Log) -> Layout:
    sheet = table.sheet
    numbers = [number for number in table.numbers if number not in choices.left_out]
    headings = sheet.rows.get(table.heading, {}).values()
    is_exported = any(it.key == "marks" for cell in headings if (it := documented("board", cell)))
    if table.kind != "board" or (is_exported and not choices.columns) or not numbers:
        return Layout(table, _documented_columns(table, log), numbers, {})
    units = _units(sheet, numbers, log) if table.heading else {}
    _drop_total(sheet, numbers, log)
    _drop_subtotals(sheet, numbers, log)
    tiers = _tier_rows(sheet, numbers)
    columns = board_columns(sheet, table.heading, numbers or table.numbers, choices.columns, log)
    for column in columns:
        column.unit = max(column.unit, units.get(column.number, 1))
    if not table.heading and numbers:
        first = quoted(" ".join(map(str, sheet.rows[numbers[0]].values())))
        log.note(
            sheet.place(numbers[0]),
            f"listen har ingen overskrifter, så {first} er lest som det første navnet",
            f"the list has no headings, so {first} is read as the first name",
        )
    return Layout(table, columns, numbers, tiers)


def _documented_columns(table: Table, log: Log) -> list[Column]:
    sheet, headings = table.sheet, table.sheet.rows.get(table.heading, {})
    filled = {column for number in table.numbers for column in sheet.rows[number]}
    columns: list[Column] = []
    # An empty column matters only if no other has its heading.
    for number in [*sorted(filled), *sorted(set(headings) - filled)]:
        column = Column(number, tidy(str(headings.get(number, ""))), {}, 0)
        meaning = documented(table.kind, column.heading)
        place = sheet.place(table.heading, number, column.heading)
        same = [letters(one.number) for one in columns if meaning and one.key == meaning.key]
        if meaning and not same:
            column.take(*meaning)
        elif meaning and number in filled:
            label = label_for(meaning.key)
            log.problem(
                place,
                f"både denne og kolonne {same[0]} kan være “{label.nb}”; gi den ene et annet navn",
                f"both this and column {same[0]} could be “{label.en}”; rename one of them",
            )
        elif number in filled:
            log.note(place, "kolonnen er ikke brukt", "the column is not used")
        columns.append(column)
    return sorted(columns, key=lambda column: column.number)


def _units(sheet: Sheet, numbers: list[int], log: Log) -> dict[int, int]:
    """Takes out a first row such as `kr` or `1000 kr`."""
    texts = {column: str(cell).strip() for column, cell in sheet.rows[numbers[0]].items()}
    units = {column: 1 if text == "-" else unit_of(text) or 0 for column, text in texts.items()}
    if not all(units.values()):
        return {}
    log.skip(sheet, numbers.pop(0), "enheter", "units")
    return units


def _drop_total(sheet: Sheet, numbers: list[int], log: Log) -> None:
    for number in list(numbers):
        words = [folded(cell) for cell in sheet.rows[number].values() if isinstance(cell, str)]
        words = [word for word in words if not word.removeprefix("kr").removesuffix("kr").isdigit()]
        has_sum = len(sheet.rows[number]) > 1 or number == numbers[-1]
        if len(words) == 1 and words[0].removeprefix("sub") in TOTALS and has_sum:
            numbers.remove(number)
            log.skip(sheet, number, "en sum", "a total")


def _drop_subtotals(sheet: Sheet, numbers: list[int], log: Log) -> None:
    """Rows that stand alone, if several of those are the sums of the rows above them."""
    filled = [number for number in numbers if not all(map(is_nothing, sheet.rows[number].values()))]
    runs = groupby(enumerate(filled), lambda pair: pair[1] - pair[0])
    blocks = [[number for _, number in run] for _, run in runs]

    def is_sum(number: int, block: list[int]) -> bool:
        return any(
            amount == sum(amount_in(sheet.rows[n].get(column)) or -amount for n in block)
            for column, cell in sheet.rows[number].items()
            if (amount := amount_in(cell))
        )

    alone = [(block[0], above) for above, block in pairwise(blocks) if len(block) == 1]
    if sum(len(above) > 1 and is_sum(number, above) for number, above in alone) > 2:
        for number, _ in alone:
            numbers.remove(number)
            log.skip(sheet, number, "en sum", "a total")


def _tier_rows(sheet: Sheet, numbers: list[int]) -> dict[int, Cell]:
    """Takes out rows such as “Gold sponsors”. There must be two, or they may be names."""
    alone = {n: next(iter(sheet.rows[n].values())) for n in numbers if len(sheet.rows[n]) == 1}
    heads = {number for number, cell in alone.items() if tier_named(cell) is not None}
    if len(heads) < 2:
        return {}
    tiers, head = {}, None
    for number in numbers:
        if number in heads:
            head = Cell(alone[number], sheet.place(number))
        elif head:
            tiers[number] = head
    numbers[:] = [number for number in numbers if number not in heads]
    return tiers


def rows_of(layout: Layout, log: Log) -> Rows:
    table, sheet = layout.table, layout.table.sheet
    columns = {column.number: column for column in layout.columns if column.key}
    if table.kind == "board" and all(
        not str(one.key).startswith("name") for one in columns.values()
    ):
        raise placed(
            sheet.place(table.heading or table.numbers[0]),
            refused(
                "ingen kolonne ser ut til å ha navnene; velg hvilken det er",
                "no column seems to hold the names; choose it (--column A=name)",
            ),
        )
    width = sheet.widths.get(table.heading, 0)
    is_even = 2 * sum(sheet.widths.get(n, 0) <= width for n in layout.numbers) > len(layout.numbers)
    rows: Rows = []
    for number in layout.numbers:
        row = sheet.rows[number]
        is_shifted = is_even and sheet.widths.get(number, 0) > width > 1 and width in row
        if width and (max(row) > width or (is_shifted and width not in columns)):
            log.problem(
                sheet.place(number, width + 1),
                "raden har flere celler enn overskriften; sett anførselstegn rundt navn og beløp "
                "som har komma eller semikolon i seg",
                "the row has more cells than the heading row; put quotation marks around names and "
                "amounts that have a comma or semicolon in them",
            )
            continue
        cells = {
            str(one.key): Cell(
                row.get(at, ""), sheet.place(number, at, one.heading), one.unit, one.heading
            )
            for at, one in columns.items()
        }
        if number in layout.tiers:
            cells["tier"] = layout.tiers[number]
        if any(not is_nothing(row.get(at, "")) for at in columns):
            rows.append((sheet.place(number), cells))
        else:
            log.skip(sheet, number, "en merknad", "a remark")
    return rows
