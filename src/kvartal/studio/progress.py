"""How a long job says how far it has come."""

from collections.abc import Callable

# Called with the part done, from 0 to 1.
Progress = Callable[[float], None]


def no_progress(_done: float) -> None:
    pass
