"""The figures of many games. They are exact, so the order of adding them never matters."""

from collections import Counter
from math import ceil, floor, lcm, sqrt

from kvartal.simulation.loop import Outcome


class Tally:
    """Its size does not grow with the number of games."""

    def __init__(self, players: int) -> None:
        self.games = 0
        self.finished = 0
        self.turns = 0
        self.rounds: Counter[int] = Counter()
        # A win is this many points, which any number of winners can share evenly.
        self._win = lcm(*range(1, players + 1))
        self._by_bot = [0] * players
        self._by_turn_order = [0] * players

    def add(self, outcome: Outcome, seating: list[int]) -> None:
        """`seating` has, for each seat, its bot's place in the list of bots."""
        self.games += 1
        self.finished += outcome.finished
        self.turns += outcome.turns
        self.rounds[outcome.rounds] += 1
        points = self._win // len(outcome.winners)
        for seat in outcome.winners:
            self._by_bot[seating[seat]] += points
            self._by_turn_order[(seat - outcome.first) % len(seating)] += points

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.finished += other.finished
        self.turns += other.turns
        self.rounds += other.rounds
        for place in range(len(self._by_bot)):
            self._by_bot[place] += other._by_bot[place]
            self._by_turn_order[place] += other._by_turn_order[place]

    @property
    def wins(self) -> list[float]:
        return [points / self._win for points in self._by_bot]

    @property
    def wins_by_turn_order(self) -> list[float]:
        return [points / self._win for points in self._by_turn_order]

    @property
    def median_rounds(self) -> float:
        return (self._rounds_at((self.games - 1) // 2) + self._rounds_at(self.games // 2)) / 2

    def median_between(self, errors: float) -> list[int | None]:
        """The lengths so many standard errors from the middle rank; None beyond the last game."""
        middle, reach = self.games / 2, errors * sqrt(self.games) / 2
        ranks = floor(middle - reach) - 1, ceil(middle + reach)
        return [self._rounds_at(rank) if 0 <= rank < self.games else None for rank in ranks]

    def _rounds_at(self, rank: int) -> int:
        for rounds in sorted(self.rounds):
            rank -= self.rounds[rounds]
            if rank < 0:
                return rounds
        raise ValueError("no games have been played")
