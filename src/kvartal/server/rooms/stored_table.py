"""Keeping a table in step with the store. This is the one way that anything is committed."""

import asyncio
from time import monotonic
from typing import Any

from kvartal.errors import Refused
from kvartal.server import metrics
from kvartal.server.rooms.recent_past import RECENT_ENTRIES, RecentPast, Wanted
from kvartal.server.rooms.shared import Shared
from kvartal.store.database import LOCK_WAIT_SECONDS
from kvartal.store.failures import LOCKED, Conflict
from kvartal.store.games import Stored
from kvartal.store.past import open_table
from kvartal.table.rows import Write
from kvartal.table.table import Command, Table

RETRY_SECONDS = 0.02


class StoredTable:
    """`table` may lag behind the store. What it answers holds once the store has agreed."""

    def __init__(self, shared: Shared, id: str) -> None:
        self.table: Table | None = None
        self.past = RecentPast(shared.store, id)
        self.may_lag = True
        self.wrote_last = True
        self._shared = shared
        self._id = id

    async def carry_out(self, token: str, command: Command) -> Any:
        """Returns the reply once the command's write is on disk, or the table is found current."""
        gives_up_at, is_current = monotonic() + LOCK_WAIT_SECONDS, False
        while True:
            if self.may_lag:
                await self._catch_up()
                is_current = True
            assert self.table is not None
            self.table.downtime = self._shared.clock.downtime
            try:
                outcome = self.table.handle(token, command, self._shared.clock.now())
            except Wanted as wanted:
                await self._shared.reading.run(wanted.fetch)
                continue
            except Refused:
                if is_current or not await self._catch_up():
                    raise
            else:
                if outcome.write is None:
                    if is_current or not await self._catch_up():
                        return outcome.reply
                elif await self._commit(self.table, outcome.write):
                    return outcome.reply
                elif monotonic() > gives_up_at:
                    raise Refused("store_unavailable", LOCKED)
                elif not await self._catch_up():
                    await asyncio.sleep(RETRY_SECONDS)
            is_current = True

    async def _commit(self, table: Table, write: Write) -> bool:
        try:
            await self._shared.commits.add(write)
        except Exception as error:
            table.roll_back()
            # A commit whose answer was lost may be on disk all the same.
            self.may_lag = True
            if isinstance(error, Conflict):
                return False
            raise
        table.stored(write)
        self.past.add_written(write)
        self.wrote_last = True
        metrics.MOVES.inc(len(write.entries))
        return True

    async def _catch_up(self) -> bool:
        """Whether another process, or the command line, had changed anything."""
        shared, table = self._shared, self.table
        # Cleared first, so that a notice that comes during the reading is not lost.
        self.may_lag = False
        try:
            glance = await shared.glances.add(self._id)
            if glance is None:
                raise Refused("no_such_game")
            had_lagged = table is None or table.row.revision != glance.revision
            if table is None:
                self.table = table = await shared.reading.run(self._open)
            elif had_lagged:
                stored = await shared.reading.run(self._read)
                table.load(stored.row)
                self.past.add_read(stored)
                self.wrote_last = False
        except Exception:
            self.may_lag = True
            raise
        before, table.listeners.elsewhere = table.listeners.elsewhere, glance.elsewhere
        return had_lagged or before != glance.elsewhere

    def _read(self) -> Stored:
        known = None if self.table is None else self.table.row
        return self._shared.store.read(self._id, known, RECENT_ENTRIES)

    def _open(self) -> Table:
        stored = self._read()
        self.past.add_read(stored)
        return open_table(self._shared.store, stored.row, self.past)
