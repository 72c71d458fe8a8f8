"""What a user's bot must have. It is not in `bots`, since compiled classes allow no subclasses."""

from collections.abc import Mapping
from typing import Any, Protocol, runtime_checkable


@runtime_checkable
class Bot(Protocol):
    """A class that a simulation makes anew for each seat and game.

    In place of `choose` it may have `search(game, seat)`, which gets a copy of the game. It may
    also have `start(edition, seat)` and `observe(events)`.
    """

    def choose(self, view: dict[str, Any], legal: list[dict[str, Any]]) -> Mapping[str, Any]:
        """One of the legal actions, of which the first is the default, or a trade offer."""
