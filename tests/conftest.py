import pytest
from hypothesis import settings

from tests.servers import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=12)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by every test that neither stops a server nor changes its settings."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
