import csv
import datetime
import pickle
import unicodedata

import pytest

from kvartal.editions.packed import pack, unpack
from kvartal.errors import BadInput
from tests.studio.lists.makers import (
    NAMES,
    as_csv,
    as_ods,
    as_xlsx,
    book,
    edition,
    imported,
    names,
    notes,
    of_kind,
    problems,
    rows,
)

CLEAN = edition(rows())


def changed(row, column, value):
    table = rows()
    table[row - 1][column] = value
    return table


def with_prices(spell, heading="pris"):
    body = [[*row[:3], spell(row[3]) if row[3] else ""] for row in rows()[1:]]
    return [["navn", "type", "serie", heading], *body]


def merged(_, sheet):
    sheet.merge_range(1, 2, 3, 2, "Små")


def unnamed_series():
    table = rows()
    table[1][2] = table[2][2] = table[3][2] = ""
    return table


def test_a_clean_list_gives_its_names_series_and_prices():
    companies = of_kind(CLEAN, "company")
    assert [company.name.nb for company in companies] == NAMES
    assert [company.price for company in companies][::3] == [2000, 4000, 6000, 10000]
    assert [found.name.nb for found in CLEAN.sets] == ["Små", "Større", "Store", "Størst"]
    assert of_kind(CLEAN, "restaurant")[0].name.en == "Grøtstua"


