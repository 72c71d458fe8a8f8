"""`kvartal.simulate`."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any


def simulate(
    edition: str | os.PathLike[str],
    bots: str | Sequence[str | Callable[[], Any]] = ("normal",) * 4,
    *,
    games: int = 1000,
    seed: int | None = None,
    first_game: int = 0,
    options: Mapping[str, Any] | None = None,
    max_rounds: int = 300,
    jobs: int = 1,
    scheduler: str | None = None,
    position: str | os.PathLike[str] | Mapping[str, Any] | None = None,
    rows: str | os.PathLike[str] | None = None,
    records: str | os.PathLike[str] | None = None,
) -> dict[str, Any]:
    """Play games between bots, and return what `kvartal simulate --json` prints."""
    # Only now, since a browser's Python has no processes to import.
    from kvartal.simulation.run import Run

    run = Run(
        edition,
        bots,
        games=games,
        seed=seed,
        first_game=first_game,
        options=options,
        max_rounds=max_rounds,
        position=position,
        rows=rows,
        records=records,
    )
    run.play(jobs, scheduler, lambda text: print(text, file=sys.stderr))
    return run.report()
