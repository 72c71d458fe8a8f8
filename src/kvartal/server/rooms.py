"""The tables that this process has in memory, and its heartbeat."""

import asyncio
import logging

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from kvartal.server.room import Room
from kvartal.server.table.tokens import require_id
from kvartal.store.clock import BEAT_SECONDS, Clock
from kvartal.store.games import GameStore

log = logging.getLogger("kvartal")

IDLE_SECONDS = 60.0
# A room with listeners is looked at this often, in case something outside has changed its table.
CHECK_SECONDS = 5.0


class Rooms:
    def __init__(self, engine: Engine, clock: Clock) -> None:
        self.store = GameStore(engine)
        self.clock = clock
        self.clock.beat()
        self._rooms: dict[str, Room] = {}

    def __getitem__(self, id: str) -> Room:
        if id not in self._rooms:
            require_id(id)
            self._rooms[id] = Room(self.store, self.clock, id)
        room = self._rooms[id]
        room.used_at = self.clock.now()
        return room

    async def keep_time(self) -> None:
        """Stored deadlines are found here, so they fire whichever process set them."""
        while True:
            try:
                await asyncio.to_thread(self.clock.beat)
                due = await asyncio.to_thread(self.store.due, self.clock.now())
            except SQLAlchemyError as error:
                log.warning("The database does not answer: %s", getattr(error, "orig", error))
            else:
                rooms = {self[id] for id in due} | self._tidy()
                await asyncio.gather(*(room.act_unasked() for room in rooms))
            await asyncio.sleep(BEAT_SECONDS)

    def close(self) -> None:
        for room in self._rooms.values():
            room.close()

    def _tidy(self) -> set[Room]:
        """Forget idle rooms, and return those that are to be looked at."""
        now = self.clock.now()
        for room in list(self._rooms.values()):
            if room.is_idle and now - room.used_at > IDLE_SECONDS:
                self._rooms.pop(room.id).close()
        rooms = self._rooms.values()
        return {room for room in rooms if room.listeners and now - room.used_at > CHECK_SECONDS}
