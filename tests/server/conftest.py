import pytest

from tests.server.hosted import InThread


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with InThread(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def own_server(tmp_path):
    """For a test that spoils a server for others."""
    with InThread(tmp_path) as server:
        yield server
