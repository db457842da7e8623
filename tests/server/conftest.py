import pytest

from tests.servers import Server


@pytest.fixture(scope="session")
def hurried(tmp_path_factory):
    """For tests that skip ahead in time, which would end the games of others."""
    with Server(tmp_path_factory.mktemp("hurried")) as running:
        yield running
