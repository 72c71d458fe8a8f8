import pytest

from tests.server.hosted import InThread


@pytest.fixture(scope="session")
def server(new_database):
    with InThread(new_database()) as server:
        # The tests together are far more than one address's share.
        server.inside.limits.new_games.most = server.inside.limits.studio_jobs.most = 10**6
        yield server


@pytest.fixture
def own_server(database):
    """For a test that spoils a server for others."""
    with InThread(database) as server:
        yield server
