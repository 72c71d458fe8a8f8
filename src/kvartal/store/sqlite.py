"""What is special to SQLite."""

import sqlite3
import time
from contextlib import suppress
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import OperationalError


def connect(url: URL, lock_wait: int, **settings: Any) -> Engine:
    engine = create_engine(url, connect_args={"timeout": lock_wait}, **settings)

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")

    return engine


def use_write_ahead_log(connection: Connection) -> None:
    # For this one statement SQLite does not wait for a lock by itself.
    for _ in range(100):
        with suppress(OperationalError):
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            break
        time.sleep(0.05)


def lock_schema(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE")
