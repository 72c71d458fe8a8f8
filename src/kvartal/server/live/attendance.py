"""Keeping the store up to date on who is connected to this process, apart from the moves."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from kvartal.server.logs import log_store_failure
from kvartal.store.clock import BEAT_SECONDS, Clock
from kvartal.store.games import GameStore
from kvartal.store.visits import Visit, Visits

# Those who come together are written together.
GATHER_SECONDS = 0.05
MOST_AT_ONCE = 20


class Attendance:
    def __init__(self, store: GameStore, clock: Clock, in_thread: Callable[..., Any]) -> None:
        self.visits = Visits(store)
        self._clock = clock
        self._in_thread = in_thread
        self._latest: dict[str, Visit] = {}
        self._untold: dict[str, Visit] = {}
        self._has_untold = asyncio.Event()

    def note(self, id: str, visit: Visit) -> None:
        if visit != self._latest.get(id, Visit()):
            self._latest[id] = self._untold[id] = visit
            self._has_untold.set()

    def forget(self, id: str) -> None:
        self._latest.pop(id, None)

    async def beat(self) -> list[str]:
        """Returns the games that have lost visitors along with another process."""
        if not await self._in_thread(self.visits.stay, self._clock.now()):
            self._untold.update(self._latest)
            self._has_untold.set()
        lost: list[str] = await self._in_thread(self.visits.sweep, self._clock.now())
        return lost

    async def leave(self) -> None:
        with suppress(SQLAlchemyError):
            await self._in_thread(self.visits.leave, self._clock.now())

    async def keep_telling(self) -> None:
        while await self._has_untold.wait():
            await asyncio.sleep(GATHER_SECONDS)
            self._has_untold.clear()
            while self._untold:
                some = {id: self._untold.pop(id) for id in list(self._untold)[:MOST_AT_ONCE]}
                try:
                    await self._in_thread(self.visits.tell, some)
                except SQLAlchemyError as error:
                    log_store_failure(error)
                    self._untold = {**some, **self._untold}
                    await asyncio.sleep(BEAT_SECONDS)
