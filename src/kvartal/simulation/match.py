"""A number of games between the same bots, on one process or several."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context
from signal import SIG_IGN, SIGINT, signal
from typing import Any

from kvartal.bots.roster import check_bot_name
from kvartal.editions.reading import Edition
from kvartal.editions.setups import Setup, most_players
from kvartal.errors import BadInput
from kvartal.simulation import loop
from kvartal.simulation.tally import Tally

LARGEST_BATCH = 500


def is_compiled() -> bool:
    return not loop.__file__.endswith(".py")


class Match:
    """A game depends on the seed and its number alone, so any process can play any of them."""

    def __init__(
        self,
        edition: Edition,
        bots: Sequence[str],
        seed: int,
        options: Mapping[str, Any] | None = None,
        max_rounds: int = 300,
    ) -> None:
        for name in bots:
            check_bot_name(name)
        most = most_players(edition, options or {})
        if not 2 <= len(bots) <= most:
            raise BadInput(f"bots: expected 2 to {most} names, got {len(bots)}")
        self.bots = list(bots)
        self.seed = seed
        self.max_rounds = max_rounds
        self.setup = Setup(edition, self.bots, options)

    def __reduce__(self) -> tuple[Any, ...]:
        """A compiled board cannot be pickled, so another process makes its own."""
        return Match, (
            self.setup.edition,
            self.bots,
            self.seed,
            self.setup.options,
            self.max_rounds,
        )

    def seating(self, number: int) -> list[int]:
        """For each seat, its bot's place in the list. The bots move one seat on with each game."""
        count = len(self.bots)
        return [(seat - number) % count for seat in range(count)]

    def play(self, numbers: range) -> Tally:
        tally = Tally(len(self.bots))
        for number in numbers:
            seating = self.seating(number)
            names = [self.bots[place] for place in seating]
            seed = f"{self.seed}/{number}"
            tally.add(loop.play(self.setup.blank(), names, seed, self.max_rounds), seating)
        return tally

    def run(self, games: int, jobs: int = 1) -> Tally:
        total = Tally(len(self.bots))
        for tally in self.batches(games, jobs):
            total.merge(tally)
        return total

    def batches(self, games: int, jobs: int) -> Iterator[Tally]:
        jobs = min(jobs, games)
        size = max(1, min(LARGEST_BATCH, games // (4 * jobs)))
        batches = (range(first, min(first + size, games)) for first in range(0, games, size))
        if jobs == 1:
            yield from map(self.play, batches)
            return
        # Spawning works alike on every system. Ctrl-C is for the parent to handle.
        with ProcessPoolExecutor(jobs, get_context("spawn"), signal, (SIGINT, SIG_IGN)) as pool:
            waiting: deque[Future[Tally]] = deque()
            for numbers in batches:
                waiting.append(pool.submit(self.play, numbers))
                if len(waiting) > 2 * jobs:
                    yield waiting.popleft().result()
            for future in waiting:
                yield future.result()
