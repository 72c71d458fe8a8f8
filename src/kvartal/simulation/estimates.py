"""Figures from a sample of games, each with the range that the true figure is likely to be in."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, inf, log, sqrt
from statistics import fmean, stdev

# Standard errors on either side, for a range that holds 19 times in 20.
LIKELY = 1.96
# The most that chance may have to do with a warning. A report looks for a few dozen faults.
FLUKE = 0.005


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2


def share(hits: float, tries: int) -> Estimate:
    """Wilson's interval, which also holds for few tries and for shares near 0 or 1."""
    if tries == 0:
        return Estimate(0, 0, 1)
    part, pull = hits / tries, LIKELY**2 / tries
    middle = (part + pull / 2) / (1 + pull)
    margin = sqrt(max(0, pull * part * (1 - part)) + pull**2 / 4) / (1 + pull)
    return Estimate(part, max(0, middle - margin), min(1, middle + margin))


def is_surely_above(part: float, tries: int, limit: float) -> bool:
    """Whether a share is too far above the limit to be a fluke. Chernoff's bound, for any tries."""
    if part <= limit:
        return False
    pairs = ((part, limit), (1 - part, 1 - limit))
    surprise = sum(seen * log(seen / expected) for seen, expected in pairs if seen > 0)
    return tries * surprise > -log(FLUKE)


def mean(values: Sequence[float]) -> Estimate:
    value = fmean(values)
    margin = LIKELY * stdev(values) / sqrt(len(values)) if len(values) > 1 else value
    return Estimate(value, max(0, value - margin), value + margin)


def median(values: Sequence[float], errors: float = LIKELY) -> Estimate:
    """By ranks, so a game that never ended can count as infinitely long."""
    ranked, count = sorted(values), len(values)
    reach = errors * sqrt(count) / 2
    low, high = floor(count / 2 - reach) - 1, ceil(count / 2 + reach)
    return Estimate(
        (ranked[(count - 1) // 2] + ranked[count // 2]) / 2,
        ranked[low] if low >= 0 else 0,
        ranked[high] if high < count else inf,
    )


def quantile(values: Sequence[float], part: float) -> float:
    return sorted(values)[min(len(values) - 1, int(part * len(values)))]
