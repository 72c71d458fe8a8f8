import pytest

from kvartal.store.database import database_url, open_database
from kvartal.store.games import GameStore
from tests.server.scenes import scripted_table
from tests.server.table.seated import Seated, StillClock


@pytest.fixture(scope="session")
def store(new_database):
    engine = open_database(database_url(database=new_database()))
    yield GameStore(engine)
    engine.dispose()


@pytest.fixture
def sit(store):
    def sit(scene, **changes):
        table, _ = scripted_table(store, StillClock(store.engine), {**scene, **changes})
        table.commit()
        return Seated(table)

    return sit
