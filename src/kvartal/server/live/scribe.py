"""Writing the moves of many tables in one transaction, which costs little more than one move."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic

from kvartal.store.games import GameStore, Write

# The least time between two transactions. A quiet server writes each move at once.
GATHER_SECONDS = 0.012


class Scribe:
    def __init__(
        self, store: GameStore, in_thread: Callable[[Callable[[], None]], Awaitable[None]]
    ) -> None:
        self._store = store
        self._in_thread = in_thread
        self._gathered: dict[str, Write] = {}
        self._next: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()
        self._began_at = 0.0

    async def commit(self, id: str, write: Write) -> None:
        """Returns once it is on disk. If any write in its company fails, all do."""
        self._gathered[id] = write
        if self._next is None:
            self._next = asyncio.create_task(self._write())
        await self._next

    async def _write(self) -> None:
        async with self._turn:
            await asyncio.sleep(self._began_at + GATHER_SECONDS - monotonic())
            writes, self._gathered, self._next = self._gathered, {}, None
            self._began_at = monotonic()
            await self._in_thread(lambda: self._store.commit(writes, is_patient=False))
