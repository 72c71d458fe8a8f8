"""Reading and writing games. A write is on disk when its method returns."""

import hashlib
import json
import time
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Engine, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from kvartal.records.format import Entry
from kvartal.store.tables import editions, entries, games, messages

JSON_COLUMNS = ("table_state", "header", "position", "secrets")


class Conflict(Exception):
    """Someone else wrote the game first. Read it again."""


@dataclass
class Write:
    """New values for a game's columns, and what to add to it, all in one transaction."""

    values: dict[str, Any] = field(default_factory=dict)
    entries: list[tuple[int, Any, str | None]] = field(default_factory=list)
    messages: list[Any] = field(default_factory=list)


def dump(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class GameStore:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def add_edition(self, edition: dict[str, Any]) -> str:
        data = dump(edition)
        id = hashlib.sha256(data.encode()).hexdigest()
        if self._one(select(editions.c.id).where(editions.c.id == id)) is None:
            try:
                with self.engine.begin() as connection:
                    connection.execute(insert(editions).values(id=id, data=data))
            except IntegrityError:
                pass  # Another request stored the same edition meanwhile.
        return id

    def edition(self, id: str) -> Any:
        return json.loads(self._one(select(editions.c.data).where(editions.c.id == id)))

    def create(self, id: str, write: Write) -> int:
        """Returns the game's revision."""
        now = time.time()
        revision = len(write.messages)
        values = {"created_at": now, "updated_at": now, **_columns(write), "revision": revision}
        try:
            with self.engine.begin() as connection:
                connection.execute(insert(games).values(id=id, **values))
                _add_rows(connection, id, revision, write)
        except IntegrityError:
            raise Conflict from None
        return revision

    def commit(self, id: str, revision: int, write: Write) -> int:
        """Write on top of `revision`, and return the new one."""
        statement = update(games).where(games.c.id == id, games.c.revision == revision)
        revision += max(1, len(write.messages))
        values = {**_columns(write), "revision": revision, "updated_at": time.time()}
        with self.engine.begin() as connection:
            if connection.execute(statement, values).rowcount == 0:
                raise Conflict
            _add_rows(connection, id, revision, write)
        return revision

    def delete(self, id: str) -> bool:
        with self.engine.begin() as connection:
            return connection.execute(delete(games).where(games.c.id == id)).rowcount > 0

    def read(self, id: str) -> dict[str, Any] | None:
        with self.engine.connect() as connection:
            row = connection.execute(select(games).where(games.c.id == id)).mappings().first()
        if row is None:
            return None
        return {**row, **{name: json.loads(row[name] or "null") for name in JSON_COLUMNS}}

    def revision(self, id: str) -> int | None:
        revision: int | None = self._one(select(games.c.revision).where(games.c.id == id))
        return revision

    def find(self, column: str, value: str) -> str | None:
        """The id of the game with this `code` or `request_key`."""
        id: str | None = self._one(select(games.c.id).where(games.c[column] == value))
        return id

    def entries(self, id: str, first: int, last: int) -> list[Entry]:
        wanted = (entries.c.game_id == id) & entries.c.version.between(first, last)
        query = select(entries.c.data).where(wanted).order_by(entries.c.version)
        return [json.loads(data) for data in self._all(query)]

    def has_request(self, id: str, key: str) -> bool:
        wanted = (entries.c.game_id == id) & (entries.c.request_key == key)
        return self._one(select(entries.c.version).where(wanted)) is not None

    def messages(self, id: str, most: int | None) -> list[Any]:
        query = select(messages.c.data).where(messages.c.game_id == id)
        newest = self._all(query.order_by(messages.c.revision.desc()).limit(most))
        return [json.loads(data) for data in reversed(newest)]

    def due(self, before: float) -> list[str]:
        """The games in which a bot or a deadline is waiting for the server."""
        return self._all(select(games.c.id).where(games.c.due_at <= before))

    def newest(self, most: int | None = None) -> list[str]:
        return self._all(select(games.c.id).order_by(games.c.updated_at.desc()).limit(most))

    def _one(self, query: Any) -> Any:
        with self.engine.connect() as connection:
            return connection.execute(query).scalar()

    def _all(self, query: Any) -> list[Any]:
        with self.engine.connect() as connection:
            return list(connection.execute(query).scalars())


def _columns(write: Write) -> dict[str, Any]:
    return {
        name: dump(value) if name in JSON_COLUMNS else value for name, value in write.values.items()
    }


def _add_rows(connection: Connection, id: str, revision: int, write: Write) -> None:
    if write.entries:
        rows = [
            {"game_id": id, "version": version, "request_key": key, "data": dump(entry)}
            for version, entry, key in write.entries
        ]
        connection.execute(insert(entries), rows)
    if write.messages:
        first = revision - len(write.messages) + 1
        rows = [
            {"game_id": id, "revision": number, "data": dump(message)}
            for number, message in enumerate(write.messages, first)
        ]
        connection.execute(insert(messages), rows)
