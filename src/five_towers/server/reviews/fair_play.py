"""Keeping the CPU's advice out of rated games."""

from collections.abc import Iterable

from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.state import State
from five_towers.server.live.games import LiveGames
from five_towers.server.reviews.resemblance import resembles
from five_towers.server.store import game_lists
from five_towers.server.store.database import Database


class FairPlay:
    def __init__(self, database: Database, games: LiveGames) -> None:
        self._database, self._games = database, games

    async def check(self, player_id: str | None, states: Iterable[State]) -> None:
        """Before the CPU works on these. Raises Refused if one stands for a rated game in play.

        The asker's own games are all read. Signing out gains little: those open on this node count too.
        """
        own = await self._database.read(game_lists.rated_in_play, player_id) if player_id else []
        live = await self._games.get_many(own)
        live += [room.match for room in self._games.rooms.values() if room.match and room.match.policy.rated]
        live = [match for match in live if match.status == "playing"]
        if any(resembles(state, match, player_id) for state in states if state.to_act for match in live):
            raise Refused("position_is_live")

    async def check_game(self, player_id: str | None, match: Match, states: Iterable[State]) -> None:
        """The same for states of a stored game. Nobody chooses those of one that was dealt here."""
        if match.setup.origin != "played":
            await self.check(player_id, states)
