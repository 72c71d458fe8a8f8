"""The scales of the charts."""

from collections import Counter
from math import ceil, inf
from typing import NamedTuple

from kvartal.studio.balance.lengths import Length

TICKS = (1, 2, 5, 10, 15, 30, 60, 120, 240, 480, 1200, 2400, 6000)
MOST_TICKS = 6
BARS_A_TICK = 3


class Axis(NamedTuple):
    step: float
    end: float

    @property
    def ticks(self) -> list[float]:
        return [self.step * number for number in range(round(self.end / self.step) + 1)]

    def at(self, value: float) -> float:
        """Per cent of the way along; what lies beyond the end is drawn at the end."""
        return 100 * min(value, self.end) / self.end


def minutes_axis(lengths: list[Length]) -> Axis:
    ends = [one.long if one.long < inf else max(one.by_minute, default=60) for one in lengths]
    longest = max(1, *ends) * 1.15
    step = next((step for step in TICKS if step * MOST_TICKS >= longest), TICKS[-1])
    return Axis(step, step * min(MOST_TICKS, ceil(longest / step)))


def histogram(length: Length, axis: Axis) -> list[int]:
    """Finished games in bars of equal width. The last bar also has all that are longer."""
    bars = round(axis.end / axis.step) * min(BARS_A_TICK, round(axis.step))
    counts: Counter[int] = Counter()
    for minute, games in length.by_minute.items():
        counts[min(bars - 1, int(minute * bars / axis.end))] += games
    return [counts[bar] for bar in range(bars)]
