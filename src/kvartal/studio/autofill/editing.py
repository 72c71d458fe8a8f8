"""Changes to a board. Each gives a new edition, in which no more is changed than must be."""

from collections import Counter

from kvartal.editions.reading import Edition
from kvartal.errors import quoted, refused
from kvartal.schema.base import FEWEST_NAMES, MOST_NAMES
from kvartal.studio.autofill import layout, series
from kvartal.studio.autofill.books import book_for
from kvartal.studio.autofill.following import follow
from kvartal.studio.autofill.making import fill_board, name_as_usual
from kvartal.studio.autofill.parts import Raw, fill, unmark
from kvartal.studio.checks import accepted

USUAL_SIZE = 3
MOST_SERIES = len(series.PALETTE)


class Board:
    """An edition whose `squares` are being changed. `raw` has them as the cards know them."""

    def __init__(self, edition: Edition) -> None:
        self.raw, self.book = edition.model_dump(exclude_none=True), book_for(edition.rules)
        self.squares: list[Raw] = list(self.raw["squares"])
        self.corners = [self.squares[at] for at in layout.corner_places(len(self.squares))]
        self._count = len(self.members)
        self._is_resized = False

    @property
    def members(self) -> list[Raw]:
        return [square for square in self.squares if square["kind"] == self.book.member]

    def place_of(self, square: Raw) -> int:
        return next(at for at, other in enumerate(self.squares) if other is square)

    def add(self, new: Raw, near: list[Raw]) -> None:
        """After the rest of its series. Without one, it joins one of those that are `near`."""
        if "set" not in new:
            id = self._series_with_room(near) if near else series.new_series(self.raw["sets"])
            fill(new, "set", id)
        mates = [member for member in self.members if member.get("set") == new["set"]]
        self.squares.insert(self.place_of((mates or near or self.corners[:1])[-1]) + 1, new)
        self._is_resized = True

    def remove(self, member: Raw) -> None:
        self.squares[place := self.place_of(member)] = spare = layout.new_spare(self.book)
        if place in layout.corner_places(len(self.squares)):
            self.corners = [spare if corner is member else corner for corner in self.corners]
        self._is_resized = True

    def _series_with_room(self, near: list[Raw]) -> str:
        """The smallest. If all are full, a made-up one gives a member to a new one."""
        ids = {member.get("set") for member in near}
        members = [member for member in self.members if member.get("set") in ids]
        sizes = Counter(member["set"] for member in members)
        smallest: str = min(reversed(sizes), key=sizes.__getitem__)
        movable = [member for member in members if "set" in member["filled"]]
        if sizes[smallest] < USUAL_SIZE or not movable or len(self.raw["sets"]) >= MOST_SERIES:
            return smallest
        movable[-1]["set"] = id = series.new_series(self.raw["sets"])
        return id

    def finished(self, lay: bool = False) -> Edition:
        raw, before, members = self.raw, self.raw["squares"], self.members
        self._check_count(len(members))
        if self._is_resized:
            sizes = Counter(member["set"] for member in members)
            for member in members:
                if sizes[member["set"]] == 1 and "set" in member["filled"]:
                    del member["set"]
            self.squares = layout.with_even_sides(self.squares, self.corners, self.book)
        raw["squares"] = self.squares
        for name in ("station_rents", "utility_rents", "restaurant_fees"):
            if raw["figures"].get(name) == []:
                del raw["figures"][name]
        fill_board(raw, self.book, [], lay, is_ordered=True)
        raw["original"] = raw["original"] or lay or self._is_resized
        follow(raw, before, self.book)
        return accepted(raw)

    def _check_count(self, count: int) -> None:
        members = self.book.members
        if count > max(MOST_NAMES, self._count):
            raise refused(
                f"brettet har plass til høyst {MOST_NAMES} {members.nb}",
                f"the board has room for at most {MOST_NAMES} {members.en}",
            )
        if count < min(FEWEST_NAMES, self._count):
            raise refused(
                f"brettet trenger minst {FEWEST_NAMES} {members.nb}",
                f"the board needs at least {FEWEST_NAMES} {members.en}",
            )


def add_square(edition: Edition, name: str, set_id: str | None = None) -> Edition:
    """Adds a street or company, with the figures of its series. A free place gives way to it."""
    board = Board(edition)
    if set_id not in (None, *(found.id for found in edition.sets)):
        raise refused(
            f"ingen serie heter {quoted(set_id)}", f"no series is called {quoted(set_id)}"
        )
    new = {"kind": board.book.member, "name": {"nb": name.strip(), "en": name.strip()}}
    name_as_usual([new], board.book, others_are_sponsors=False)
    free = [member for member in board.members if "name" in member["filled"] and not set_id]
    if free:
        free[-1]["name"] = new["name"]
        unmark(free[-1], "name")
    else:
        board.add(new | ({"set": set_id} if set_id else {}), board.members)
    return board.finished()


def remove_square(edition: Edition, square: int) -> Edition:
    board = Board(edition)
    members = board.book.members
    if not 0 <= square < len(board.squares) or board.squares[square]["kind"] != board.book.member:
        raise refused(
            f"bare {members.nb} kan fjernes, og det er ikke felt {square}",
            f"only {members.en} can be removed, and square {square} is not one",
        )
    board.remove(board.squares[square])
    return board.finished()


def move_square(edition: Edition, square: int, to: int) -> Edition:
    """The squares in between close up, and the corners stay. Two corners change places."""
    order = list(range(len(edition.squares)))
    corners = layout.corner_places(len(order))
    if not (0 < square < len(order) > to > 0) or (square in corners) != (to in corners):
        raise refused(
            "et hjørne kan bare bytte plass med et annet hjørne, og starten står fast",
            "a corner can only change places with another corner, and the start stays",
        )
    if square in corners:
        order[square], order[to] = to, square
    else:
        places = [place for place in order if place not in corners]
        moved = [place for place in places if place != square]
        moved.insert(places.index(to), square)
        for place, old in zip(places, moved, strict=True):
            order[place] = old
    return reorder(edition, order, square)


def reorder(edition: Edition, order: list[int], moved: int | None = None) -> Edition:
    """`order` has the squares' present numbers, in their new order."""
    board = Board(edition)
    if sorted(order) != list(range(len(board.squares))):
        raise refused("hvert felt må være med én gang", "each square must be there once")
    # The order is now the maker's, and a square that they have placed does not give way.
    for number, square in enumerate(board.squares):
        unmark(square, "place", "kind" * (number == moved))
    board.squares = [board.squares[old] for old in order]
    return board.finished()


def lay_out_again(edition: Edition) -> Edition:
    """Gathers each series and spreads the other squares. The series keep their order."""
    board = Board(edition)
    others = [square for square in board.squares if square["kind"] != board.book.member]
    if max(len(others), len(board.members)) > MOST_NAMES:
        raise refused(
            "brettet har for mange felt til å bli lagt ut på nytt",
            "the board has too many squares to be laid out again",
        )
    board.squares = others + series.in_order(board.members, by_price=False)
    return board.finished(lay=True)
