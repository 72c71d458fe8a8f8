"""The actions on each deed, made once, since bots take them by the million."""

from functools import cache
from typing import final

from kvartal.schema.actions import Action


@final
class DeedActions:
    """Each list is by square."""

    def __init__(self, size: int) -> None:
        self.build: list[Action] = [{"type": "build", "square": at} for at in range(size)]
        self.sell: list[Action] = [{"type": "sell_building", "square": at} for at in range(size)]
        self.mortgage: list[Action] = [{"type": "mortgage", "square": at} for at in range(size)]
        self.lift: list[Action] = [{"type": "lift", "square": at} for at in range(size)]


@cache
def deed_actions(size: int) -> DeedActions:
    return DeedActions(size)
