"""Laying squares round the board: corners, one in the middle of each side, and the rest spread."""

from itertools import accumulate, combinations, groupby, pairwise, product

from kvartal.studio.autofill.books import Book
from kvartal.studio.autofill.parts import Raw, mark

# The order in which sides grow when they cannot be equal, as the board is drawn.
GROWING_SIDES = (0, 2, 1, 3)


def lay_out(squares: list[Raw], members: list[Raw], book: Book) -> list[Raw]:
    """`members` are in their order. Squares that the book asks for are added, without names."""
    others = _with_all_kinds(
        [it for it in squares if it["kind"] != book.member], book, len(members)
    )
    corners = [others[kind].pop(0) for kind in book.corners]
    middles = [others[book.middle].pop(0) for _ in range(4)]
    extras = _round_the_board(others, book)
    size = 8 + len(members) + len(extras)
    rooms = [size // 4 - 2 + (GROWING_SIDES.index(side) < size % 4) for side in range(4)]
    board = []
    for corner, middle, room, side in zip(
        corners, middles, rooms, _sides(members, rooms), strict=True
    ):
        free = _free_places([member["set"] for member in side], room)
        waiting = iter(side)
        row = [extras.pop(0) if place in free else next(waiting) for place in range(room)]
        board += [corner, *row[: room // 2], middle, *row[room // 2 :]]
    for square in board[1:]:
        mark(square, "place")
    return board


def corner_places(size: int) -> list[int]:
    sides = [size // 4 + (GROWING_SIDES.index(side) < size % 4) for side in range(3)]
    return list(accumulate(sides, initial=0))


def with_even_sides(squares: list[Raw], corners: list[Raw], book: Book) -> list[Raw]:
    """The squares keep their order. Spare ones that the studio made come or go."""
    sides: list[list[Raw]] = []
    for square in squares:
        if any(square is corner for corner in corners):
            sides.append([])
        else:
            sides[-1].append(square)
    count = sum(square["kind"] == book.spare for square in squares)
    may_go = min(sum(_is_untouched(it, book) for it in squares), max(0, count - book.fewest_spare))
    size = -(-(len(squares) - may_go) // 4) * 4
    for _ in range(len(squares) - size):
        side = max((it for it in sides if any(_is_untouched(one, book) for one in it)), key=len)
        del side[max(at for at, square in enumerate(side) if _is_untouched(square, book))]
    for _ in range(size - len(squares)):
        side = min(sides, key=len)
        side.insert(_roomiest(side), new_spare(book))
    return between(corners, [square for side in sides for square in side])


def between(corners: list[Raw], others: list[Raw]) -> list[Raw]:
    board = list(others)
    for place, corner in zip(corner_places(len(others) + 4), corners, strict=True):
        board.insert(place, corner)
    return board


def new_spare(book: Book) -> Raw:
    return {"kind": book.spare, "filled": ["kind"]}


def _is_untouched(square: Raw, book: Book) -> bool:
    given = {name for name, value in square.items() if value} - {"filled"}
    return square["kind"] == book.spare and given <= set(square.get("filled", []))


def _is_plain(square: Raw, spares: list[Raw], book: Book) -> bool:
    """Whether nobody would miss it. A deck's sponsor has been copied to all its squares."""
    is_copy = square is not spares[0] and all(
        square.get(key) == spares[0].get(key) for key in ("name", "logo", "amount")
    )
    if "kind" in square.get("filled", []):
        return _is_untouched(square, book) or is_copy
    is_usual = "name" not in square or book.usual(square["kind"], square["name"]["nb"])
    return bool(is_usual) and not square.get("sponsored") and not square.get("logo")


def _roomiest(side: list[Raw]) -> int:
    """Between two streets or companies, and best between two series."""
    series = [None, *(square.get("set") for square in side), None]
    gaps = [(bool(one) + bool(other), one != other) for one, other in pairwise(series)]
    return gaps.index(max(gaps))


def _with_all_kinds(squares: list[Raw], book: Book, members: int) -> dict[str, list[Raw]]:
    wanted = dict.fromkeys(book.corners, 1) | {book.middle: 4}
    wanted |= {kind: len(spots) for kind, spots in book.spots.items()}
    found: dict[str, list[Raw]] = {kind: [] for kind in wanted}
    for square in squares:
        found[square["kind"]].append(square)
    fixed = sum(max(wanted[kind], len(found[kind])) for kind in wanted if kind != book.spare)
    wanted[book.spare] = book.fewest_spare + -(fixed + members + book.fewest_spare) % 4
    spares = found[book.spare]
    for index in reversed(range(len(spares))):
        if len(spares) > wanted[book.spare] and _is_plain(spares[index], spares, book):
            del spares[index]
    for kind, count in wanted.items():
        # A deck's sponsor takes all its squares, as the Exchange has one name in the book.
        names = {str(square.get("name")) for square in found[kind]}
        model = found[kind][0] if kind in book.decks and len(names) == 1 else {}
        shared: Raw = {key: model[key] for key in ("name", "logo", "sponsored") if key in model}
        for _ in range(count - len(found[kind])):
            is_neutral = "name" in model.get("filled", [])
            found[kind].append({"kind": kind, "filled": ["kind"], **({} if is_neutral else shared)})
    return found


def _round_the_board(others: dict[str, list[Raw]], book: Book) -> list[Raw]:
    spotted = []
    for kind, squares in others.items():
        spots = sorted([*book.spots.get(kind, ()), *[0.5] * len(squares)][: len(squares)])
        spotted += list(zip(spots, squares, strict=True))
    return [square for _, square in sorted(spotted, key=lambda pair: pair[0])]


def _sides(members: list[Raw], rooms: list[int]) -> list[list[Raw]]:
    """Each side's share: near even, and with no series round a corner if that can be helped."""
    count = len(members)

    def cost(cuts: tuple[int, ...]) -> float:
        lengths = [end - start for start, end in pairwise(cuts)]
        if not all(0 <= length <= room for length, room in zip(lengths, rooms, strict=True)):
            return float("inf")
        parted = sum(
            0 < cut < count and members[cut - 1]["set"] == members[cut]["set"] for cut in cuts
        )
        return 7 * parted + sum((length - count / 4) ** 2 for length in lengths)

    near = [range(count * side // 4 - 3, count * side // 4 + 4) for side in (1, 2, 3)]
    cuts = min(((0, *inner, count) for inner in product(*near)), key=cost)
    return [members[start:end] for start, end in pairwise(cuts)]


def _free_places(series: list[str], room: int) -> tuple[int, ...]:
    """Where a side's other squares go: apart from each other, the middle and the corners."""

    def cost(free: tuple[int, ...]) -> float:
        waiting = iter(series)
        row = ["" if place in free else next(waiting) for place in range(room)]
        row = ["", *row[: room // 2], "", *row[room // 2 :], ""]
        runs = [(owned, len(list(run))) for owned, run in groupby(row, bool)]
        crowded = sum((length - 1) ** 2 * (1 if owned else 4) for owned, length in runs)
        touching = sum(bool(one and other and one != other) for one, other in pairwise(row))
        parted = set(row[: room // 2 + 1]) & set(row[room // 2 + 1 :]) - {""}
        return crowded + 2 * touching + 5 * len(parted)

    return min(combinations(range(room), room - len(series)), key=cost)
