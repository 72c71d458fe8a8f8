"""The tables that this process has in memory, and the work that goes on around them."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from kvartal.server import metrics
from kvartal.server.attendance import Attendance
from kvartal.server.listeners import BEAT, SILENCE_SECONDS
from kvartal.server.room import HEAD_START, Room
from kvartal.server.scribe import Scribe
from kvartal.server.table.tokens import require_id
from kvartal.store.clock import Clock
from kvartal.store.database import CONNECTIONS
from kvartal.store.games import GameStore

T = TypeVar("T")

IDLE_SECONDS = 60.0
# A game that cannot go on is tried this seldom.
ASIDE_SECONDS = 60.0
MOST_WOKEN = 100
# However many bots are playing, people's moves find a free thread.
UNASKED_AT_ONCE = 2
CLOSING_SECONDS = 10


class Rooms:
    def __init__(self, engine: Engine, clock: Clock) -> None:
        self.store = GameStore(engine)
        self.clock = clock
        self.attendance = Attendance(self.store, clock)
        self._unasked_turns = asyncio.Semaphore(UNASKED_AT_ONCE)
        self.is_closing = False
        self._rooms: dict[str, Room] = {}
        self._woken: set[str] = set()
        self._aside: dict[str, float] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._threads = ThreadPoolExecutor(CONNECTIONS, "table")
        self.scribe = Scribe(self.store, self.in_thread)

    def __getitem__(self, id: str) -> Room:
        if id not in self._rooms:
            require_id(id)
            self._rooms[id] = Room(self, id)
        room = self._rooms[id]
        room.used_at = self.clock.now()
        return room

    def __len__(self) -> int:
        return len(self._rooms)

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """A task that is finished even if nobody waits for it."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def in_thread(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, work)

    def wake(self, id: str) -> None:
        """Has the game's bot move or its deadline fall, if one is due."""

        async def act() -> None:
            async with self._unasked_turns:
                self._woken.discard(id)
                if not self.is_closing:
                    await self[id].act_unasked()

        if id not in self._woken:
            self._woken.add(id)
            self.start(act())

    def put_aside(self, id: str) -> None:
        self._aside[id] = self.clock.now()

    def hear(self, id: str | None) -> None:
        """`None` stands for every game."""
        for room in list(self._rooms.values()) if id is None else [self._rooms.get(id)]:
            if room is not None and not self.is_closing:
                room.hear_news()

    async def wake_overdue(self) -> None:
        """Stored deadlines are found here, so they fall whichever process set them."""
        now = self.clock.now()
        self._aside = {id: at for id, at in self._aside.items() if now - at < ASIDE_SECONDS}
        most = MOST_WOKEN + len(self._aside)
        for id in await asyncio.to_thread(self.store.due, now - HEAD_START, most):
            if id not in self._aside:
                self.wake(id)

    async def catch_up(self) -> None:
        """Finds what no news has told: what the command line did, or that a host is away."""
        watched = [room for room in self._rooms.values() if room.audience.listeners]
        for first in range(0, len(watched), MOST_WOKEN):
            some = watched[first : first + MOST_WOKEN]
            stored = await asyncio.to_thread(self.store.revisions, [room.id for room in some])
            for room in some:
                if not room.is_busy and room.is_behind(stored.get(room.id)):
                    room.look_again()

    def beat_sockets(self) -> None:
        silent_since = time.monotonic() - SILENCE_SECONDS
        for room in self._rooms.values():
            for listener in room.audience.listeners:
                if listener.sent_at < silent_since:
                    listener.send(BEAT)

    def forget_idle(self) -> None:
        now = self.clock.now()
        for room in list(self._rooms.values()):
            in_use = room.audience.listeners or room.is_busy
            if not in_use and now - room.used_at > IDLE_SECONDS:
                self._rooms.pop(room.id).close()
                self.attendance.forget(room.id)
        metrics.TABLES.set(len(self))

    async def close(self) -> None:
        """What is being written is finished first."""
        self.is_closing = True
        self.store.news.stop()
        for room in self._rooms.values():
            room.close()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=CLOSING_SECONDS)
        with suppress(SQLAlchemyError):
            await asyncio.to_thread(self.attendance.visits.leave, self.clock.now())
        self._threads.shutdown(wait=False, cancel_futures=True)
