"""From the rows of a list to squares that may still lack much."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from kvartal.editions.common import MOST_SQUARES
from kvartal.errors import quoted, refused
from kvartal.schema.base import FEWEST_NAMES, LARGEST_SET, MOST_NAMES
from kvartal.studio.autofill.books import Book
from kvartal.studio.lists.headings import FEES, RENTS, folded
from kvartal.studio.lists.keywords import keywords_for
from kvartal.studio.lists.rows import Raw, Reading, Row, given
from kvartal.studio.lists.series_rows import Series
from kvartal.studio.lists.settings import read_logo, read_sponsor

OWNED = ("street", "station", "utility", "company", "restaurant")
MOST_LISTED = 200
ODD_PRICE = 20


@dataclass
class Listed:
    """Each square has its `row`, and a `number` if the list gave it one."""

    squares: list[Raw] = field(default_factory=list)
    card_sponsors: list[Raw] = field(default_factory=list)
    note_sponsors: list[Raw] = field(default_factory=list)


def read_board(rows: list[Row], book: Book, series: Series) -> Listed:
    if len(rows) > MOST_LISTED:
        raise refused(
            f"listen har {len(rows)} rader, men et brett har høyst {MOST_SQUARES} felt",
            f"the list has {len(rows)} rows, but a board has at most {MOST_SQUARES} squares",
        )
    listed = Listed()
    for row in rows:
        kind = (
            row.word("kind", keywords_for(book.rules).kinds)
            if row.has("kind")
            else _kind_by_name(row, book)
        )
        if kind in (book.member, "corner", "card", "banknote") and not (
            row.has("name") or row.has("name_en")
        ):
            row.problem("name", "navnet mangler", "the name is missing")
        elif kind == "card":
            listed.card_sponsors.append({"sponsor": read_sponsor(row, "name"), "row": row})
        elif kind == "banknote":
            sponsor = read_sponsor(row, "name")
            listed.note_sponsors.append(given(sponsor=sponsor, value=row.amount("price"), row=row))
        elif kind:
            listed.squares.append(_square(row, kind, book, series))
    _give_corners(listed.squares, book)
    listed.squares = _in_order(listed.squares)
    return listed


def _kind_by_name(row: Row, book: Book) -> str:
    name = row.text("name") or ""
    for kind in ("start", "jail", "parking", "go_to_jail", "chance", "chest", "tax"):
        if book.usual(kind, name) and not row.has("set"):
            label = keywords_for(book.rules).kinds.labels[kind]
            row.reading.note(
                row.place_of("name"),
                f"{quoted(name)} er lest som et felt av typen {label.nb}",
                f"{quoted(name)} is read as a square of the kind {label.en}",
            )
            return kind
    return book.member


def _square(row: Row, kind: str, book: Book, series: Series) -> Raw:
    square = given(
        kind=kind,
        name=row.wording("name"),
        icon=row.text("icon"),
        logo=read_logo(row),
        sponsored=row.flag("sponsored"),
        number=row.number("square"),
        row=row,
        **row.marks(),
    )
    if kind in OWNED:
        square |= given(price=row.amount("price"))
        if square.get("price") == 0:
            row.problem("price", "prisen må være over 0", "the price must be above 0")
    if kind in ("street", "station", "utility"):
        square |= given(mortgage=row.amount("mortgage"))
    if kind == book.member:
        square |= given(set=series.of(row))
        name, keys = ("rents", RENTS) if kind == "street" else ("fees", FEES)
        if any(map(row.has, keys)):
            square[name] = [row.amount(key) for key in keys]
    if kind == "street":
        for name in ("house", "hotel"):
            square |= given(**{name: row.amount(name if row.has(name) else "building")})
    if kind == "tax":
        square |= given(amount=row.amount("amount" if row.has("amount") else "price"))
    return square


def _give_corners(squares: list[Raw], book: Book) -> None:
    """A sponsor who asks for any corner gets the first that is free."""
    free = [kind for kind in book.corners[1:] if all(kind != it["kind"] for it in squares)]
    for square in [square for square in squares if square["kind"] == "corner"]:
        if free:
            square["kind"] = free.pop(0)
        else:
            square["row"].problem(
                "kind",
                "de tre hjørnene er tatt; det fjerde er banken",
                "the three corners are taken; the fourth is the bank",
            )


def _in_order(squares: list[Raw]) -> list[Raw]:
    """By their numbers. A row without one stays after the row above it."""
    keys: list[int] = []
    for square in squares:
        if square.get("number") in keys:
            square["row"].problem(
                "square",
                f"felt {square['number']} står også lenger opp; endre nummeret, eller fjern det",
                f"square {square['number']} is also further up; change the number, or remove it",
            )
        keys.append(square.get("number", keys[-1] if keys else -1))
    return [squares[index] for index in sorted(range(len(squares)), key=keys.__getitem__)]


def is_whole(squares: list[Raw], book: Book) -> bool:
    """Whether the rows are a board in its order, and not just names to be placed."""
    kinds = [square["kind"] for square in squares]
    corners = [index for index, kind in enumerate(kinds) if kind in book.corners]
    return (
        kinds[:1] == ["start"]
        and set(book.corners) <= set(kinds)
        and sum(kind in book.decks for kind in kinds) > 1
        and all(later - earlier > 1 for earlier, later in pairwise(corners))
    )


def check_counts(squares: list[Raw], book: Book, reading: Reading) -> None:
    """For a list that is to be laid out."""
    count = sum(square["kind"] == book.member for square in squares)
    if not FEWEST_NAMES <= count <= MOST_NAMES:
        reading.problem(
            "",
            f"listen har {count} {book.members.nb}, men et brett trenger fra {FEWEST_NAMES} til "
            f"{MOST_NAMES}",
            f"the list has {count} {book.members.en}, but a board needs from {FEWEST_NAMES} to "
            f"{MOST_NAMES}",
        )
    seen: Counter[str] = Counter()
    for square in squares:
        kind = square["kind"]
        seen[kind] += 1
        most = len(book.spots[kind]) if kind in book.spots else 4 if kind == book.middle else 1
        if kind != book.member and seen[kind] > most:
            label = keywords_for(book.rules).kinds.labels[kind]
            square["row"].problem(
                "kind",
                f"brettet har bare plass til {most} av typen {label.nb}; gi raden en annen type",
                f"the board has room for only {most} of the kind {label.en}; give the row another",
            )


def check_members(members: list[Raw], reading: Reading) -> None:
    """What may be a slip is noted, and what can be read in two ways is a problem."""
    sizes = Counter(member["set"] for member in members if "set" in member)
    is_headed = len(members) >= 2 * len(sizes) > 2 and set(sizes.values()) == {1}
    prices = [member["price"] for member in members if "price" in member]
    seen: Counter[str] = Counter()
    names: set[str] = set()
    for member in members:
        row, name = member["row"], member.get("name", {}).get("nb", "")
        if "set" in member:
            seen[member["set"]] += 1
            if seen[member["set"]] > LARGEST_SET:
                row.problem(
                    "set",
                    f"en serie har høyst {LARGEST_SET} felt; del den i to",
                    f"a series has at most {LARGEST_SET} squares; split it in two",
                )
        elif is_headed and "set" in members[0] and reading.first_time("headed"):
            row.problem(
                "set",
                "hører raden til serien over? Skriv serien på hver rad, eller på ingen",
                "does the row belong to the series above? Write the series on every row or none",
            )
        if reading.exact:
            continue
        if sizes[member.get("set", "")] == 1:
            reading.note(
                row.place_of("set"),
                "serien har bare dette feltet",
                "the series has only this square",
            )
        if (folded(name) or name) in names:
            reading.note(
                row.place_of("name"),
                f"{quoted(name)} står også lenger opp, og får to felt",
                f"{quoted(name)} is also further up, and gets two squares",
            )
        names.add(folded(name) or name)
        price = member.get("price")
        if price and not median(prices) / ODD_PRICE < price < median(prices) * ODD_PRICE:
            reading.note(
                row.place_of("price"),
                f"{price} er langt fra de andre prisene; stemmer det?",
                f"{price} is far from the other prices; is it right?",
            )
