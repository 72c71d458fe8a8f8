"""A look at a workbook's XML before calamine reads it.

calamine makes room for every cell up to the farthest one, and reads a failed formula as an empty
cell. So the limits are tested here, and such formulas, merged cells and hidden rows are noted.
"""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse

from kvartal.editions.limits import LARGEST_UNPACKED
from kvartal.studio.lists.sheets import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    too_many_cells,
    too_much,
)

MOST_ELEMENTS = 400_000
MOST_SHEETS = 50


@dataclass
class Found:
    """`merged` has the column, first row and last row of cells that are merged downwards."""

    failed: dict[tuple[int, int], str] = field(default_factory=dict)
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    hidden: set[int] = field(default_factory=set)


class Survey:
    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        self.elements = self.cells = self.letters = 0
        self.sheets: dict[str, Found] = {}
        if "content.xml" in files:
            self._ods()
        else:
            self._xlsx()

    def _parsed(self, name: str) -> Element:
        """The file's tree, with names that have lost their namespaces."""
        elements: list[Element] = []
        for _, element in iterparse(io.BytesIO(self.files[name]), ("start",)):
            self.elements += 1
            if self.elements > MOST_ELEMENTS:
                raise too_much()
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {key.rpartition("}")[2]: it for key, it in element.attrib.items()}
            elements.append(element)
        return elements[0]

    def _new_sheet(self, name: str) -> Found:
        if name in self.sheets or len(self.sheets) == MOST_SHEETS:
            raise too_much()
        return self.sheets.setdefault(name, Found())

    def _count(self, row: int, column: int, letters: int, cells: int = 1) -> None:
        if row > MOST_ROWS or column > MOST_COLUMNS:
            raise too_many_cells(row, column)
        self.cells, self.letters = self.cells + cells, self.letters + cells * letters
        if self.cells > MOST_CELLS or self.letters > LARGEST_UNPACKED:
            raise too_much()

    def _xlsx(self) -> None:
        names = {name.lower(): name for name in self.files}
        links = self._parsed(names["xl/_rels/workbook.xml.rels"])
        targets = {link.attrib["Id"]: link.attrib["Target"].lower() for link in links}
        shared = names.get("xl/sharedstrings.xml")
        lengths = [_length(text) for text in self._parsed(shared)] if shared else []
        for sheet in self._parsed(names["xl/workbook.xml"]).iter("sheet"):
            target = targets[sheet.attrib["id"]].removeprefix("/").removeprefix("xl/")
            found = self._new_sheet(sheet.attrib["name"])
            self._xlsx_sheet(self._parsed(names[f"xl/{target}"]), lengths, found)

    def _xlsx_sheet(self, sheet: Element, lengths: list[int], found: Found) -> None:
        row = column = 0
        for element in sheet.iter():
            if element.tag == "row":
                row, column = int(element.get("r", row + 1)), 0
                if element.get("hidden") in ("1", "true"):
                    found.hidden.add(row)
            elif element.tag == "c":
                at, column = _cell(element.attrib["r"]) if element.get("r") else (row, column + 1)
                value, kind = element.findtext("v"), element.get("t")
                if len(element):
                    is_shared = kind == "s" and value
                    letters = lengths[int(value or 0)] if is_shared else _length(element)
                    self._count(at, column, letters)
                if kind == "e" or (element.find("f") is not None and not value and kind != "str"):
                    found.failed[at, column] = value or f"={element.findtext('f')}"
            elif element.tag == "mergeCell":
                corners = [_cell(corner) for corner in element.attrib["ref"].split(":")]
                found.merged.append((corners[0][1], corners[0][0], corners[-1][0]))

    def _ods(self) -> None:
        for table in self._parsed("content.xml").iter("table"):
            found, last = self._new_sheet(table.get("name", "")), 0
            for row in table.iter("table-row"):
                first, last = last + 1, last + _repeats(row, "number-rows-repeated")
                rows = range(first, last + 1)
                for columns, cell in _filled(row):
                    spaces = sum(_repeats(space, "c") for space in cell.iter("s"))
                    letters = _length(cell) + spaces + len(cell.get("string-value", ""))
                    self._count(last, columns[-1], letters, len(rows) * len(columns))
                    if row.get("visibility", "visible") != "visible":
                        found.hidden.update(rows)
                    is_unsolved = "formula" in cell.attrib and not len(cell)
                    if cell.get("value-type") == "error" or (is_unsolved and len(cell.attrib) < 3):
                        shown = "".join(cell.itertext()).strip() or cell.get("formula", "")
                        found.failed.update({(y, x): shown for y in rows for x in columns})
                    spanned = _repeats(cell, "number-rows-spanned")
                    found.merged.append((columns[0], first, first + spanned - 1))


def _filled(row: Element) -> Iterator[tuple[range, Element]]:
    last = 0
    for cell in row:
        first, last = last + 1, last + _repeats(cell, "number-columns-repeated")
        if len(cell) or any("value" in name or name == "formula" for name in cell.attrib):
            yield range(first, last + 1), cell


def _repeats(element: Element, name: str) -> int:
    count = int(element.get(name, 1))
    if not 1 <= count <= 2**24:
        raise too_much()
    return count


def _length(element: Element) -> int:
    return sum(map(len, element.itertext()))


def _cell(name: str) -> tuple[int, int]:
    found = re.fullmatch(r"([A-Z]{1,3})(\d{1,9})", name.upper())
    if not found:
        raise ValueError(name)
    column = 0
    for letter in found[1]:
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(found[2]), column
