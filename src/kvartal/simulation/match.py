"""A number of games between the same bots."""

import json
import time
from collections.abc import Mapping, Sequence
from typing import Any

from kvartal.editions.reading import Edition
from kvartal.errors import BadInput
from kvartal.mechanics.game import BoardGame
from kvartal.simulation import loop
from kvartal.simulation.batch import Batch
from kvartal.simulation.rows import row_of
from kvartal.simulation.seating import Entrant, entrants_of, seated
from kvartal.simulation.tally import Tally
from kvartal.simulation.terms import Terms, seats_allowed
from kvartal.simulation.user_bots import BotFault, Maker, hosting, play_out
from kvartal.simulation.workers import batches, local_workers


def is_compiled() -> bool:
    return not loop.__file__.endswith(".py")


class Match:
    """A game depends on the seed and its number alone, so any process can play any of them."""

    def __init__(
        self,
        edition: Edition,
        bots: Sequence[str | Maker],
        seed: int,
        options: Mapping[str, Any] | None = None,
        max_rounds: int = 300,
        position: Mapping[str, Any] | None = None,
        keeps_records: bool = False,
    ) -> None:
        self.entrants = entrants_of(bots)
        fewest, most = seats_allowed(edition, options)
        if not fewest <= len(bots) <= most:
            raise BadInput(f"bots: expected {fewest} to {most} names, got {len(bots)}")
        self.has_users_bots = any(entrant.make is not None for entrant in self.entrants)
        self.seed = seed
        self.terms = Terms(edition, len(bots), options, max_rounds, position)
        self.setup = self.terms.setup
        self.keeps_records = keeps_records
        self._arguments = (edition, list(bots), seed, options, max_rounds, position, keeps_records)

    def __reduce__(self) -> tuple[Any, ...]:
        """A compiled board cannot be pickled, so another process makes its own."""
        return Match, self._arguments

    def seating(self, number: int) -> list[int]:
        """For each seat, its bot's place in the list. The bots move one seat on with each game."""
        count = len(self.entrants)
        return [(seat - number) % count for seat in range(count)]

    def play(self, numbers: range, rows: bool = False) -> Batch:
        started = time.perf_counter()
        batch = Batch(Tally(len(self.entrants)), is_compiled())
        is_plain = not (self.has_users_bots or self.keeps_records or self.terms.given is not None)
        for number in numbers:
            seating = self.seating(number)
            entrants, seed = [self.entrants[place] for place in seating], f"{self.seed}/{number}"
            if is_plain:
                game = self.setup.blank()
                outcome = loop.play(game, [one.name for one in entrants], seed, self.terms.rounds)
            else:
                try:
                    game, outcome = self._referee(entrants, seed, number, batch)
                except BotFault as fault:
                    batch.fault = str(fault)
                    break
            if self.terms.ends_on_time:
                outcome.finished = True
            batch.tally.add(outcome, seating)
            if rows:
                batch.rows.append(row_of(self.seed, number, game, outcome, seating))
        batch.seconds = time.perf_counter() - started
        return batch

    def _referee(
        self, entrants: list[Entrant], seed: str, number: int, batch: Batch
    ) -> tuple[BoardGame, loop.Outcome]:
        with hosting(seed):
            referee, guests = seated(self.terms, entrants, seed, self.keeps_records)
            play_out(referee, guests)
        if self.keeps_records:
            batch.records[number] = json.dumps(referee.play.record(), separators=(",", ":"))
        return referee.game, referee.outcome()

    def run(self, games: int, jobs: int = 1) -> Tally:
        total = Tally(len(self.entrants))
        with local_workers(self.play, min(jobs, games)) as workers:
            for batch in batches(workers, range(games)):
                if batch.fault is not None:
                    raise BotFault(batch.fault)
                total.merge(batch.tally)
        return total