SAVED = {
    "semicolons": as_csv(rows(), delimiter=";"),
    "tabs in UTF-16": as_csv(rows(), "utf-16", delimiter="\t"),
    "UTF-16 without a mark": as_csv(rows(), "utf-16-be"),
    "UTF-8 with a mark": as_csv(rows(), "utf-8-sig", quoting=csv.QUOTE_ALL),
    "Windows-1252": as_csv(rows(), "cp1252", delimiter=";"),
    "an old Mac": as_csv(rows(), "mac_roman", lineterminator="\r"),
    "MS-DOS": as_csv(rows(), "cp850"),
    "an unknown heading": as_csv(changed(1, 0, "Hvem")),
    "loose accents": unicodedata.normalize("NFD", as_csv(rows()).decode()).encode(),
    "a stated separator": b"sep=;\r\n" + as_csv(rows(), delimiter=";"),
    "English headings": as_csv([["NAME ", "Kind", "Series", "Price (kr)"], *rows()[1:]]),
    "other order": as_csv([row[::-1] for row in rows()]),
    "a title": as_csv([["Sponsorer"], ["Laget av", "Kari, 2026"], [], *rows()], delimiter=";"),
    "empty rows": as_csv([*rows()[:4], [], ["", " ", "", ""], *rows()[4:], ["", "", ""]]),
    "extra columns": as_csv([["", "Tlf" if n == 0 else n, *row] for n, row in enumerate(rows())]),
    "a total": as_csv([*rows(), ["Sum", "", "", "66 000"]]),
    "a repeated heading": as_csv([*rows()[:7], rows()[0], *rows()[7:]]),
    "kroner": as_csv(with_prices(lambda price: f"kr {price // 1000}.000,-"), delimiter=";"),
    "thousands": as_csv(with_prices(lambda price: price // 1000, "Pris i 1000 kr")),
    "a row of units": as_csv([rows()[0], ["", "", "", "kr"], *rows()[1:]]),
    "series in another case": as_csv(changed(3, 2, " SMÅ")),
    "xlsx": as_xlsx([["Liste"], [], *(["", *row] for row in rows())]),
    "merged cells": as_xlsx(unnamed_series(), merged),
    "a later sheet": book({"Info": [["Frist", "mai"]], "Liste": rows()}),
    "ods": as_ods([["Liste"], [""], *rows()]),
}


@pytest.mark.parametrize("way", SAVED)
def test_files_as_people_save_them_give_the_same_edition(way):
    assert edition(SAVED[way]) == CLEAN


@pytest.mark.parametrize(
    ("way", "note"),
    [
        ("a title", "row 2: “Laget av Kari, 2026” is skipped as a title"),
        ("extra columns", "row 1, column B (Tlf): the column is not used"),
        ("a total", "row 15: “Sum 66 000” is skipped as a total"),
        ("Windows-1252", "read as Windows-1252"),
        ("a later sheet", "the sheet “Info” is not used"),
    ],
)
def test_what_is_left_out_or_assumed_is_noted(way, note):
    assert note in notes(SAVED[way])


@pytest.mark.parametrize(
    ("table", "note"),
    [
        (changed(3, 3, ""), "row 3, column D (pris): empty, so it is filled in"),
        (changed(3, 3, 2), "row 3, column D (pris): 2 is far from the other prices"),
        (changed(3, 0, NAMES[0]), "row 3, column A (navn): “Bø & Sønn” is also further up"),
        (changed(3, 0, "?áhppes"), "row 3, column A (navn): letters may have been lost"),
        (changed(14, 2, "Mat"), "row 14, column C (serie): “Mat” is not used"),
        (as_csv(rows()[:5]) + as_csv(rows()[5:], "cp1252"), "letters may have been lost"),
    ],
)
def test_what_may_be_a_slip_is_noted(table, note):
    assert note in notes(table)


def test_names_alone_keep_their_commas_and_need_no_heading():
    text = "\n".join(["Hytter, båter og telt", *(row[0] for row in names(11)[1:])])
    for file in (text, f"Våre gater\n\nGate\n{text}"):
        streets = of_kind(edition(file.encode(), "streets"), "street")
        assert (len(streets), streets[0].name.nb) == (12, "Hytter, båter og telt")
    assert "is read as the first name" in notes(text.encode(), "streets")


def formula(_, sheet):
    sheet.write_formula(2, 3, "=1/0", None, "#DIV/0!")


def date(workbook, sheet):
    sheet.write_datetime(
        2, 3, datetime.date(2026, 5, 1), workbook.add_format({"num_format": "d.m"})
    )


FAILED_IN_ODS = (
    '<table:table-cell table:formula="of:=1/0" office:value-type="string" office:string-value="" '
    'calc:value-type="error"><text:p>#DIV/0!</text:p></table:table-cell>'
)
HEADED = [[*row[:2], row[2] if n % 3 == 1 or not n else ""] for n, row in enumerate(rows())]
REFUSED = [
    (changed(3, 3, "ca 2000"), "row 3, column D (pris): “ca 2000” is not an amount"),
    (changed(3, 3, 0), "row 3, column D (pris): the price must be above 0"),
    (changed(3, 1, "bedrfit"), "row 3, column B (type): “bedrfit” is not known here"),
    (changed(3, 0, ""), "row 3, column A (navn): the name is missing"),
    (changed(3, 0, "x" * 401), "row 3, column A (navn): can have at most 400 characters"),
    (changed(1, 2, "Bedrift"), "row 1, column C (Bedrift): both this and column A could be “Name”"),
    ([[n, 100 * n] for n in range(1, 14)], "row 1: no column seems to hold the names"),
    (HEADED, "row 3, column C (serie): does the row belong to the series above?"),
    (as_csv(rows()).replace(b"10000", b"1,5M", 1), "row 11, column E: the row has more cells"),
    (as_csv(rows()).replace(b"Elva", b'"Elva'), "row 12: a quotation mark"),
    (as_xlsx(changed(3, 3, 1.234)), "row 3, column D (pris): “1.234” is not a whole amount"),
    (as_xlsx(rows(), formula), "row 3, column D (pris): the formula has no result (#DIV/0!)"),
    (as_ods(changed(3, 3, FAILED_IN_ODS)), "row 3, column D (pris): the formula has no result"),
    (as_xlsx(rows(), date), "row 3, column D (pris): the spreadsheet has made a date"),
    ([*rows(), ["A", "bank"], ["B", "bank"]], "row 16, column B (type): the board has room for"),
    ([*rows(), *[["A", "restaurant"]] * 4], "row 18, column B (type): the board has room for only"),
    ([*rows(), *[["A", "", "Små"]] * 4], "row 18, column C (serie): a series has at most 6"),
    ([*rows(), ["A", "seddel", "", 200]], "row 15, column D (pris): no such banknote is free"),
    (names(11), "the list has 11 companies, but a board needs from 12 to 34"),
    (names(35), "the list has 35 companies, but a board needs from 12 to 34"),
    (with_prices(lambda price: price * 100_000), "with prices around 550000000"),
    (b" \n", "the file is empty"),
    (bytes(range(256)) * 4, "this is not a list"),
    (b"\xd0\xcf\x11\xe0 and so on", "the workbook is damaged, has a password or is in an old"),
    (as_xlsx(rows())[:900], "the file is damaged"),
    (pack({"word/document.xml": b"<a/>"}), "this is not a list"),
]


@pytest.mark.parametrize(("file", "problem"), REFUSED, ids=[problem for _, problem in REFUSED])
def test_what_cannot_be_read_surely_is_told_by_row_column_and_cause(file, problem):
    (found,) = problems(file)
    assert found.startswith(problem)


def test_all_problems_are_told_at_once_in_both_languages_and_can_cross_processes():
    table = changed(3, 3, "mye")
    table[8][1] = "butikk"
    with pytest.raises(BadInput) as refused:
        imported(table)
    first, second = pickle.loads(pickle.dumps(refused.value)).messages
    assert first.nb.startswith("list: rad 3, kolonne D (pris): “mye” er ikke et beløp")
    assert second.en.startswith("list: row 9, column B (type)")
    assert pickle.loads(pickle.dumps(imported(rows()))).edition == CLEAN


def test_the_rules_are_asked_for_unless_the_list_shows_them():
    assert edition(rows(), None) == CLEAN
    assert "choose the rules" in problems(names(12), None)[0]


def far_cell(_, sheet):
    sheet.write(1_048_575, 16_383, "x")


def test_what_passes_a_limit_is_refused():
    cell = '<table:table-cell office:value-type="string"{}><text:p>{}</text:p></table:table-cell>'
    row = "<table:table-row{}>{}</table:table-row>"
    repeated = row.format(
        ' table:number-rows-repeated="4000"', cell.format(' table:number-columns-repeated="99"', 1)
    )
    spaces = row.format("", cell.format("", '<text:s text:c="9999999999"/>'))
    swollen = pack({**unpack(as_xlsx(rows())), "xl/big.xml": bytes(61_000_000)})
    for file, cause in [
        (bytes(48_000_001), "the limit is 48 MB"),
        (b"name\n" * 200_001, "the limit is 1 MB"),
        (as_csv(names(5001)), "row 5001, column A is beyond the limit of 5000 rows"),
        (as_csv(names(201)), "the list has 201 rows"),
        (as_xlsx(rows(), far_cell), "row 1048576, column XFD is beyond the limit"),
        (as_ods(rows(), repeated), "at most 50000 cells"),
        (as_ods(rows(), spaces), "too large"),
        (swollen, "unpacked, the file passes the limit of 60 MB"),
    ]:
        assert cause in problems(file)[0]
