"""The electronic bank unit. The ids in comments are those of docs/rules/bank-unit.md."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from kvartal.bank import digits
from kvartal.bank.ledger import Ledger, net, payment, reversal
from kvartal.schema.bank import Beep, Key, Payment

LARGEST_BALANCE = 99_999 * digits.M
LOUDEST = 3

# In milliseconds, so that many short waits add up exactly.
SLEEP_AFTER = 30_000
ERROR_SHOWN = 1_000
VOLUME_STEP = 1_000
RESET_AFTER = 3_000

Booking = Literal["unit", "undo", "reset"]


@dataclass
class Memory:
    """The unit is IDLE with no card; else READY, TYPING with an `entry`, or ARMED with `amount`."""

    card: int | None = None
    entry: str = ""
    amount: int | None = None
    undo: list[Payment] = field(default_factory=list)
    volume: int = LOUDEST
    sets_volume: bool = False
    asleep: bool = False
    held: Key | None = None
    # How long the key has been held, if holding it can still do something.
    held_for: int | None = None
    idle_for: int = 0
    error_for: int = 0


@dataclass
class Unit:
    """`cards` are those that it can read. `booked` is told of all money that it moves."""

    ledger: Ledger
    memory: Memory
    cards: list[int]
    starting_cash: int
    start_pay: int
    booked: Callable[[Booking, list[Payment]], None] = lambda _booking, _payments: None
    beeps: list[Beep] = field(default_factory=list)

    def display(self) -> str:
        memory = self.memory
        if memory.asleep:
            return ""
        if memory.error_for:
            return "Err"
        if memory.sets_volume:
            return str(memory.volume)
        if memory.card is None:
            return digits.shown(self.ledger.pool)
        if memory.amount is not None:
            return digits.shown(memory.amount)
        return memory.entry or digits.shown(self.ledger.cash[memory.card - 1])

    def insert(self, card: int, upside_down: bool) -> None:
        self._note_input()
        memory = self.memory
        if memory.card is None and not upside_down and card in self.cards:
            memory.card = card
            memory.asleep = memory.sets_volume = False
            memory.held_for = None
            self._beep("short")

    def remove(self) -> None:
        self._note_input()
        self._clear_entry()
        self.memory.card = None
        self.memory.undo = []

    def down(self, key: Key) -> None:
        self._note_input()
        memory = self.memory
        if memory.sets_volume:
            return
        memory.held, memory.held_for = key, None
        if memory.asleep:
            memory.asleep = False
        elif memory.card is not None:
            self._press(key, memory.card - 1)
        elif key in (".", "C"):
            memory.held_for = 0

    def up(self, key: Key) -> None:
        memory = self.memory
        if memory.held == key:
            memory.held = memory.held_for = None
            memory.sets_volume = False
            memory.idle_for = 0

    def wait(self, milliseconds: int) -> None:
        while (step := self.next_change()) is not None and step <= milliseconds:
            self._pass(step)
            milliseconds -= step
        self._pass(milliseconds)

    def next_change(self) -> int | None:
        """The milliseconds until something happens by itself."""
        memory = self.memory
        waits = [memory.error_for] if memory.error_for else []
        if memory.held_for is not None and memory.held == "C":
            waits.append(RESET_AFTER - memory.held_for)
        elif memory.held_for is not None:
            waits.append(VOLUME_STEP - memory.held_for)
        elif memory.held is None and not memory.asleep:
            waits.append(SLEEP_AFTER - memory.idle_for)
        return min(waits, default=None)

    def _pass(self, milliseconds: int) -> None:
        memory = self.memory
        memory.error_for = max(0, memory.error_for - milliseconds)
        if memory.held_for is not None:
            memory.held_for += milliseconds
            if memory.held == "C" and memory.held_for == RESET_AFTER:
                self._reset()
            elif memory.held == "." and memory.held_for == VOLUME_STEP:
                self._step_volume()
        elif memory.held is None and not memory.asleep:
            memory.idle_for += milliseconds
            if memory.idle_for == SLEEP_AFTER:
                memory.asleep = True
                self._clear_entry()

    def _step_volume(self) -> None:
        """The first second shows the level, and each further one steps it down (U19)."""
        memory = self.memory
        if memory.sets_volume:
            memory.volume = (memory.volume - 1) % (LOUDEST + 1)
            self._beep("short")
        memory.sets_volume, memory.held_for = True, 0

    def _reset(self) -> None:
        self.memory.held_for = None
        payments = [payment("pool", None, self.ledger.pool)]
        for seat in (card - 1 for card in self.cards):
            excess = self.ledger.cash[seat] - self.starting_cash
            payments += [payment(seat, None, excess), payment(None, seat, -excess)]
        payments = [{**one, "reason": "reset"} for one in payments if one["amount"] > 0]
        self._book("reset", payments, "long")

    def _press(self, key: Key, seat: int) -> None:
        memory = self.memory
        if key == "C" and (memory.entry or memory.amount):
            self._clear_entry()
            self._beep("short")
        elif memory.amount is not None:
            self._press_armed(key, seat, memory.amount)
        elif key.isdigit() or key == ".":
            self._type(key)
        elif memory.entry:
            self._end_entry(key)
        else:
            self._press_ready(key, seat)

    def _type(self, key: Key) -> None:
        entry = digits.with_key(self.memory.entry, key)
        if entry is not None:
            self.memory.entry = entry
            self._beep("short")

    def _end_entry(self, key: Key) -> None:
        memory = self.memory
        if key in ("K", "M"):
            memory.amount, memory.entry = digits.keyed_amount(memory.entry, key), ""
        if memory.amount is None:
            self._error()
        else:
            self._beep("short")

    def _press_armed(self, key: Key, seat: int, amount: int) -> None:
        if key not in ("IN", "BANK", "PLAYER"):
            self._error()
            return
        self._clear_entry()
        if key == "IN":
            self._transact(payment(None, seat, amount))
        else:
            self._transact(payment(seat, "pool" if key == "PLAYER" else None, amount))

    def _press_ready(self, key: Key, seat: int) -> None:
        memory = self.memory
        if key == "START":
            self._transact({**payment(None, seat, self.start_pay), "reason": "start"})
        elif key == "IN" and self.ledger.pool:
            self._transact(payment("pool", seat, self.ledger.pool))
        elif key == "C" and memory.undo:
            payments, memory.undo = reversal(memory.undo), []
            self._book("undo", payments, "double")
        else:
            self._error()

    def _transact(self, one: Payment) -> None:
        changes = {account: change for account, change in net([one]).items() if account is not None}
        balances = [self.ledger.balance(account) + change for account, change in changes.items()]
        if all(0 <= balance <= LARGEST_BALANCE for balance in balances):
            self.memory.undo = [one]
            self._book("unit", [one], "double")
        else:
            self._error()

    def _book(self, booking: Booking, payments: list[Payment], beep: Beep) -> None:
        self.ledger.book(payments)
        self.booked(booking, payments)
        self._beep(beep)

    def _note_input(self) -> None:
        self.memory.idle_for = self.memory.error_for = 0

    def _clear_entry(self) -> None:
        self.memory.entry, self.memory.amount = "", None

    def _error(self) -> None:
        self.memory.error_for = ERROR_SHOWN
        self._beep("low")

    def _beep(self, beep: Beep) -> None:
        if self.memory.volume:
            self.beeps.append(beep)
