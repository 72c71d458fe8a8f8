"""Roughly how often tokens stop on each square.

Like all that the bots reckon, this uses whole numbers, so every build and machine agrees on it.
"""

from typing import Final

from mypy_extensions import i64

CERTAIN: Final = 1_000_000
# Enough for an even spread to settle.
ROLLS: Final = 20


def ways_to_roll(pips: i64) -> i64:
    """Of 36."""
    return 0 if pips < 2 or pips > 12 else pips - 1 if pips <= 7 else 13 - pips


def landing_odds(onward: list[list[int]]) -> list[int]:
    """Stops on each square in `CERTAIN` rolls.

    `onward` has, for each square, the equally likely squares where a roll that reaches it ends.
    """
    size = len(onward)
    odds = [CERTAIN // size] * size
    for _ in range(ROLLS):
        before, odds = odds, [0] * size
        for square, ends in enumerate(onward):
            ways = sum(before[(square - pips) % size] * ways_to_roll(pips) for pips in range(2, 13))
            for end in ends:
                odds[end] += ways // (36 * len(ends))
    return odds
