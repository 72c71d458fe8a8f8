"""The two stores, and a check that a run tests the engine that it says it does."""

from importlib import import_module
from pathlib import Path

import pytest

from tests.stores import STORES, Postgres, sqlite_in
from tools import engine
from tools.common import PACKAGE

# Whole games are slow when interpreted, and `install` shows that both engines play the same ones.
ONLY_ON_THE_WHEEL = ("install", "simulation", "bots", "rl", "bank")


def pytest_addoption(parser):
    parser.addoption(
        "--engine",
        choices=["interpreted", "compiled"],
        default="interpreted",
        help="the engine that must be under test; `./check compiled` gives the compiled one",
    )


def pytest_configure(config):
    wanted = config.getoption("--engine")
    for path in engine.modules():
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        file = import_module(name).__file__
        if file.endswith(".py") != (wanted == "interpreted"):
            raise pytest.UsageError(f"expected the {wanted} engine, but {name} is {file}")


def pytest_report_header(config):
    return f"engine: {config.getoption('--engine')}, in {import_module('kvartal').__path__[0]}"


def pytest_ignore_collect(collection_path, config):
    # A folder that is named is collected all the same.
    if collection_path in [Path(__file__).with_name(name) for name in ONLY_ON_THE_WHEEL]:
        return config.getoption("--engine") != "compiled"
    return None


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="session", params=STORES)
def new_database(request, tmp_path_factory):
    """Gives the address of an empty database. A test that needs one runs on both stores."""
    if request.param == "sqlite":
        return lambda: sqlite_in(tmp_path_factory.mktemp("data"))
    return request.getfixturevalue("postgres").new_database


@pytest.fixture
def database(new_database):
    return new_database()
