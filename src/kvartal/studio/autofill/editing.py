"""Changes to a board that its cards follow. Each gives a new edition."""

from collections import Counter

from kvartal.editions.reading import Edition
from kvartal.errors import quoted, refused
from kvartal.schema.base import FEWEST_NAMES, MOST_NAMES
from kvartal.studio.autofill import series
from kvartal.studio.autofill.books import Book, book_for
from kvartal.studio.autofill.following import follow
from kvartal.studio.autofill.making import fill_board, name_as_usual
from kvartal.studio.autofill.parts import Raw
from kvartal.studio.checks import accepted

USUAL_SIZE = 3


def add_square(edition: Edition, name: str, set_id: str | None = None) -> Edition:
    """Adds a street or company, with the figures of its series, and lays the board out again."""
    raw, book = _opened(edition)
    members = _members(raw, book)
    if len(members) >= MOST_NAMES:
        raise refused(
            f"brettet har plass til høyst {MOST_NAMES} {book.members.nb}",
            f"the board has room for at most {MOST_NAMES} {book.members.en}",
        )
    if set_id not in (None, *(found["id"] for found in raw["sets"])):
        raise refused(
            f"ingen serie heter {quoted(set_id)}", f"no series is called {quoted(set_id)}"
        )
    new = {"kind": book.member, "name": {"nb": name.strip(), "en": name.strip()}}
    new |= (
        {"set": set_id} if set_id else {"set": _series_with_room(raw, members), "filled": ["set"]}
    )
    name_as_usual([new], book, others_are_sponsors=False)
    return _laid_out(raw, book, [*raw["squares"], new])


def remove_square(edition: Edition, square: int) -> Edition:
    """Removes a street or company, and lays the board out again."""
    raw, book = _opened(edition)
    squares = raw["squares"]
    if not 0 <= square < len(squares) or squares[square]["kind"] != book.member:
        raise refused(
            f"bare {book.members.nb} kan fjernes, og det er ikke felt {square}",
            f"only {book.members.en} can be removed, and square {square} is not one",
        )
    if len(_members(raw, book)) <= FEWEST_NAMES:
        raise refused(
            f"brettet trenger minst {FEWEST_NAMES} {book.members.nb}",
            f"the board needs at least {FEWEST_NAMES} {book.members.en}",
        )
    others = squares[:square] + squares[square + 1 :]
    mates = [other for other in others if other.get("set") == squares[square]["set"]]
    if len(mates) == 1 and "set" in mates[0]["filled"]:
        del mates[0]["set"]
    return _laid_out(raw, book, others)


def lay_out_again(edition: Edition) -> Edition:
    """Gathers each series and spreads the other squares. The series keep their order."""
    raw, book = _opened(edition)
    return _laid_out(raw, book, raw["squares"])


def reorder(edition: Edition, order: list[int]) -> Edition:
    """`order` has the squares' present numbers, in their new order."""
    raw, book = _opened(edition)
    before = raw["squares"]
    if sorted(order) != list(range(len(before))):
        raise refused("hvert felt må være med én gang", "each square must be there once")
    raw["squares"] = [before[old] for old in order]
    for place, square in enumerate(raw["squares"]):
        if order[place] != place:
            square["filled"] = [name for name in square["filled"] if name != "place"]
    follow(raw, before, book)
    return accepted(raw)


def _opened(edition: Edition) -> tuple[Raw, Book]:
    return edition.model_dump(exclude_none=True), book_for(edition.rules)


def _members(raw: Raw, book: Book) -> list[Raw]:
    return [square for square in raw["squares"] if square["kind"] == book.member]


def _series_with_room(raw: Raw, members: list[Raw]) -> str:
    """The smallest. If all are full, one that the studio made up gives a member to a new one."""
    sizes = Counter(member["set"] for member in members)
    smallest: str = min(reversed(sizes), key=sizes.__getitem__)
    movable = [member for member in members if "set" in member["filled"]]
    if sizes[smallest] < USUAL_SIZE or not movable:
        return smallest
    movable[-1]["set"] = id = series.new_series(raw["sets"])
    return id


def _laid_out(raw: Raw, book: Book, squares: list[Raw]) -> Edition:
    before = raw["squares"]
    members = [square for square in squares if square["kind"] == book.member]
    if len(members) > MOST_NAMES or len(squares) - len(members) > MOST_NAMES:
        raise refused(
            "brettet har for mange felt til å bli lagt ut på nytt",
            "the board has too many squares to be laid out again",
        )
    series.group(members, raw["sets"], may_sort=False)
    others = [square for square in squares if square["kind"] != book.member]
    raw["squares"] = others + series.in_order(members, by_price=False)
    for name in ("station_rents", "utility_rents", "restaurant_fees"):
        if raw["figures"].get(name) == []:
            del raw["figures"][name]
    fill_board(raw, book, [], lay=True, is_ordered=True)
    raw["original"] = True
    follow(raw, before, book)
    return accepted(raw)
