"""Playing again. An offer is the next game, made at once, with a seat kept for each player."""

from contextlib import suppress

from five_towers.match import permissions
from five_towers.match.commands import SetRematch, Withdraw
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.server.friends import queries as friend_queries
from five_towers.server.games.new_games import NewGames
from five_towers.server.live.games import LiveGames
from five_towers.server.player import Player
from five_towers.server.store.database import Database
from five_towers.solo import seating


class Rematches:
    def __init__(self, database: Database, games: LiveGames, new_games: NewGames) -> None:
        self._database, self._games, self._new_games = database, games, new_games

    async def offer(self, player: Player, game_id: str) -> Match:
        """The game after this one. Offers that cross get the same game."""
        match = await self._games.get(game_id)
        permissions.seat_of(match, player.id)
        if match.policy.paired:
            raise Refused("no_rematch_in_tournament")
        if not match.outcome:
            raise Refused("rematch_too_soon")
        offered = match.offers.rematch.id if match.offers.rematch else None
        for following in await self._games.get_many([offered] if offered else []):
            if not following.outcome:
                return following
        if not all(holder.name or holder.level for holder in match.holders):
            raise Refused("player_deleted")
        seated = [holder.player_id for holder in match.holders if holder.player_id]
        await self._database.read(friend_queries.check_not_blocked, player.id, seated)
        new = self._new_games.prepare(player, *seating.rematch(match))
        command = SetRematch(player.id, None, new.after.setup.id, replaces=offered)
        change = await self._games.change(game_id, command, self._new_games.limit_of(player), new=new)
        return (
            await self._games.get(new.after.setup.id) if change.entries else await self.offer(player, game_id)
        )

    async def decline(self, player: Player, game_id: str) -> None:
        """Turn down an offer, or withdraw one's own. A rematch that has begun goes on."""
        match = await self._games.get(game_id)
        permissions.seat_of(match, player.id)
        if not (offered := match.offers.rematch):
            return
        with suppress(Refused):  # It may have been discarded.
            if (await self._games.change(offered.id, Withdraw())).after.started:
                return
        await self._games.change(game_id, SetRematch(player.id, None, None, replaces=offered.id))
