"""Table time: the wall clock, less all the time that no server was running.

Deadlines are stored in table time, so a restart or a sleeping laptop costs no game a second.
"""

import time
from collections.abc import Callable

from sqlalchemy import Engine, case, select, update

from kvartal.store.tables import clock

BEAT_SECONDS = 1.0
# A longer silence than this means that no server ran.
SILENCE_SECONDS = 3.0


class Clock:
    def __init__(self, engine: Engine, wall: Callable[[], float] = time.time) -> None:
        self._engine = engine
        self._wall = wall
        with engine.connect() as connection:
            row = connection.execute(select(clock.c.alive_at, clock.c.downtime)).one()
        self._last: tuple[float, float] = (row.alive_at, row.downtime)

    def now(self) -> float:
        alive_at, downtime = self._last
        return min(max(self._wall(), alive_at), alive_at + SILENCE_SECONDS) - downtime

    def beat(self) -> None:
        """A running server calls this every `BEAT_SECONDS`."""
        now = self._wall()
        gap = now - clock.c.alive_at
        # A wall clock that is set back would otherwise hold every deadline for that long.
        lost = clock.c.downtime + case(
            (gap > SILENCE_SECONDS, gap - SILENCE_SECONDS), (gap < -SILENCE_SECONDS, gap), else_=0
        )
        statement = update(clock).values(alive_at=now, downtime=lost).returning(clock.c.downtime)
        with self._engine.begin() as connection:
            self._last = (now, connection.execute(statement).scalar_one())
