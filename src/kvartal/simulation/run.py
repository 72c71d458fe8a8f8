"""One simulation from its arguments to its results, for the command and for Python alike."""

import os
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from kvartal.editions.reading import load_edition
from kvartal.engine.copying import plain
from kvartal.errors import BadInput
from kvartal.simulation.cluster import cluster_workers
from kvartal.simulation.estimates import LIKELY, share
from kvartal.simulation.files import RecordFolder, read_position
from kvartal.simulation.interrupts import uninterrupted
from kvartal.simulation.match import Match, is_compiled
from kvartal.simulation.rows import RowFile, check_rows_path
from kvartal.simulation.tally import Tally
from kvartal.simulation.terms import whole
from kvartal.simulation.user_bots import BotFault, Maker
from kvartal.simulation.workers import batches, local_workers

Place = str | os.PathLike[str]


class Run:
    """What has been played so far outlives whatever stops the play."""

    def __init__(
        self,
        edition: Place,
        bots: str | Sequence[str | Maker],
        *,
        games: int,
        seed: int | None,
        first_game: int,
        options: Mapping[str, Any] | None,
        max_rounds: int,
        position: Place | Mapping[str, Any] | None,
        rows: Place | None,
        records: Place | None,
    ) -> None:
        first = whole("first_game", first_game, 0)
        self.numbers = range(first, first + whole("games", games, 1))
        self._rows = None if rows is None else Path(rows)
        if self._rows is not None:
            check_rows_path(self._rows)
        self._records = None if records is None else Path(records)
        self._edition, self._max_rounds = edition, plain(max_rounds)
        if isinstance(position, str | os.PathLike):
            position = read_position(Path(position))
        self.match = Match(
            load_edition(edition),
            _listed(bots),
            secrets.randbelow(10**9) if seed is None else _checked_seed(seed),
            options,
            max_rounds,
            position,
            records is not None,
        )
        self.tally = Tally(len(self.match.entrants))
        self.seconds = 0.0
        self.compiled = is_compiled()

    def play(
        self,
        jobs: int,
        scheduler: str | None,
        say: Callable[[str], None],
        show_count: Callable[[int], None] = lambda games: None,
    ) -> None:
        jobs, match = whole("jobs", jobs, 1), self.match
        if scheduler is not None and jobs != 1:
            raise BadInput("jobs: expected jobs or a scheduler, not both")
        with ExitStack() as stack:
            workers = stack.enter_context(
                local_workers(match.play, min(jobs, len(self.numbers)))
                if scheduler is None
                else cluster_workers(match, scheduler, say)
            )
            folder = None if self._records is None else RecordFolder(self._records, match.seed)
            file = None if self._rows is None else stack.enter_context(closing(RowFile(self._rows)))
            started = time.perf_counter()
            for batch in batches(workers, self.numbers, file is not None):
                with uninterrupted():
                    # On a cluster it is the workers' engine that counts.
                    self.compiled = batch.compiled and (self.compiled or not self.tally.games)
                    self.tally.merge(batch.tally)
                    self.seconds = time.perf_counter() - started
                    if file is not None:
                        file.write(batch.rows)
                    if folder is not None:
                        folder.write(batch.records)
                if batch.fault is not None:
                    number = self.numbers.start + self.tally.games
                    raise BotFault(batch.fault, f"That was game {number} of seed {match.seed}.")
                show_count(self.tally.games)

    def report(self) -> dict[str, Any]:
        match = self.match
        return {
            "edition": os.fspath(self._edition),
            "bots": [entrant.name for entrant in match.entrants],
            "options": dict(match.setup.options),
            "position": match.terms.given,
            "seed": match.seed,
            "first_game": self.numbers.start,
            "max_rounds": self._max_rounds,
            "timed_rounds": match.terms.timed_rounds,
            "complete": self.tally.games == len(self.numbers),
            "seconds": self.seconds,
            "compiled": self.compiled,
            **figures(self.tally),
        }


def _listed(bots: object) -> list[str | Maker]:
    if isinstance(bots, str):
        return [name.strip() for name in bots.split(",")]
    listed = plain(bots)
    if not isinstance(listed, list):
        raise BadInput(f"bots: expected a list with a bot for each player, got {bots!r:.60}")
    return listed


def _checked_seed(seed: object) -> int:
    number = plain(seed)
    if type(number) is not int:
        raise BadInput(f"seed: expected a whole number, got {seed!r:.40}")
    return number


def figures(tally: Tally) -> dict[str, Any]:
    def between(hits: float) -> list[float]:
        estimate = share(hits, tally.games)
        return [round(estimate.low, 6), round(estimate.high, 6)]

    return {
        "games": tally.games,
        "finished": tally.finished,
        "turns": tally.turns,
        "median_rounds": tally.median_rounds if tally.games else None,
        "wins": tally.wins,
        "wins_by_turn_order": tally.wins_by_turn_order,
        "intervals": {
            "confidence": 0.95,
            "finished": between(tally.finished),
            "median_rounds": list(tally.median_between(LIKELY)),
            "wins": [between(wins) for wins in tally.wins],
            "wins_by_turn_order": [between(wins) for wins in tally.wins_by_turn_order],
        },
    }
