"""What kind of square each row is: by what it says, by its name, and by its place on the board."""

import re
from collections import Counter

from kvartal.errors import quoted
from kvartal.registry import parts
from kvartal.studio.autofill.books import Book
from kvartal.studio.lists.headings import words_in
from kvartal.studio.lists.keywords import Keywords, keywords_for
from kvartal.studio.lists.rows import Row

BY_STOCK_NAME = ("start", "jail", "parking", "go_to_jail", "chance", "chest", "tax")
OTHER_DEEDS = ("station", "utility")
# A list with so many kinds of corner and card square by name is a board, and not just names.
ENOUGH_FOR_A_BOARD = 3


def classic_kind(name: str, keywords: Keywords) -> str | None:
    text = " ".join(word for word in words_in(name) if not word.isdecimal())
    patterns = keywords.classic_names.items()
    return next((kind for kind, pattern in patterns if re.fullmatch(pattern, text)), None)


def is_a_usual_name(name: str) -> bool:
    return any(classic_kind(name, keywords) for keywords in parts(Keywords).values())


def is_a_classic_board(rows: list[Row], keywords: Keywords) -> bool:
    found = {classic_kind(row.peek("name"), keywords) for row in rows}
    return len(found - {None, "tax", *OTHER_DEEDS}) >= ENOUGH_FOR_A_BOARD


def kinds_of(rows: list[Row], book: Book) -> list[str | None]:
    """`None` for a row whose kind is not known, which is then logged as a problem."""
    keywords = keywords_for(book.rules)
    if rows and rows[0].reading.exact:
        return [
            row.word("kind", keywords.kinds) if row.has("kind") else book.member for row in rows
        ]
    is_board = is_a_classic_board(rows, keywords)
    kinds = [_by_itself(row, book, is_board) for row in rows]
    if keywords.classic_names:
        is_board = _by_place(rows, kinds, book, is_board) or is_board
        _deeds_by_name(rows, kinds, book)
    for place, row in enumerate(rows):
        if kinds[place] is None:
            is_a_street = not row.has("kind") or (is_board and row.says("price"))
            kinds[place] = book.member if is_a_street else row.word("kind", keywords.kinds)
        name = row.peek("name")
        usual = classic_kind(name, keywords)
        if kinds[place] == book.member and usual in (*book.corners, *book.decks):
            label = keywords.kinds.labels[usual or ""]
            row.reading.note(
                row.place_of("name"),
                f"{quoted(name)} er lest som en gate; er det feil, så skriv typen {label.nb}",
                f"{quoted(name)} is read as a street; if it is not, give it the kind {label.en}",
            )
    return kinds


def _series_of(row: Row) -> str:
    cells = (row.cells[key].value for key in ("set", "colour") if row.says(key))
    return str(next(cells, "")).strip()


def _by_itself(row: Row, book: Book, is_board: bool) -> str | None:
    keywords, name = keywords_for(book.rules), row.peek("name")
    stated, in_series = keywords.kinds.find(row.peek("kind")), keywords.kinds.find(_series_of(row))
    named = classic_kind(name, keywords) if is_board else None
    is_built_on = row.says("rents_5") or (
        row.says("price") and bool(_series_of(row)) and not in_series
    )
    if named and named not in OTHER_DEEDS and not is_built_on:
        # Many lists call both of its corners "jail", or all their squares "property".
        return named if stated != book.member or not row.says("price") else stated
    if stated and stated != book.member:
        return stated
    if in_series in OTHER_DEEDS or (is_board and in_series not in (None, book.member)):
        return in_series
    if stated or row.has("set"):
        is_sure = not keywords.classic_names and (stated or not row.has("kind"))
        return book.member if is_sure else None
    for kind in BY_STOCK_NAME:
        if book.usual(kind, name):
            label = keywords.kinds.labels[kind]
            row.reading.note(
                row.place_of("name"),
                f"{quoted(name)} er lest som et felt av typen {label.nb}",
                f"{quoted(name)} is read as a square of the kind {label.en}",
            )
            return kind
    return None


def _by_place(rows: list[Row], kinds: list[str | None], book: Book, is_board: bool) -> bool:
    """On the classic board, in any language, each place has its kind. Gives whether it is that."""
    usual = [square["kind"] for square in book.model["squares"]]
    if len(rows) != len(usual):
        return False
    places = {kind: [n for n, other in enumerate(usual) if other == kind] for kind in usual}
    free = [n for kind in (*book.corners[1:], *book.decks) for n in places[kind]]
    is_priced_so = all(rows[n].says("price") for n in places[book.member]) and not any(
        rows[n].says("price") for n in free
    )
    has_its_corners = all(kinds[n] == kind for kind in book.corners for n in places[kind])
    if not is_priced_so and not (is_board and has_its_corners):
        return False
    for kind, group in places.items():
        is_alike = len({(rows[n].peek("price"), _series_of(rows[n])) for n in group}) == 1
        for n in group:
            may_be = is_alike if kind in OTHER_DEEDS else not rows[n].says("price") or kind == "tax"
            if kinds[n] is None and kind != book.member and may_be and not rows[n].says("rents_5"):
                kinds[n] = kind
    return True


def _deeds_by_name(rows: list[Row], kinds: list[str | None], book: Book) -> None:
    """A few deeds with such names, at one price and apart from the streets' series."""
    keywords = keywords_for(book.rules)
    sizes = Counter(map(_series_of, rows))
    for kind in OTHER_DEEDS:
        group = [
            n
            for n, row in enumerate(rows)
            if kinds[n] is None and classic_kind(row.peek("name"), keywords) == kind
        ]
        alike = {(rows[n].peek("price"), _series_of(rows[n])) for n in group}
        series = _series_of(rows[group[0]]) if group else ""
        is_apart = not series or sizes[series] == len(group) > 3
        if (
            1 < len(group) <= len(book.models(kind))
            and len(alike) == 1
            and is_apart
            and kind not in kinds
        ):
            label = keywords.kinds.labels[kind]
            for n in group:
                kinds[n] = kind
                rows[n].reading.note(
                    rows[n].place_of("name"),
                    f"raden er lest som et felt av typen {label.nb}",
                    f"the row is read as a square of the kind {label.en}",
                )
