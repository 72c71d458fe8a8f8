"""Tuning an edition to a wished length.

The changes that shorten or lengthen a game are set out as a ladder, from the smallest to the
largest. Bisection finds the rung, and games that the search never saw give the result.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from math import ceil, inf, log
from statistics import median

from kvartal.editions.reading import Edition
from kvartal.errors import BadInput
from kvartal.simulation import estimates
from kvartal.simulation.census import Census
from kvartal.studio.balance import levers
from kvartal.studio.balance.assumptions import USUAL, Assumptions
from kvartal.studio.balance.games import Table, checked_players, is_compiled
from kvartal.studio.balance.lengths import length_of, minutes_of
from kvartal.studio.balance.levers import Factors
from kvartal.studio.balance.tuned import Tuned
from kvartal.studio.progress import Progress, no_progress

__all__ = ["Tuned", "tune"]

FEWEST_MINUTES, MOST_MINUTES = 1, 1440
# The search stops this near the wish, which leaves room for chance within the promised 15 %.
NEAR = 0.04
RUNG = log(1.07)
# For one trial. A trial ends sooner when it is clear which side of the wish it is on.
GAMES_INTERPRETED, GAMES_COMPILED = 400, 2000
WORK_A_GAME = 2500
BATCH = 20
# A lone square's rent as a part of its price: the usual, and the most that tuning goes to.
USUAL_RENT, HIGHEST_RENT = 0.2, 2.0
# The starting cash as a part of all the prices on the board.
USUAL_CASH = 0.25
# Factors for rents, cash and pay, from the usual figures on.
LONGER = [(1, 1, 1), (0.5, 1.2, 0.6), (0.3, 1.5, 0.3), (0.15, 2, 0.15), (0.1, 8, 0.05)]


def tune(
    edition: Edition,
    minutes: float,
    players: int | None = None,
    assumptions: Assumptions = USUAL,
    progress: Progress = no_progress,
    *,
    games: int | None = None,
) -> Tuned:
    """If the wish is out of reach, the result is the nearest edition found."""
    if type(minutes) not in (int, float) or not FEWEST_MINUTES <= minutes <= MOST_MINUTES:
        raise BadInput(f"minutes: expected {FEWEST_MINUTES} to {MOST_MINUTES}, got {minutes!r:.40}")
    players = checked_players(edition, players)
    games = games or (GAMES_COMPILED if is_compiled() else GAMES_INTERPRETED)
    progress(0)
    search = _Search(edition, minutes, players, assumptions, games, progress)
    tuned = search.run()
    length = length_of(search.play(tuned, "check"), players, assumptions)
    progress(1)
    return Tuned(tuned, edition, minutes, length)


@dataclass(frozen=True)
class _Trial:
    """`miss` is the logarithm of the median's ratio to the wish."""

    edition: Edition
    miss: float
    is_full: bool

    @property
    def is_near(self) -> bool:
        return self.is_full and abs(self.miss) <= NEAR


class _Search:
    def __init__(
        self,
        edition: Edition,
        wish: float,
        players: int,
        assumptions: Assumptions,
        games: int,
        progress: Progress,
    ) -> None:
        self.edition = edition
        self.wish = wish
        self.players = players
        self.assumptions = assumptions
        self.games = games
        self.progress = progress
        self.played = 0
        self.trials: list[_Trial] = []

    def run(self) -> Edition:
        first = self._try(Factors())
        if first.is_near:
            return self.edition
        ladder = list(_ladder(self.edition, shorter=first.miss > 0))
        if not self._bisect(ladder, first.miss > 0) and abs(self._nearest().miss) > 2 * NEAR:
            self._scout(ladder[-1].rents)
        return self._nearest().edition

    def _nearest(self) -> _Trial:
        """Of equals, the first, which is the edition as it was."""
        return min(self.trials, key=lambda trial: (not trial.is_near, abs(trial.miss)))

    def _bisect(self, ladder: list[Factors], shorter: bool) -> bool:
        """Whether the ladder reaches the wish."""
        low, high = 0, len(ladder)
        while high - low > 1:
            middle = (low + high) // 2
            trial = self._try(ladder[middle])
            if trial.is_near:
                return True
            low, high = (middle, high) if (trial.miss > 0) == shorter else (low, middle)
        return high < len(ladder)

    def _scout(self, rents: float) -> None:
        """Less money can also lengthen a game, since nobody builds. So other mixes are tried."""
        for cash, pay in product((1, 0.5, 2, 4), (1, 0.5, 0.2, 1.5)):
            if self._try(Factors(rents, cash, pay)).is_near:
                return

    def _try(self, factors: Factors) -> _Trial:
        edition = levers.pulled(self.edition, factors)
        for trial in self.trials:
            if trial.edition == edition:
                return trial
        games = self.play(edition, "search", settle=True)
        minutes = median(minutes_of(games, self.assumptions))
        miss = log(minutes / self.wish) if minutes < inf else inf
        self.trials.append(_Trial(edition, miss, not self._is_settled(games)))
        return self.trials[-1]

    def play(self, edition: Edition, seed: str, settle: bool = False) -> list[Census]:
        games: list[Census] = []
        work = 0
        for game in Table(edition, self.players).games(seed):
            games.append(game)
            work += game.work
            if len(games) % BATCH == 0:
                self.played += BATCH
                # Nobody knows how many trials are left, so this nears the end without reaching it.
                self.progress(1 - 0.5 ** (self.played / self.games / 1.5))
                if len(games) >= self.games or work >= self.games * WORK_A_GAME:
                    break
                if settle and self._is_settled(games):
                    break
        return games

    def _is_settled(self, games: list[Census]) -> bool:
        likely = estimates.median(minutes_of(games, self.assumptions), errors=2.5)
        return likely.low > self.wish * (1 + NEAR) or likely.high < self.wish * (1 - NEAR)


def _ladder(edition: Edition, shorter: bool) -> Iterator[Factors]:
    """Rents do the most. The pay at the start falls both ways, since that makes games end."""
    rent = levers.rent_to_price(edition) or USUAL_RENT
    if shorter:
        most = max(1, HIGHEST_RENT / rent)
        turns = [(max(1, most / 4), 1, 1), (most, 0.6, 0.5), (most, 0.2, 0.1)]
    else:
        usual = min(1, USUAL_RENT / rent)
        cash = max(1, USUAL_CASH / levers.cash_to_prices(edition))
        turns = [(usual * rents, cash * more, pay) for rents, more, pay in LONGER]
    yield Factors()
    for start, end in pairwise([(1, 1, 1), *turns]):
        ratios = [last / first for first, last in zip(start, end, strict=True)]
        rungs = ceil(max(abs(log(ratio)) for ratio in ratios) / RUNG)
        for rung in range(1, rungs + 1):
            moved = zip(start, ratios, strict=True)
            yield Factors(*(first * ratio ** (rung / rungs) for first, ratio in moved))
