"""The small tables: settings, banknotes and pictures."""

from kvartal.editions.common import MARKS
from kvartal.editions.publisher import Publisher
from kvartal.errors import Message, quoted
from kvartal.registry import parts
from kvartal.studio.autofill.books import COUNTS, Book, book_for
from kvartal.studio.lists.headings import RESTAURANT_FEES, headings
from kvartal.studio.lists.keywords import SCENES, STYLES
from kvartal.studio.lists.rows import Cell, Raw, Reading, Row, given, shown
from kvartal.studio.lists.series_rows import read_colour
from kvartal.studio.lists.table_rows import Rows

GENERAL = [
    "name", "name_en", "description", "description_en", "rules", "original", "symbol", "smallest",
    "style", "colour", "scene", "picture", "crop",
]  # fmt: skip
PUBLISHER = [f"publisher_{name}" for name in Publisher.model_fields]


def figure_names(rules: str) -> list[str]:
    """Those that take one row each."""
    figures = book_for(rules).model["figures"]
    return [name for name in figures if name not in (*MARKS, "restaurant_fees")]


def settings_row(rows: Rows, reading: Reading) -> Row:
    """The settings, turned into one row with a column for each."""
    figures = [name for rules in parts(Book) for name in figure_names(rules)]
    settings = headings(
        [
            *GENERAL,
            *PUBLISHER,
            "publisher_warning_en",
            *figures,
            *RESTAURANT_FEES,
            "locked",
            "exported",
        ]
    )
    cells: dict[str, Cell] = {}
    for place, row in rows:
        if "marks" in row and row["marks"].value != "":
            cells["marks"] = row["marks"]
        name = row.get("setting", Cell("", place))
        key = settings.find(shown(name.value))
        if key is None:
            text = quoted(shown(name.value))
            reading.problem(name.place, f"{text} er ingen innstilling", f"{text} is not a setting")
        elif key in cells:
            reading.problem(
                name.place, "innstillingen står to ganger", "the setting is given twice"
            )
        elif "value" in row:
            cells[key] = row["value"]
    return Row(Message("innstillinger", "settings"), cells, reading)


def read_settings(row: Row, rules: str) -> Raw:
    figures = given(**{name: _figure(row, name) for name in figure_names(rules)}, **row.marks())
    if "restaurant_fees" in book_for(rules).model["figures"] and any(map(row.has, RESTAURANT_FEES)):
        lines = [row.amounts(key) for key in RESTAURANT_FEES]
        while lines and lines[-1] is None:
            lines.pop()
        figures["restaurant_fees"] = lines
    return given(
        name=row.wording("name"),
        description=row.wording("description"),
        original=row.flag("original"),
        currency=given(
            smallest=row.amount("smallest"),
            style=row.word("style", STYLES),
            symbol=row.text("symbol") or ("" if "symbol" in row.cells else None),
        ),
        theme=given(
            colour=row.read("colour", read_colour),
            scene=row.word("scene", SCENES),
            picture=row.text("picture"),
            crop=row.flag("crop"),
        ),
        publisher=_publisher(row) or None,
        figures=figures,
    )


def _publisher(row: Row) -> Raw:
    readers: Raw = {"age": row.number, "warning": row.wording}
    fields = Publisher.model_fields
    return given(**{name: readers.get(name, row.text)(f"publisher_{name}") for name in fields})


def _figure(row: Row, name: str) -> int | list[int] | None:
    if name in COUNTS:
        return row.number(name)
    return row.amounts(name) if name.endswith("_rents") else row.amount(name)


def read_sponsor(row: Row, key: str = "sponsor") -> Raw | None:
    name = row.text(key)
    return given(name=name, logo=read_logo(row)) if name else None


def read_logo(row: Row) -> str | None:
    """A logo is the id of one of the workbook's pictures. In a club's list, it may name a file."""
    logo = row.text("logo")
    if logo is None or row.reading.exact:
        return logo
    row.reading.logo_files[row.text("name") or row.text("sponsor") or ""] = logo
    return None


def read_banknotes(rows: list[Row]) -> list[Raw]:
    return [given(value=row.amount("banknote"), sponsor=read_sponsor(row), row=row) for row in rows]


def read_pictures(rows: list[Row]) -> dict[str, str]:
    """A picture goes on over as many rows as it needs."""
    parts: dict[str, list[str]] = {}
    for row in rows:
        parts.setdefault(row.text("picture") or "", []).append(row.read("data", shown) or "")
    return {id: "".join(texts) for id, texts in parts.items()}
