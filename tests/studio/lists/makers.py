"""Lists to test with, and the ways to save them."""

import csv
import io
from html import escape

import pytest
import xlsxwriter

from kvartal.editions.packed import pack
from kvartal.errors import BadInput
from kvartal.studio.files.importing import attempt, import_edition
from kvartal.studio.lists.sheets import Choices

HEADINGS = ["navn", "type", "serie", "pris"]
NAMES = [
    "Bø & Sønn", "Ærlig Ørret", "Åsen Vask", "Hytter, båter og telt", "Kari's", 'Puben "Kroken"',
    "Tolv", "Sju Søstre", "Nord; Sør", "Ti Tær", "Elva", "Café Blå",
]  # fmt: skip
SERIES = ["Små", "Større", "Store", "Størst"]
PRICES = [2000, 4000, 6000, 10000]


def rows():
    listed = [[name, "bedrift", SERIES[n // 3], PRICES[n // 3]] for n, name in enumerate(NAMES)]
    return [list(HEADINGS), *listed, ["Grøtstua", "restaurant", "", ""]]


def names(count):
    return [["name"], *([f"Name {chr(65 + n % 26)}{n}"] for n in range(count))]


def as_csv(table, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(table)
    return text.getvalue().encode(encoding)


def as_xlsx(table, touch=None):
    return book({"Ark1": table}, touch)


def book(sheets, touch=None):
    data = io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False}
    with xlsxwriter.Workbook(data, options) as workbook:
        for name, table in sheets.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(table):
                sheet.write_row(number, 0, row)
        if touch:
            touch(workbook, sheet)
    return data.getvalue()


def as_ods(table, more=""):
    def cell(value):
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        if value.startswith("<"):
            return value
        text = f"<text:p>{escape(value)}</text:p>"
        filled = f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
        return filled if value else "<table:table-cell/>"

    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text", "calc"))
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in table)
    # Spreadsheets end a sheet with a million empty rows.
    rest = (
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Ark1">{body}{more}{rest}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return pack(
        {
            "mimetype": b"application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": b"<manifest/>",
            "content.xml": content.encode(),
        }
    )


def imported(file, rules="shares"):
    return import_edition(file if isinstance(file, bytes) else as_csv(file), "list", rules)


def tried(file, **choices):
    return attempt(file if isinstance(file, bytes) else as_csv(file), "list", Choices(**choices))


def edition(file, rules="shares"):
    return imported(file, rules).edition


def notes(file, rules="shares"):
    return "\n".join(note.en for note in imported(file, rules).notes)


def problems(file, rules="shares"):
    with pytest.raises(BadInput) as refused:
        imported(file, rules)
    assert all(message.nb != message.en for message in refused.value.messages)
    return [problem.removeprefix("list: ") for problem in refused.value.problems]


def of_kind(made, *kinds):
    return [square for square in made.squares if square.kind in kinds]
