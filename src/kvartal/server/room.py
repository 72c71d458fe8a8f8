"""A table that is in use: one change at a time, written before anyone is told."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from sqlalchemy.exc import SQLAlchemyError

from kvartal.errors import BadInput, IllegalAction
from kvartal.server import metrics
from kvartal.server.limits import SOCKETS_OF_A_HOLDER
from kvartal.server.listeners import Listener, Outgoing, Updates
from kvartal.server.logs import log, log_store_failure
from kvartal.server.refusals import Refused
from kvartal.server.table import unasked
from kvartal.server.table.presence import HOST_AWAY_SECONDS, Presence
from kvartal.server.table.table import Table
from kvartal.server.table.views import StateAtTable, state_of, table_view
from kvartal.store.failures import plain_cause
from kvartal.store.games import Conflict, Write
from kvartal.store.visits import Visit

if TYPE_CHECKING:
    from kvartal.server.rooms import Rooms

T = TypeVar("T")

# The process that wrote last gets this start on the others, so that they seldom race for a bot.
HEAD_START = 0.5
# A host who keeps asking is noted in the store no more often than this.
HOST_NOTE_SECONDS = 5.0


class Room:
    def __init__(self, rooms: "Rooms", id: str) -> None:
        self.rooms = rooms
        self.id = id
        self.listeners: list[Listener] = []
        self.used_at = rooms.clock.now()
        self.table: Table | None = None
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._wrote_last = True
        self._elsewhere: Visit | None = None
        self._is_outdated = True
        self._host_seen_at: float | None = None
        self._trouble = ""
        self._told: tuple[int | None, Presence] | None = None

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    async def do(self, work: Callable[[Table], T]) -> T:
        """Run `work` on the current table in a thread, store what it changed, and tell everyone."""
        # A request that is cancelled midway must not leave a stored move untold.
        return await asyncio.shield(self.rooms.start(self._do(work)))

    async def act_unasked(self) -> None:
        await self._do_quietly(unasked.act)

    def hear_news(self) -> None:
        """Another process has changed the table, or who is at it."""
        was_known, self._is_outdated = self._is_outdated, True
        if self.listeners and not was_known:
            self.look_again()

    def look_again(self) -> None:
        self.rooms.start(self._do_quietly(lambda table: None))

    async def listen(self, listener: Listener) -> None:
        def admit(table: Table) -> None:
            listener.identify(table)
            if not any(listener.holders):
                raise Refused("wrong_token")
            others = [other for other in self.listeners if other is not listener]
            for holder in filter(None, listener.holders):
                if sum(holder in other.holders for other in others) >= SOCKETS_OF_A_HOLDER:
                    raise Refused("too_many_requests", "Too many sockets are open with that token.")
            self.listeners = [*others, listener]

        try:
            await self.do(admit)
        except BaseException:
            self.leave(listener)
            raise

    def leave(self, listener: Listener) -> None:
        async def forget() -> None:
            async with self._lock:
                if listener not in self.listeners:
                    return
                self.listeners = [other for other in self.listeners if other is not listener]
                if listener.is_host:
                    self._host_seen_at = self.rooms.clock.now()
                self.rooms.attendance.note(self.id, self.visit())
            if self.listeners:
                self.look_again()

        self.rooms.start(forget())

    def see_host(self) -> None:
        now = self.rooms.clock.now()
        if self._host_seen_at is None or now - self._host_seen_at > HOST_NOTE_SECONDS:
            self._host_seen_at = now

    def close(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        for listener in self.listeners:
            listener.send(None)

    def visit(self) -> Visit:
        """Those who are connected to this process."""
        seats = frozenset(seat for listener in self.listeners for seat in listener.seats)
        return Visit(seats, any(each.is_host for each in self.listeners), self._host_seen_at)

    def presence(self) -> Presence:
        here, elsewhere = self.visit(), self._elsewhere or Visit()
        seen_at = max(here.host_seen_at or 0, elsewhere.host_seen_at or 0)
        is_long_ago = self.rooms.clock.now() - seen_at >= HOST_AWAY_SECONDS
        has_host = here.has_host or elsewhere.has_host
        return Presence(here.seats | elsewhere.seats, is_long_ago and not has_host)

    def has_untold(self, revision: int | None) -> bool:
        """Whether the listeners lack that revision, or that the host has been away for long."""
        return self._told != (revision, self.presence())

    def state_for(self, table: Table, token: str) -> StateAtTable:
        holder = table.holder(token)
        if holder.role == "host":
            self.see_host()
        return {**state_of(table, holder.seat), "table": table_view(table, self.presence())}

    async def _do_quietly(self, work: Callable[[Table], None]) -> None:
        try:
            await self.do(work)
        except Refused as refusal:
            if refusal.code in ("no_such_game", "damaged_game"):
                self.close()
        except Exception as error:
            self._report(error)
            self.rooms.put_aside(self.id)

    def _report(self, error: Exception) -> None:
        """The heartbeat tries again and again, so each trouble is logged once."""
        if str(error) != self._trouble:
            fault = None if isinstance(error, Refused) else error
            log.error("Game %s: %s", self.id, error, exc_info=fault, extra={"game": self.id})
        self._trouble = str(error)

    async def _do(self, work: Callable[[Table], T]) -> T:
        async with self._lock:
            self.used_at = self.rooms.clock.now()
            try:
                result, outgoing = await self.rooms.in_thread(lambda: self._work(work))
            except Refused as refusal:
                if refusal.code == "damaged_game":
                    self._report(refusal)
                    self.rooms.put_aside(self.id)
                raise
            for listener, update in outgoing:
                listener.send(update)
            self.rooms.attendance.note(self.id, self.visit())
            self._set_timer()
        return result

    def _work(self, work: Callable[[Table], T]) -> tuple[T, Outgoing]:
        while True:
            try:
                table = self._current_table()
                result = work(table)
                if not table.is_changed():
                    return result, self._outgoing(table, Write())
                written, self._wrote_last = table.commit(), True
                break
            except Conflict:
                self.table = None
            except SQLAlchemyError as error:
                self.table = None
                log_store_failure(error)
                raise Refused("store_unavailable", plain_cause(error)) from error
            except BaseException as error:
                # A refusal changes nothing; after anything else, trust only the store.
                refused = isinstance(error, Refused | IllegalAction | BadInput)
                if not refused or (self.table is not None and self.table.is_changed()):
                    self.table = None
                raise
        metrics.MOVES.inc(len(written.entries))
        try:
            return result, self._outgoing(table, written)
        except (SQLAlchemyError, Refused):
            # The change is on disk, so it must not be reported as refused. Listeners reconnect.
            return result, [(listener, None) for listener in self.listeners]

    def _current_table(self) -> Table:
        """Another process, or the command line, may have written since."""
        store, known = self.rooms.store, self.table
        if self._is_outdated or self._elsewhere is None:
            # Cleared first, so that news that comes during the reading is not lost.
            self._is_outdated, self._elsewhere = False, None
            self._elsewhere = self.rooms.attendance.visits.elsewhere(self.id)
        if known is None or store.revision(self.id) != known.revision:
            self.table, self._wrote_last = None, known is None
            self.table = known = Table.read(store, self.rooms.clock, self.id)
        return known

    def _set_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        due = None if self.table is None else self.table.due_at()
        if due is not None and not self.rooms.is_closing:
            wait = max(0, due - self.rooms.clock.now()) + (0 if self._wrote_last else HEAD_START)
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(wait, self.rooms.wake, self.id)

    def _outgoing(self, table: Table, written: Write) -> Outgoing:
        for listener in self.listeners:
            listener.identify(table)
        presence = self.presence()
        is_news = self._told != (table.revision, presence)
        waiting = [each for each in self.listeners if is_news or each.revision is None]
        outgoing = Updates(table, presence, written).for_all(waiting)
        self._told = (table.revision, presence)
        return outgoing
