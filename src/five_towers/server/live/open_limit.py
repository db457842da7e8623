"""The limit on a player's open games."""

from typing import NamedTuple

from sqlalchemy import Connection

from five_towers.match.refusals import Refused
from five_towers.server.store import game_lists, jobs


class OpenLimit(NamedTuple):
    """A condition on a write: afterwards, this player has at most so many open games."""

    player_id: str
    games: int

    @property
    def player_ids(self) -> tuple[str]:
        return (self.player_id,)

    def check(self, connection: Connection, more: int = 0) -> None:
        more += jobs.open_games_promised(connection, self.player_id)
        if game_lists.count_unfinished(connection, self.player_id) + more > self.games:
            raise Refused("too_many_open_games", limit=self.games)
