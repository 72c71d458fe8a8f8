"""What a process hands back."""

from collections.abc import Callable
from dataclasses import dataclass, field

from kvartal.simulation.rows import Row
from kvartal.simulation.tally import Tally


@dataclass
class Batch:
    """Games in a row. If a user's bot failed, `fault` says how, and the batch ends before it."""

    tally: Tally
    compiled: bool
    rows: list[Row] = field(default_factory=list)
    # The JSON of each game, by its number.
    records: dict[int, str] = field(default_factory=dict)
    seconds: float = 0
    fault: str | None = None


# Plays the games with these numbers, with or without their rows. It can be pickled.
Play = Callable[[range, bool], Batch]
