"""The cells of an xlsx or ods workbook."""

import io
import zipfile
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from kvartal.editions.packed import pack
from kvartal.errors import BadInput, Message, quoted, refused
from kvartal.studio.lists.sheets import MOST_ROWS, Broken, Log, Sheet, Value, failed_formula
from kvartal.studio.lists.survey import Found, Survey
from kvartal.studio.lists.text_files import not_a_list

OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def unreadable() -> BadInput:
    return refused(
        "regnearket er skadet, har passord eller er i et gammelt format; lagre det som xlsx, ods "
        "eller CSV, uten passord",
        "the workbook is damaged, has a password or is in an old format; save it as xlsx, ods or "
        "CSV, without a password",
    )


def read_workbook(files: dict[str, bytes], log: Log) -> list[Sheet]:
    is_ods = b"spreadsheet" in files.get("content.xml", b"")
    if not is_ods and not any(name.lower().startswith("xl/") for name in files):
        raise not_a_list()
    # Packed anew, so that calamine sees just what was surveyed.
    files = {
        name: content
        for name, content in files.items()
        if name.lower().startswith("xl/") != is_ods or name == "_rels/.rels"
    }
    sheets = []
    try:
        survey = Survey(files)
        book = CalamineWorkbook.from_filelike(io.BytesIO(pack(files, zipfile.ZIP_STORED)))
        for about in book.sheets_metadata:
            name = quoted(about.name)
            if about.visible != SheetVisibleEnum.Visible:
                log.note(
                    "",
                    f"det skjulte arket {name} er ikke brukt",
                    f"the hidden sheet {name} is not used",
                )
                continue
            found = survey.sheets[about.name]
            sheet = Sheet(name if len(book.sheet_names) > 1 else "", {})
            grid = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            for number, row in enumerate(grid, 1):
                if cells := {at: _value(cell) for at, cell in enumerate(row, 1) if cell != ""}:
                    sheet.rows[number] = cells
            _complete(sheet, found, log)
            sheets.append(sheet)
    except BadInput:
        raise
    except (CalamineError, ParseError, LookupError, ValueError, OverflowError):
        raise unreadable() from None
    return sheets


def _value(cell: object) -> Value:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, str | float | int):
        return cell
    why = Message(
        f"regnearket har gjort dette om til en dato eller tid ({cell}); formater cellen som tekst "
        "og skriv på nytt",
        f"the spreadsheet has made a date or time of this ({cell}); format the cell as text and "
        "type it again",
    )
    return Broken(str(cell), why)


def _complete(sheet: Sheet, found: Found, log: Log) -> None:
    for (row, column), shown in found.failed.items():
        sheet.rows.setdefault(row, {})[column] = failed_formula(shown)
    merged_to: dict[int, int] = {}
    for column, first, last in sorted(found.merged):
        value = sheet.rows.get(first, {}).get(column)
        if value is not None and first > merged_to.get(column, 0):
            merged_to[column] = last
            for row in range(first + 1, min(last, MOST_ROWS) + 1):
                sheet.rows.get(row, {}).setdefault(column, value)
    sheet.rows = {row: dict(sorted(cells.items())) for row, cells in sorted(sheet.rows.items())}
    for row in sorted(found.hidden & set(sheet.rows)):
        log.note(
            sheet.place(row), "raden er skjult, men er lest", "the row is hidden, but was read"
        )
