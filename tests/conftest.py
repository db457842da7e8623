"""What many tests share."""

import asyncio
import os
import signal
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

from five_towers.cpu import precompile
from five_towers.server.accounts.deletion import Deletions
from five_towers.server.games.challenges import Challenges
from five_towers.server.games.new_games import NewGames
from five_towers.server.games.rematches import Rematches
from five_towers.server.history.service import History
from five_towers.server.live.events import EventHandlers
from five_towers.server.live.games import LiveGames
from five_towers.server.live.presence import Presence
from five_towers.server.reviews.service import Reviews
from five_towers.server.services import running
from five_towers.server.settings import Settings
from five_towers.server.store import players
from five_towers.server.store.database import Database
from five_towers.server.store.uptime import PlayTime
from five_towers.server.tournaments.service import Tournaments
from tests.games import FEW_PLAY_OUTS
from tests.hosting import cloudflared
from tests.postgres import Postgres
from tests.servers import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=12)
settings.load_profile("seeded")
# For servers and commands. tests/analysis/test_depth.py has the default.
os.environ["FIVE_TOWERS_PLAY_OUTS"] = str(FEW_PLAY_OUTS)
# A shell's background job ignores Ctrl+C, and so would the programs to which tests send it.
signal.signal(signal.SIGINT, signal.default_int_handler)

PARTS = {
    "time": PlayTime,
    "presence": Presence,
    "games": LiveGames,
    "events": EventHandlers,
    "new_games": NewGames,
    "rematches": Rematches,
    "challenges": Challenges,
    "deletions": Deletions,
    "history": History,
    "reviews": Reviews,
    "tournaments": Tournaments,
}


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


@pytest.fixture
def cloudflared_report(tmp_path, monkeypatch):
    """Makes the stand-in the only cloudflared on PATH. Gives the file where it says how it was started."""
    (folder := tmp_path / "bin").mkdir()
    (folder / "cloudflared").write_text(f"#!{sys.executable}\n{Path(cloudflared.__file__).read_text()}")
    (folder / "cloudflared").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("STAND_IN_REPORT", str(tmp_path / "report"))
    return tmp_path / "report"


@pytest.fixture
def run(address):
    """Runs a coroutine that is given a server's parts on a new database, and a player."""

    async def main(test):
        with closing(Database(address)) as database:
            async with running(Settings(), database) as parts:
                server = SimpleNamespace(
                    database=database, **{name: parts[kind] for name, kind in PARTS.items()}
                )
                await test(server, (await database.write(players.create, "Ada ✓"))[0])

    return lambda test: asyncio.run(main(test))
