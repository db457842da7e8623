"""Forgetting guests who came, left nothing but a name, and never came back."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection, exists, select

from five_towers.match.clocks import DAY, SECOND
from five_towers.server.store import player_data
from five_towers.server.store import players as store_players
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable
from five_towers.server.store.tables import players, seats, tokens
from five_towers.server.store.uptime import wall_time

UNSEEN_FOR = 90 * DAY
AT_ONCE = 20
"""Moves wait while these are erased, so they are few."""


class ForgottenGuests:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def run(self) -> None:
        while True:
            with suppress(Unavailable):
                found = await self._database.read(_long_gone)
                for start in range(0, len(found), AT_ONCE):
                    await self._database.write(_forget, found[start : start + AT_ONCE])
            await asyncio.sleep(DAY / SECOND)


def _long_gone(connection: Connection, among: Sequence[str] = ()) -> list[str]:
    since = wall_time() - UNSEEN_FOR
    query = select(players.c.id).where(
        players.c.kind == "guest",
        players.c.role == "player",
        players.c.created_at < since,
        ~exists().where(tokens.c.player_id == players.c.id, tokens.c.seen_at >= since),
        ~exists().where(seats.c.player_id == players.c.id),
        *player_data.has_nothing_stored(),
    )
    return list(connection.scalars(query.where(players.c.id.in_(among)) if among else query))


def _forget(connection: Connection, player_ids: Sequence[str]) -> None:
    for player_id in _long_gone(connection, player_ids):
        store_players.erase(connection, player_id)
