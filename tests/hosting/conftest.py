import asyncio
from contextlib import closing

import pytest

from five_towers.server.services import running
from five_towers.server.settings import Settings
from five_towers.server.store import players
from five_towers.server.store.database import Database


@pytest.fixture
def run(address):
    """Runs a coroutine that is given a server's parts on a new database, and a player."""

    async def main(test):
        with closing(Database(address)) as database:
            async with running(Settings(), database) as server:
                await test(server, (await database.write(players.create, "Ada ✓"))[0])

    return lambda test: asyncio.run(main(test))
