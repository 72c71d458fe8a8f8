"""A table that is in use: one change at a time, written before anyone is told."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from pydantic_core import to_json
from sqlalchemy.exc import SQLAlchemyError

from kvartal.errors import BadInput, IllegalAction
from kvartal.server.refusals import Refused
from kvartal.server.table import unasked
from kvartal.server.table.presence import HOST_AWAY_SECONDS, Presence
from kvartal.server.table.table import Table
from kvartal.server.table.tokens import Holder, holder_of
from kvartal.server.table.views import (
    Message,
    Move,
    State,
    StateAtTable,
    Update,
    state_of,
    table_view,
)
from kvartal.store.clock import Clock
from kvartal.store.games import Conflict, GameStore, Write

T = TypeVar("T")

log = logging.getLogger("kvartal")

MOVES_AT_FIRST = 300
MESSAGES_AT_FIRST = 100
# A listener this far behind has stopped reading, and is dropped. It catches up when it returns.
MOST_UNSENT = 200


@dataclass(eq=False)
class Listener:
    """A socket. `version` is the last that it was sent; `None` in its outbox closes it."""

    tokens: list[str]
    version: int | None
    is_new: bool = True
    outbox: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)


class Room:
    def __init__(self, store: GameStore, clock: Clock, id: str) -> None:
        self.store = store
        self.clock = clock
        self.id = id
        self.listeners: list[Listener] = []
        self.used_at = clock.now()
        self._table: Table | None = None
        self._lock = asyncio.Lock()
        self._timer: asyncio.Task[None] | None = None
        self._host_seen_at = clock.now()
        self._trouble = ""
        self._told: tuple[int | None, Presence] | None = None

    @property
    def is_idle(self) -> bool:
        return not self.listeners and not self._lock.locked()

    async def do(self, work: Callable[[Table], T]) -> T:
        """Run `work` on the current table in a thread, store what it changed, and tell everyone."""
        # A request that is cancelled midway must not leave a stored move untold.
        return await asyncio.shield(self._do(work))

    async def act_unasked(self) -> None:
        try:
            await self.do(unasked.act)
        except Exception as error:
            if isinstance(error, Refused) and error.code in ("no_such_game", "damaged_game"):
                self.close()
            # The heartbeat tries again every second, so each trouble is logged once.
            if str(error) != self._trouble:
                is_fault = not isinstance(error, Refused)
                log.warning("Game %s waits: %s", self.id, error, exc_info=is_fault)
            self._trouble = str(error)
        else:
            self._trouble = ""

    async def listen(self, listener: Listener) -> None:
        def admit(table: Table) -> None:
            if not any(self._holders(table, listener)):
                raise Refused("wrong_token")
            self.listeners = [*self.listeners, listener]

        try:
            await self.do(admit)
        except BaseException:
            await self._forget(listener)
            raise

    async def leave(self, listener: Listener) -> None:
        await self._forget(listener)
        await self.act_unasked()

    def see_host(self) -> None:
        self._host_seen_at = self.clock.now()

    def close(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        for listener in self.listeners:
            listener.outbox.put_nowait(None)

    def presence(self, table: Table) -> Presence:
        holders = [one for each in self.listeners for one in self._holders(table, each) if one]
        if any(holder.role == "host" for holder in holders):
            self.see_host()
        return Presence(
            frozenset(holder.seat for holder in holders if holder.seat is not None),
            self.clock.now() - self._host_seen_at >= HOST_AWAY_SECONDS,
        )

    def state_for(self, table: Table, token: str) -> StateAtTable:
        holder = table.holder(token)
        if holder.role == "host":
            self.see_host()
        return {**state_of(table, holder.seat), "table": table_view(table, self.presence(table))}

    async def _forget(self, listener: Listener) -> None:
        async with self._lock:
            if self._table is not None:
                # A host's absence counts from here.
                self.presence(self._table)
            self.listeners = [other for other in self.listeners if other is not listener]

    async def _do(self, work: Callable[[Table], T]) -> T:
        async with self._lock:
            self.used_at = self.clock.now()
            result, updates = await asyncio.to_thread(self._work, work)
            for listener, update in updates:
                behind = listener.outbox.qsize() >= MOST_UNSENT
                listener.outbox.put_nowait(None if behind else update)
            self._set_timer()
        return result

    def _work(self, work: Callable[[Table], T]) -> tuple[T, list[tuple[Listener, str | None]]]:
        while True:
            try:
                table = self._current_table()
                result = work(table)
                if not table.is_changed():
                    return result, self._updates(table, Write())
                written = table.commit()
                break
            except Conflict:
                self._table = None
            except SQLAlchemyError as error:
                self._table = None
                raise Refused("store_unavailable", f"({getattr(error, 'orig', '')})") from error
            except BaseException as error:
                # A refusal changes nothing; after anything else, trust only the store.
                refused = isinstance(error, Refused | IllegalAction | BadInput)
                if not refused or (self._table is not None and self._table.is_changed()):
                    self._table = None
                raise
        try:
            return result, self._updates(table, written)
        except (SQLAlchemyError, Refused):
            # The change is on disk, so it must not be reported as refused. Listeners reconnect.
            return result, [(listener, None) for listener in self.listeners]

    def _current_table(self) -> Table:
        """Another process, or the command line, may have written since."""
        if self._table is None or self.store.revision(self.id) != self._table.revision:
            self._table = None
            self._table = Table.read(self.store, self.clock, self.id)
        return self._table

    def _set_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        due = None if self._table is None else self._table.due_at()
        self._timer = None if due is None else asyncio.create_task(self._act_at(due))

    async def _act_at(self, due: float) -> None:
        await asyncio.sleep(due - self.clock.now())
        await self.act_unasked()

    def _holders(self, table: Table, listener: Listener) -> list[Holder | None]:
        return [holder_of(table.state, table.code, token) for token in listener.tokens]

    def _updates(self, table: Table, written: Write) -> list[tuple[Listener, str | None]]:
        presence = self.presence(table)
        is_news, self._told = self._told != (table.revision, presence), (table.revision, presence)
        listeners = [each for each in self.listeners if is_news or each.is_new]
        if not listeners:
            return []
        shared = table_view(table, presence)
        bank = table.bank.view() if table.state.bank and table.started else None
        states: dict[int | None, State] = {}
        updates: list[tuple[Listener, str | None]] = []
        for listener in listeners:
            holders = self._holders(table, listener)
            if not any(holders):
                updates.append((listener, None))
                continue
            held = sorted({one.seat for one in holders if one and one.seat is not None})
            seats: list[int | None] = list(held) or [None]
            for seat in seats:
                if seat not in states:
                    states[seat] = state_of(table, seat)
            update: Update = {
                "type": "update",
                "version": table.version,
                "holders": [{"role": h.role, "seat": h.seat} if h else None for h in holders],
                "states": [states[seat] for seat in seats],
                "table": shared,
                "bank": bank,
                "moves": [] if bank else _missed(table, written, listener.version),
                "messages": self._messages(written, listener),
            }
            listener.version, listener.is_new = table.version, False
            updates.append((listener, to_json(update).decode()))
        return updates

    def _messages(self, written: Write, listener: Listener) -> list[Message]:
        if listener.is_new:
            return self.store.messages(self.id, MESSAGES_AT_FIRST)
        return written.messages


def _missed(table: Table, written: Write, last_seen: int | None) -> list[Move]:
    first = max(0, table.version - MOVES_AT_FIRST) if last_seen is None else last_seen + 1
    if written.entries and written.entries[0][0] == first:
        entries = [entry for _, entry, _ in written.entries]
    else:
        entries = table.entries(first)
    return [
        {"version": version, "events": entry["events"]}
        for version, entry in enumerate(entries, first)
    ]
