"""The box as the bank knows it: its edition, with all that has been learned."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kvartal.mechanics.game import BoardGame
from kvartal.schema.bank import Value
from kvartal.schema.base import FEWEST_NAMES

# The series of the squares that wait for a company.
SPARE = "spare"

Raw = dict[str, Any]


@dataclass(frozen=True)
class Printed:
    """`raw` is an edition's data, and `blank` makes a game with its board, players and options."""

    raw: Raw
    blank: Callable[[], BoardGame]

    def value(self, figure: str) -> Value | None:
        """`None` while it is unknown. Raises `LookupError` if the box has no such figure."""
        holder, key = place_in(self.raw, figure)
        return None if figure in self.raw.get("unknown", ()) else holder[key]

    def is_copied(self, square: int) -> bool:
        return f"squares.{square}.price" not in self.raw.get("unknown", ())


def place_in(raw: Raw, figure: str) -> tuple[Any, Any]:
    """The table or list that holds the figure, and its key there."""
    *way, last = (int(part) if part.isdecimal() else part for part in figure.split("."))
    holder: Any = raw
    for key in way:
        holder = holder[key]
        if not isinstance(holder, dict | list):
            raise LookupError(figure)
    return holder, last


def missing_from(raw: Raw) -> list[str]:
    """The unknown figures, but for those of spare squares."""
    spare = [f"squares.{n}." for n, it in enumerate(raw["squares"]) if it.get("set") == SPARE]
    return [figure for figure in raw.get("unknown", ()) if not figure.startswith(tuple(spare))]


def is_complete(raw: Raw) -> bool:
    """Whether the box can be made into an edition that is played on the screen."""
    members = sum(square.get("set", SPARE) != SPARE for square in raw["squares"])
    return not raw.get("unknown") or (members >= FEWEST_NAMES and not missing_from(raw))
