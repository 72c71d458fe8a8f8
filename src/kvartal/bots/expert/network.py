"""A small network that scores one player. The scores of all give their chances of winning.

It uses only arithmetic that every machine rounds alike, so a seed gives the same game anywhere.
"""

from math import sqrt
from typing import final


@final
class Network:
    """Each row is one hidden unit: a weight for each input, its bias, and its own weight."""

    def __init__(self, rows: list[list[float]]) -> None:
        self.rows = rows

    def score(self, inputs: list[float]) -> float:
        count = len(inputs)
        score = 0.0
        for row in self.rows:
            level = row[count]
            for place in range(count):
                level += row[place] * inputs[place]
            score += row[count + 1] * (level + sqrt(level * level + 1.0))
        return score

    def chances(self, players: list[list[float]]) -> list[float]:
        scores = [self.score(inputs) for inputs in players]
        best = max(scores)
        weights = [_exp(score - best) for score in scores]
        total = 0.0
        for weight in weights:
            total += weight
        return [weight / total for weight in weights]


def _exp(power: float) -> float:
    """Close to `math.exp` at and below zero, whose last digits depend on the C library."""
    result = 1.0 / (1.0 - power / 1024.0)
    for _ in range(10):
        result *= result
    return result
