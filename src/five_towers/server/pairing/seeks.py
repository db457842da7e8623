"""Quick match. A seek is a game with an open seat, and pairs with the next seek on the same terms."""

import asyncio
import secrets
from contextlib import suppress

from five_towers.rules.variants import Rules
from five_towers.server.live.games import LiveGames
from five_towers.server.live.presence import Presence
from five_towers.server.match.changes import Terms
from five_towers.server.match.clocks import SECOND, read_control
from five_towers.server.match.commands import Withdraw
from five_towers.server.match.log import Holder
from five_towers.server.match.policy import policy_for, policy_of
from five_towers.server.match.refusals import Refused
from five_towers.server.match.state import Match
from five_towers.server.pairing.new_games import NewGames, may_meet
from five_towers.server.store import lists, lobby, relations
from five_towers.server.store.accounts import Player
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable

CONSIDERED = 100
LEFT_FOR_GOOD = 30 * SECOND
"""A seek pairs only while its maker is at it. It is withdrawn after this long, which outlasts a reload."""
SWEEP_SECONDS = 5


class Seeks:
    def __init__(self, database: Database, games: LiveGames, new_games: NewGames, presence: Presence) -> None:
        self._database, self._games, self._new_games, self._presence = database, games, new_games, presence
        self._pairing = asyncio.Lock()

    async def seek(self, player: Player, clock: str | None, rules: Rules) -> Match:
        """A game to join, or else this player's own: one to wait in, or the quick game that they are in.

        Joining is left to the caller, who must see the bag's hash before giving a value. Asking again
        while waiting pairs two players whose games were made at the same instant on different servers.
        """
        if rules.players != 2:
            raise Refused("quick_match_is_for_two")
        clock = read_control(clock).text if clock else None
        exclusive = policy_for("online", "played", "quick", str(rules), clock).exclusive
        async with self._pairing:
            if exclusive and (playing := await self._quick_game_of(player.id)):
                return playing
            found = await self._database.read(lobby.seeks_for, clock, str(rules), CONSIDERED)
            apart = (await self._database.read(relations.kept_apart, [player.id])).get(player.id, ())
            seeking = [
                match
                for match in await self._games.get_many(found)
                if match.host_id not in apart and await self._pairs(match, player)
            ]
            if not seeking:
                holders = [player.holder, Holder()][:: secrets.choice((1, -1))]
                return await self._new_games.start(player, holders, Terms(rules, clock, "quick"))
            for own in seeking[1:]:
                if own.seats_of(player.id):
                    own = (await self._games.change(own.setup.id, Withdraw())).after
                    if own.started:
                        return own
            return seeking[0]

    async def run(self) -> None:
        """Withdraw the seeks that were left."""
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            with suppress(Unavailable, Refused):
                setups = await self._database.read(lobby.waiting, "quick")
                for match in await self._games.get_many(s.id for s in setups if not policy_of(s).slow):
                    if self._presence.host_away_for(match) > LEFT_FOR_GOOD:
                        await self._games.change(match.setup.id, Withdraw())

    async def _pairs(self, match: Match, player: Player) -> bool:
        if match.status != "waiting" or not match.setup.invite:
            return False
        if match.seats_of(player.id):
            self._presence.touch(match.setup.id, player.id)
            return True
        if not (self._presence.is_open(match) and may_meet(player, match)):
            return False
        return not (match.policy.exclusive and await self._quick_game_of(match.host_id or ""))

    async def _quick_game_of(self, player_id: str) -> Match | None:
        found = await self._games.get_many(await self._database.read(lists.exclusive_games, player_id))
        return next((match for match in found if match.status == "playing"), None)
