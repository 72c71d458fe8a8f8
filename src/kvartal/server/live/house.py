"""What all the rooms of one server process share."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Engine

from kvartal.server.live.attendance import Attendance
from kvartal.server.live.scribe import Scribe
from kvartal.store.clock import Clock
from kvartal.store.database import CONNECTIONS
from kvartal.store.games import GameStore

T = TypeVar("T")

# However many bots are playing, people's moves find a free thread.
UNASKED_AT_ONCE = 2
CLOSING_SECONDS = 10


class Threads(ThreadPoolExecutor):
    def run(self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self, work, *arguments)


class House:
    """Each kind of work has threads of its own, so that none waits behind another."""

    def __init__(self, engine: Engine, clock: Clock) -> None:
        self.store = GameStore(engine)
        self.clock = clock
        self.for_tables = Threads(CONNECTIONS, "table")
        self.for_upkeep = Threads(4, "upkeep")
        self.for_whole_records = Threads(1, "record")
        self.attendance = Attendance(self.store, clock, self.for_upkeep.run)
        self.scribe = Scribe(self.store, Threads(1, "scribe").run)
        self.unasked_turns = asyncio.Semaphore(UNASKED_AT_ONCE)
        self.is_closing = False
        # When each game that cannot go on was last tried.
        self.put_aside: dict[str, float] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """A task that is finished even if nobody waits for it."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def close(self) -> None:
        """What is being written is finished first."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=CLOSING_SECONDS)
        await self.attendance.leave()
        for threads in (self.for_tables, self.for_upkeep, self.for_whole_records):
            threads.shutdown(wait=False, cancel_futures=True)
        self.store.engine.dispose()
