"""The bank unit as Python programs use it."""

import math
from typing import cast, get_args

from kvartal.bank.digits import M
from kvartal.bank.ledger import Ledger
from kvartal.bank.unit import Memory, Unit
from kvartal.errors import BadInput
from kvartal.schema.bank import Key

CARDS = [1, 2, 3, 4]
STARTING_CASH = 15 * M
START_PAY = 2 * M
LONGEST_WAIT = 10**6


class BankUnit:
    """A unit with power on, and four cards of 15M each. Time passes only in `wait`."""

    def __init__(self) -> None:
        ledger = Ledger([STARTING_CASH] * len(CARDS))
        self._unit = Unit(ledger, Memory(), CARDS, STARTING_CASH, START_PAY)

    @property
    def display(self) -> str:
        """The text on the display, without the card number. Empty when asleep."""
        return self._unit.display()

    @property
    def card(self) -> int | None:
        """The card that is inserted and read."""
        return self._unit.memory.card

    @property
    def pool(self) -> int:
        return self._unit.ledger.pool

    @property
    def volume(self) -> int:
        return self._unit.memory.volume

    @property
    def beeps(self) -> list[str]:
        """Every beep sounded so far: "short", "double", "long" or "low"."""
        return list(self._unit.beeps)

    def balance(self, card: int) -> int:
        return self._unit.ledger.cash[_card(card) - 1]

    def insert(self, card: int, upside_down: bool = False) -> None:
        self._unit.insert(_card(card), upside_down)

    def remove(self) -> None:
        self._unit.remove()

    def press(self, key: str) -> None:
        self.down(key)
        self.up(key)

    def down(self, key: str) -> None:
        self._unit.down(_key(key))

    def up(self, key: str) -> None:
        self._unit.up(_key(key))

    def wait(self, seconds: float) -> None:
        if not isinstance(seconds, int | float) or math.isnan(seconds) or seconds < 0:
            raise BadInput(f"seconds: expected a number from 0 up, got {seconds!r}")
        self._unit.wait(round(min(seconds, LONGEST_WAIT) * 1000))


def _card(card: int) -> int:
    if type(card) is not int or card not in CARDS:
        raise BadInput(f"card: expected 1 to {len(CARDS)}, got {card!r}")
    return card


def _key(key: str) -> Key:
    if key not in get_args(Key):
        raise BadInput(f"key: expected one of {' '.join(get_args(Key))}, got {key!r}")
    return cast(Key, key)
