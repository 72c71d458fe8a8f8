"""Opening the database, and bringing its schema up to date."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from kvartal.errors import BadInput

FILE_NAME = "kvartal.sqlite"
LOCK_WAIT_SECONDS = 5


def database_url(data: Path | None = None, database: str | None = None) -> URL:
    if data is not None and database is not None:
        raise BadInput("give a data folder or a database address, not both")
    if database is not None:
        with suppress(ArgumentError, ValueError):
            url = make_url(database)
            is_plain = url == URL.create("sqlite", database=url.database)
            if is_plain and url.database not in (None, "", ":memory:"):
                return url
        raise BadInput("database: expected an SQLite file's address, as in sqlite:///games.sqlite")
    folder = data or user_data_path("kvartal", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{folder}: cannot be used as the data folder: {error.strerror}") from None
    return URL.create("sqlite", database=str(folder / FILE_NAME))


def open_database(url: URL) -> Engine:
    engine = create_engine(url, connect_args={"timeout": LOCK_WAIT_SECONDS}, hide_parameters=True)
    event.listen(engine, "connect", _make_durable)
    try:
        with engine.begin() as connection:
            _migrate(connection)
    except DBAPIError as error:
        raise BadInput(f"{url.database}: cannot be opened as a database: {error.orig}") from None
    return engine


def _make_durable(connection: Any, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(connection: Connection) -> None:
    # With the write lock first, processes that start together migrate one after the other.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise BadInput(
            "the database is from a newer Kvartal and is left untouched; upgrade Kvartal"
        )
    command.upgrade(config, "head")
