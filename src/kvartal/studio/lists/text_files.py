"""CSV and its kin, in whatever encoding and with whatever separator they were saved."""

import csv
import io
import itertools
import re

import chardet

from kvartal.editions.limits import LARGEST_TEXT, too_large
from kvartal.errors import BadInput, Message, placed, quoted, refused
from kvartal.studio.lists.heading_words import known_headings
from kvartal.studio.lists.sheets import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    Log,
    Sheet,
    Value,
    failed_formula,
    too_many_cells,
    too_much,
)

# Unicode, and what Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" are in Western Europe. In a
# short list, too few letters tell the others apart, so the maker must name those.
LIKELY = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac-roman", "cp850"),
)
EXPECTED = Message(
    "ventet CSV, xlsx, ods, TOML eller .kvartal", "expected CSV, xlsx, ods, TOML or .kvartal"
)
SEPARATORS = ";\t,|"
FAILED = re.compile(r"#(?:[A-Z/0]+[!?]|N/A|I/T)|(?:Err|Feil):\d{3}")


def read_text(data: bytes, encoding: str | None, log: Log) -> Sheet:
    if len(data) > LARGEST_TEXT:
        raise too_large(LARGEST_TEXT)
    text = re.sub(r"\r\n?", "\n", _decoded(data, encoding, log)).replace("\ufeff", "")
    if re.match(r'\s*(\[\s*)?(\{\s*"|\[\s*["\d])', text) and text.rstrip().endswith(("]", "}")):
        raise refused(
            f"dette er JSON, ikke en liste; {EXPECTED.nb}. Et lagret spill åpnes fra startsiden",
            f"this is JSON, not a list; {EXPECTED.en}. A saved game is opened on the start screen",
        )
    if re.match(r"\s*(<[!?]|<html|<table|%PDF|\{\\rtf)", text, re.IGNORECASE):
        raise not_a_list()
    text = re.sub(r"(?m)^```\w*$", "", text)
    if stated := re.match(r'"?sep=([;\t,|])"?\n', text):
        return _sheet(text[stated.end() :], stated[1])
    return _sheet(text, _separator(text))


def not_a_list() -> BadInput:
    return refused(f"dette er ikke en liste; {EXPECTED.nb}", f"this is not a list; {EXPECTED.en}")


def _decoded(data: bytes, chosen: str | None, log: Log) -> str:
    found = (
        chosen or chardet.detect(data, include_encodings=LIKELY, max_bytes=LARGEST_TEXT)["encoding"]
    )
    if found is None:
        raise not_a_list()
    name = quoted(found)
    try:
        text = data.decode(found)
    except LookupError:
        raise refused(
            f"{name} er ikke en kjent tegnkoding; prøv utf-8, windows-1252 eller mac-roman",
            f"{name} is not a known encoding; try utf-8, windows-1252 or mac-roman",
        ) from None
    except ValueError:
        raise refused(
            f"teksten er ikke {name}, eller den er skadet; velg en annen tegnkoding",
            f"the text is not {name}, or it is damaged; choose another encoding (--encoding)",
        ) from None
    if not chosen and not found.lower().startswith(("utf", "ascii")):
        log.note(
            "",
            f"filen ble lest som {found}; ser æ, ø og å feil ut, så velg en annen tegnkoding",
            f"the file was read as {found}; if accented letters look wrong, choose another "
            "encoding (--encoding)",
        )
    return text


def _separator(text: str) -> str:
    """The one that gives the best heading row. Among names alone, a comma is no separator."""
    lines = list(itertools.islice(filter(str.strip, io.StringIO(text)), 40))
    best = {}
    for separator in SEPARATORS:
        rows = [next(csv.reader([line[:5000]], delimiter=separator), []) for line in lines]
        row = max(rows, key=known_headings, default=[])
        is_common = 2 * sum(len(row) > 1 for row in rows) > len(rows)
        known = known_headings(row)
        best[separator] = (known if len(row) > 1 else 0, is_common)
    return max(best, key=best.__getitem__)


def _sheet(text: str, separator: str) -> Sheet:
    sheet, number = Sheet("", {}), 0
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for number, fields in enumerate(rows, 1):
            cells = {column: _value(cell) for column, cell in enumerate(fields, 1) if cell.strip()}
            if cells:
                if number > MOST_ROWS or max(cells) > MOST_COLUMNS:
                    raise too_many_cells(number, max(cells))
                sheet.rows[number], sheet.widths[number] = cells, len(fields)
    except csv.Error:
        unread = refused(
            'et anførselstegn (") står feil eller mangler sin make, eller cellen er altfor lang',
            'a quotation mark (") is out of place or lacks its pair, or the cell is far too long',
        )
        raise placed(sheet.place(number + 1), unread) from None
    if sum(map(len, sheet.rows.values())) > MOST_CELLS:
        raise too_much()
    return sheet


def _value(text: str) -> Value:
    return failed_formula(text.strip()) if FAILED.fullmatch(text.strip()) else text
