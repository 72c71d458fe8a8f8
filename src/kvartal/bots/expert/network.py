"""A small network that scores one player. The scores of all give their chances of winning.

It uses only arithmetic that every machine rounds alike, so a seed gives the same game anywhere.
"""

from math import sqrt
from typing import final

from mypy_extensions import i64


@final
class Network:
    """A paragraph is one hidden unit: a weight for each input, its bias, and its own weight."""

    def __init__(self, text: str) -> None:
        self.rows = [[float(word) for word in unit.split()] for unit in text.split("\n\n")]

    def score(self, inputs: list[float]) -> float:
        """Two units at a time, so that the processor need not wait for each sum."""
        count: i64 = len(inputs)
        units: i64 = len(self.rows)
        score = 0.0
        for unit in range(0, units, 2):
            row, next_row = self.rows[unit], self.rows[unit + 1]
            level, next_level = row[count], next_row[count]
            for place in range(count):
                figure = inputs[place]
                level += row[place] * figure
                next_level += next_row[place] * figure
            score += row[count + 1] * _bent(level) + next_row[count + 1] * _bent(next_level)
        return score

    def chances(self, players: list[list[float]]) -> list[float]:
        scores = [self.score(inputs) for inputs in players]
        best = max(scores)
        weights = [_exp(score - best) for score in scores]
        total = 0.0
        for weight in weights:
            total += weight
        return [weight / total for weight in weights]


def _bent(level: float) -> float:
    return level + sqrt(level * level + 1.0)


def _exp(power: float) -> float:
    """Close to `math.exp` at and below zero, whose last digits depend on the C library."""
    result = 1.0 / (1.0 - power / 1024.0)
    for _ in range(10):
        result *= result
    return result
