import os
import signal

import pytest
from hypothesis import settings

from five_towers.cpu import precompile
from tests.postgres import Postgres
from tests.servers import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=12)
settings.load_profile("seeded")
# Reviews are then quick. tests/analysis/test_depth.py has the rest.
os.environ["FIVE_TOWERS_PLAY_OUTS"] = "0"
# A shell's background job ignores Ctrl+C, and so would the programs to which tests send it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _own_data_folder(tmp_path_factory):
    """A server on PostgreSQL keeps its list of deleted players there."""
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("data"))


def pytest_sessionstart():
    """Compile once, or every server that a test starts and kills would begin it again."""
    if precompile.is_due():
        precompile.warm_up()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    """Of a new, empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.sqlite'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by every test that neither stops a server nor changes its settings."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
