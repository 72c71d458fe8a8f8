"""The database, its writes and its clock."""

import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import create_engine, inspect
from sqlalchemy.exc import IntegrityError

from kvartal import BadInput
from kvartal.store import tables
from kvartal.store.clock import SILENCE_SECONDS, Clock
from kvartal.store.database import FILE_NAME, database_url, open_database
from kvartal.store.games import Conflict, GameStore, Write


@pytest.fixture
def engine(tmp_path):
    engine = open_database(database_url(tmp_path))
    yield engine
    engine.dispose()


@pytest.fixture
def store(engine):
    store = GameStore(engine)
    edition_id = store.add_edition({"name": "small"})
    for id in "ab":
        values = {"version": 0, "edition_id": edition_id, "code": id, "is_over": False}
        store.create(id, Write({**values, "table_state": {}}, [(0, {"n": 0}, None)]))
    return store


def move(version, key=None):
    return Write({"version": version}, [(version, {"n": version}, key)], [{"text": "hei"}])


def test_the_migrations_give_todays_tables(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
    # Alembic's comparison leaves out primary keys and unnamed constraints.
    fresh = create_engine("sqlite://")
    tables.metadata.create_all(fresh)
    for name in tables.metadata.tables:
        for part in ("get_pk_constraint", "get_unique_constraints", "get_foreign_keys"):
            assert getattr(inspect(engine), part)(name) == getattr(inspect(fresh), part)(name)
    fresh.dispose()


def test_a_commit_waits_for_the_disk(engine):
    with engine.connect() as connection:
        assert connection.exec_driver_sql("pragma journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("pragma synchronous").scalar() == 2


def test_of_two_writers_only_the_first_gets_in(store):
    assert store.commit("a", 0, move(1, "first")) == 1
    with pytest.raises(Conflict):
        store.commit("a", 0, move(1, "second"))
    assert (store.has_request("a", "first"), store.has_request("a", "second")) == (True, False)
    assert store.entries("a", 0, 9) == [{"n": 0}, {"n": 1}]
    assert store.entries("b", 0, 9) == [{"n": 0}]


def test_a_write_is_whole_or_not_at_all(store):
    before = store.read("a")
    with pytest.raises(IntegrityError):
        store.commit("a", 0, move(0))
    assert (store.read("a"), store.messages("a", None)) == (before, [])


def test_deleting_takes_all_of_one_game(store):
    store.commit("a", 0, move(1))
    assert (store.delete("a"), store.delete("a")) == (True, False)
    assert (store.entries("a", 0, 9), store.messages("a", None)) == ([], [])
    assert store.newest() == ["b"]


def test_a_newer_database_is_left_alone(store, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as file:
        file.executescript("update alembic_version set version_num = '9999'")
        before = list(file.iterdump())
        with pytest.raises(BadInput, match="newer Kvartal"):
            open_database(database_url(tmp_path))
        assert list(file.iterdump()) == before


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("a letter" * 100)
    with pytest.raises(BadInput, match="cannot be opened as a database"):
        open_database(database_url(tmp_path))
    assert (tmp_path / FILE_NAME).read_text() == "a letter" * 100


class Wall:
    time = 1_800_000_000.0

    def __call__(self):
        return self.time


@pytest.fixture
def wall():
    return Wall()


def started(engine, wall):
    clock = Clock(engine, wall)
    clock.beat()
    return clock


def test_table_time_follows_the_wall_while_servers_run(engine, wall):
    clocks = [started(engine, wall), started(engine, wall)]
    began = clocks[0].now()
    for _ in range(10):
        wall.time += 1
        for clock in clocks:
            clock.beat()
    assert [clock.now() - began for clock in clocks] == [10, 10]


def test_downtime_does_not_count(engine, wall):
    asleep = started(engine, wall)
    began = asleep.now()
    wall.time += 86_400
    assert asleep.now() - began == SILENCE_SECONDS
    assert started(engine, wall).now() - began == SILENCE_SECONDS


def test_a_wall_clock_that_is_set_back_holds_nothing_up(engine, wall):
    clock = started(engine, wall)
    began = clock.now()
    wall.time -= 3600
    assert clock.now() == began
    clock.beat()
    wall.time += 1
    assert clock.now() == began + 1
