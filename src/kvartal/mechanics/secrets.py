"""What a position holds that the players may not know. Dice and deck order are in `Chance`."""

from collections.abc import Callable
from typing import Any, final


@final
class Secret:
    """An attribute and saved field that advice and copies do without.

    A running game's record leaves it out, and also the `actions` of these types. With `own`, a
    seat's view has its own part of the secret under the name `shown_as`.
    """

    def __init__(
        self,
        field: str,
        actions: tuple[str, ...] = (),
        shown_as: str = "",
        own: Callable[[Any, int], object] | None = None,
    ) -> None:
        self.field = field
        self.actions = actions
        self.shown_as = shown_as
        self.own = own
