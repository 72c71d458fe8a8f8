"""Copying a share into a box that began with no companies.

Such a box has spare squares. A series takes as many as it has companies as soon as the first of
them is copied, so that nobody is thought to hold all of a series that is only partly known.
"""

from collections import Counter

from kvartal.bank.learning import named
from kvartal.bank.printed import SPARE, Printed
from kvartal.errors import IllegalAction
from kvartal.schema.bank import CopyShare, Value


def figures_of(printed: Printed, share: CopyShare) -> dict[str, Value]:
    series = {n: it["set"] for n, it in enumerate(printed.raw["squares"]) if "fees" in it}
    ids = {one["id"] for one in printed.raw["sets"]}
    if SPARE not in ids or share["set"] not in ids - {SPARE}:
        raise IllegalAction("not_a_choice")
    copied = {square: id for square, id in series.items() if printed.is_copied(square)}
    waiting = [square for square in series if square not in copied]
    if "square" in share and share["square"] not in copied:
        raise IllegalAction("not_a_choice")
    free = (n for id in (share["set"], SPARE) for n in waiting if series[n] == id)
    here = share.get("square") or next(free, None)
    if here is None:
        raise IllegalAction("box_full")
    sizes = {**Counter(series.values()), share["set"]: share["size"]}
    placed = _with_room_kept({**copied, here: share["set"]}, series, sizes)
    figures: dict[str, Value] = {
        f"squares.{here}.name": named(share["name"]),
        f"squares.{here}.price": share["price"],
    }
    fees = enumerate(share["fees"])
    figures |= {f"squares.{here}.fees.{line}": fee for line, fee in fees if fee is not None}
    return figures | {f"squares.{n}.set": placed.get(n, SPARE) for n in series}


def _with_room_kept(
    copied: dict[int, str], before: dict[int, str], sizes: dict[str, int]
) -> dict[int, str]:
    """The series of each square that is not spare. As few as can be change theirs."""
    placed = dict(copied)
    lacking = {id: sizes[id] - count for id, count in Counter(copied.values()).items()}
    if min(lacking.values()) < 0:
        raise IllegalAction("series_full")
    for square, id in before.items():
        if square not in placed and lacking.get(id):
            placed[square] = id
            lacking[id] -= 1
    free = [square for square in before if square not in placed]
    wanted = list(Counter(lacking).elements())
    if len(wanted) > len(free):
        raise IllegalAction("box_full")
    return placed | dict(zip(free, wanted, strict=False))
