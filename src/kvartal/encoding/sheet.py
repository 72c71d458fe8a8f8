"""An observation as it is being written."""

from typing import Any, Final, final

from mypy_extensions import i64

LARGEST_FIGURE: Final = 100.0


@final
class Sheet:
    """`figures` holds zeros, and only the others are written. Without it, blocks are measured.

    `cash` is the starting cash, which is the unit of amounts.
    """

    def __init__(self, figures: Any, cash: int) -> None:
        self.figures = figures
        self.cash = float(cash)
        self.start: i64 = 0
        self.size: i64 = 0
        self.slices: dict[str, slice] = {}

    def block(self, name: str, size: i64) -> None:
        self.start = self.size
        self.size += size
        if self.figures is None:
            self.slices[name] = slice(self.start, self.size)

    def put(self, place: i64, figure: float) -> None:
        if figure > 0.0 and self.figures is not None:
            self.figures[self.start + place] = min(figure, LARGEST_FIGURE)

    def mark(self, place: i64, is_so: bool = True) -> None:
        if is_so:
            self.put(place, 1.0)

    def count(self, place: i64, count: int) -> None:
        if count:
            self.put(place, float(count))

    def amount(self, place: i64, amount: int) -> None:
        if amount:
            self.put(place, float(amount) / self.cash)
