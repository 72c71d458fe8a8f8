"""Who is connected to which game, as each server process tells the others. In table time."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, literal, select, update

from kvartal.mechanics.turns import MOST_SEATS
from kvartal.store.games import GameStore
from kvartal.store.tables import games, servers, visits

# A process that has been silent for this long has died, and those connected to it have left.
GONE_SECONDS = 8.0


@dataclass(frozen=True)
class Visit:
    """`host_seen_at` is when the host last asked for something or left."""

    seats: frozenset[int] = frozenset()
    has_host: bool = False
    host_seen_at: float | None = None


class Visits:
    def __init__(self, store: GameStore) -> None:
        self._engine = store.engine
        self._news = store.news
        self._me = store.news.sender

    def stay(self, now: float) -> bool:
        """Says that this process lives. False if the others do not know of its visits."""
        with self._engine.begin() as connection:
            alive = update(servers).where(servers.c.id == self._me).values(alive_at=now)
            is_known = connection.execute(alive).rowcount > 0
            if not is_known:
                connection.execute(insert(servers).values(id=self._me, alive_at=now))
        return is_known

    def tell(self, changes: dict[str, Visit]) -> None:
        with self._engine.begin() as connection:
            # In one order, so that two processes cannot wait for each other.
            for id, visit in sorted(changes.items()):
                mine = (visits.c.game_id == id) & (visits.c.server_id == self._me)
                connection.execute(delete(visits).where(mine))
                if visit.seats or visit.has_host:
                    seats = sum(1 << seat for seat in visit.seats)
                    row = select(games.c.id, *map(literal, (self._me, seats, visit.has_host)))
                    found = row.where(games.c.id == id)
                    connection.execute(insert(visits).from_select(visits.c.keys(), found))
                if visit.host_seen_at is not None:
                    _see_host(connection, id, visit.host_seen_at)
            self._news.send(connection, *changes)

    def elsewhere(self, id: str) -> Visit:
        """The game's visits to all other processes, as one."""
        theirs = (visits.c.game_id == games.c.id) & (visits.c.server_id != self._me)
        query = select(games.c.host_seen_at, visits.c.seats, visits.c.has_host)
        with self._engine.connect() as connection:
            rows = connection.execute(query.outerjoin(visits, theirs).where(games.c.id == id)).all()
        masks = [row.seats or 0 for row in rows]
        return Visit(
            frozenset(seat for seat in range(MOST_SEATS) for mask in masks if mask >> seat & 1),
            any(row.has_host for row in rows),
            rows[0].host_seen_at if rows else None,
        )

    def sweep(self, now: float) -> list[str]:
        """Ends the visits to processes that have died, and returns their games."""
        silent = (servers.c.alive_at < now - GONE_SECONDS) & (servers.c.id != self._me)
        with self._engine.connect() as connection:
            dead = connection.execute(select(servers.c.id).where(silent)).scalars().all()
        return [id for server in dead for id in self._end(server, now)]

    def leave(self, now: float) -> None:
        self._end(self._me, now)

    def _end(self, server: str, now: float) -> list[str]:
        ending = delete(visits).where(visits.c.server_id == server)
        with self._engine.begin() as connection:
            ended = connection.execute(ending.returning(visits.c.game_id, visits.c.has_host)).all()
            connection.execute(delete(servers).where(servers.c.id == server))
            for id, had_host in sorted(map(tuple, ended)):
                if had_host:
                    _see_host(connection, id, now)
            ids = [row.game_id for row in ended]
            self._news.send(connection, *ids)
        return ids


def _see_host(connection: Connection, id: str, moment: float) -> None:
    earlier = (games.c.id == id) & (games.c.host_seen_at < moment)
    connection.execute(update(games).where(earlier).values(host_seen_at=moment))
