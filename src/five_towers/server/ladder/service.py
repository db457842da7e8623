"""A player's place on the ladders. solo/ladder.py works it out."""

from functools import partial

from sqlalchemy import Connection

from five_towers.match.rated import Pool
from five_towers.match.state import Match
from five_towers.rules.json_values import Json
from five_towers.server.ladder import queries
from five_towers.server.live.games import LiveGames
from five_towers.server.store import appends
from five_towers.server.store.database import Database
from five_towers.solo import ladder


class Ladders:
    def __init__(self, database: Database, games: LiveGames) -> None:
        self._read, self._games = database.read, games

    async def ladder(self, player_id: str | None, variants: str | None, game_id: str | None) -> Json:
        wanted = ladder.checked_variants(variants)
        if not player_id:
            return ladder.ladder([], wanted)
        return await self._read(lambda there: ladder.ladder(queries.bouts(there, player_id), wanted, game_id))

    async def crowns(self, player_id: str) -> dict[Pool, list[str]]:
        return await self._read(lambda there: ladder.crowns(queries.bouts(there, player_id)))

    async def erase_game(self, match: Match, player_id: str) -> None:
        """All but what its ladder needs."""
        await self._games.erase(match.setup.id, partial(_keep, match, player_id))


def _keep(match: Match, player_id: str, connection: Connection) -> None:
    if bout := ladder.bout_of(match.setup, match.holders, match.standing().results, match.assisted):
        appends.lock_players(connection, {player_id})
        queries.keep_erased(connection, player_id, [ladder.erased(bout)])
