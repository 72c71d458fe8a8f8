"""From the rows of a list to squares that may still lack much."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from kvartal.editions.common import MOST_SQUARES
from kvartal.errors import quoted, refused
from kvartal.schema.base import FEWEST_NAMES, LARGEST_SET, MOST_NAMES
from kvartal.studio.autofill.books import Book
from kvartal.studio.lists.amounts import amount_in
from kvartal.studio.lists.headings import FEES, RENTS, folded
from kvartal.studio.lists.keywords import keywords_for
from kvartal.studio.lists.kinds import OTHER_DEEDS, classic_kind, is_a_classic_board, kinds_of
from kvartal.studio.lists.rows import Raw, Reading, Row, given, several_in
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
    figures: Raw = field(default_factory=dict)


def read_board(rows: list[Row], book: Book, series: Series) -> Listed:
    if len(rows) > MOST_LISTED:
        raise refused(
            f"listen har {len(rows)} rader, men et brett har høyst {MOST_SQUARES} felt",
            f"the list has {len(rows)} rows, but a board has at most {MOST_SQUARES} squares",
        )
    listed, rows = Listed(), _in_order(_with_one_jail(rows, book))
    for row, kind in zip(rows, kinds_of(rows, book), strict=True):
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
    if listed.squares[-1:] and is_whole([listed.squares[-1], *listed.squares[:-1]], book):
        listed.squares.insert(0, listed.squares.pop())
    for kind in OTHER_DEEDS:
        listed.figures |= _rents_of([it for it in listed.squares if it["kind"] == kind])
    return listed


def _with_one_jail(rows: list[Row], book: Book) -> list[Row]:
    """Some lists have one row for visitors, and another for prisoners."""
    keywords = keywords_for(book.rules)
    jails = [row for row in rows if classic_kind(row.peek("name"), keywords) == "jail"]
    if len(jails) != 2 or rows[0].reading.exact or not is_a_classic_board(rows, keywords):
        return rows
    if any(classic_kind(row.peek("name"), keywords) == "go_to_jail" for row in rows):
        jails[1].reading.note(
            jails[1].place,
            "raden er hoppet over, for brettet har bare ett fengsel",
            "the row is skipped, since a board has only one jail",
        )
        return [row for row in rows if row is not jails[1]]
    return rows


def _square(row: Row, kind: str, book: Book, series: Series) -> Raw:
    square = given(
        kind=kind,
        name=row.wording("name"),
        icon=row.text("icon"),
        logo=read_logo(row),
        sponsored=row.flag("sponsored"),
        number=row.number("square"),
        tier=row.peek("tier") or None,
        row=row,
        **row.marks(),
    )
    if kind in OWNED:
        square |= given(price=row.amount("price"))
        if square.get("price") == 0:
            row.problem("price", "prisen må være over 0", "the price must be above 0")
    if kind in ("street", *OTHER_DEEDS):
        square |= given(mortgage=row.amount("mortgage"))
    if kind == book.member:
        square |= given(set=series.of(row))
        name, keys = ("rents", RENTS) if kind == "street" else ("fees", FEES)
        if any(map(row.has, keys)):
            square[name] = _table(row, keys)
    elif not row.reading.exact:
        # Many lists give every row a colour.
        row.peek("colour")
    if kind == "street":
        for name in ("house", "hotel"):
            key = name if row.says(name) else "building"
            square |= given(**{name: row.amount(key) if row.says(key) else None})
    if kind == "tax":
        key = next((key for key in ("amount", "price", "rents_0") if row.says(key)), "amount")
        square |= given(amount=row.amount(key))
    return square


def _table(row: Row, keys: list[str]) -> list[int | None]:
    """From its columns, or from a list in the first of them."""
    if together := several_in(row.peek(keys[0])):
        if len(together) == len(keys):
            return [row.money(keys[0], part) for part in together]
        row.problem(
            keys[0],
            f"ventet {len(keys)} beløp, men her er {len(together)}",
            f"expected {len(keys)} amounts, but here are {len(together)}",
        )
        return []
    return [row.amount(key) for key in keys]


def _rents_of(deeds: list[Raw]) -> Raw:
    """Stations and utilities may have their rents on their own rows, by the number owned."""
    for deed in deeds:
        row, name = deed["row"], f"{deed['kind']}_rents"
        texts = [part for key in RENTS for part in several_in(row.peek(key)) or [row.peek(key)]]
        rents = [amount for text in texts if (amount := amount_in(text))]
        # Such a row may begin with a rent that says nothing new.
        runs = (rents[start : start + len(deeds)] for start in range(len(rents) - len(deeds) + 1))
        table = next((run for run in runs if run == sorted(set(run))), None)
        if table is None and deed["kind"] == "station" and rents:
            table = [rents[0] * 2**owned for owned in range(len(deeds))]
        if table:
            row.reading.amounts += table
            for other in deeds:
                list(map(other["row"].peek, RENTS))
            return {name: table}
    return {}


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


def _in_order(rows: list[Row]) -> list[Row]:
    """By their numbers. A row without one stays after the row above it."""
    keys: list[int] = []
    for row in rows:
        number = row.number("square")
        if number in keys:
            row.problem(
                "square",
                f"felt {number} står også lenger opp; endre nummeret, eller fjern det",
                f"square {number} is also further up; change the number, or remove it",
            )
        keys.append((keys[-1] if keys else -1) if number is None else number)
    return [rows[index] for index in sorted(range(len(rows)), key=keys.__getitem__)]


def is_whole(squares: list[Raw], book: Book) -> bool:
    """Whether the rows are a board in its order, and not just names to be placed."""
    kinds = [square["kind"] for square in squares]
    corners = [index for index, kind in enumerate(kinds) if kind in book.corners]
    return (
        kinds[:1] == ["start"]
        and set(book.corners) <= set(kinds)
        and sum(kind in book.decks for kind in kinds) > 1
        and all(later - earlier > 1 for earlier, later in pairwise(corners))
        and corners[-1] > len(kinds) / 2
    )


def check_counts(squares: list[Raw], book: Book, fills_up: bool, reading: Reading) -> None:
    """For a list that is to be laid out."""
    count = sum(square["kind"] == book.member for square in squares)
    reading.is_short = count < FEWEST_NAMES
    if count > MOST_NAMES or (reading.is_short and not fills_up):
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
