"""Table time: the wall clock, less all the time that no server was running.

Deadlines are stored in table time, so a restart or a sleeping laptop costs no game a second.
"""

import time
from collections.abc import Callable

from sqlalchemy import Connection, Engine, func, select, update

from kvartal.store.postgres import is_postgres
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
            self._last: tuple[float, float, float] = (*row, self._skew(connection))

    def now(self) -> float:
        alive_at, downtime, skew = self._last
        return min(max(self._wall() + skew, alive_at), alive_at + SILENCE_SECONDS) - downtime

    @property
    def downtime(self) -> float:
        return self._last[1]

    def beat(self) -> None:
        """A running server calls this every `BEAT_SECONDS`."""
        with self._engine.begin() as connection:
            # The row is locked before the time is read, so that beats are written in order.
            last = connection.execute(update(clock).values(id=clock.c.id).returning(clock)).one()
            skew = self._skew(connection)
            now = self._wall() + skew
            downtime = last.downtime + _lost(now - last.alive_at)
            connection.execute(update(clock).values(alive_at=now, downtime=downtime))
        self._last = (now, downtime, skew)

    def _skew(self, connection: Connection) -> float:
        """Machines differ on the time, so all go by their database's."""
        if not is_postgres(connection):
            return 0
        theirs = connection.execute(select(func.clock_timestamp())).scalar_one()
        return float(theirs.timestamp()) - self._wall()


def _lost(gap: float) -> float:
    """A wall clock that is set back would otherwise hold every deadline for that long."""
    return gap if gap < 0 else max(0, gap - SILENCE_SECONDS)
