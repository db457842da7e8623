"""Quick match. A seek is a game with an open seat, and pairs with the next seek on the same terms."""

import asyncio
import secrets
from contextlib import suppress
from itertools import takewhile

from five_towers.rules.variants import Rules
from five_towers.server.live.games import LiveGames
from five_towers.server.live.presence import Presence
from five_towers.server.match.changes import Terms
from five_towers.server.match.clocks import SECOND, read_control
from five_towers.server.match.commands import Withdraw
from five_towers.server.match.log import Holder
from five_towers.server.match.policy import policy_for, policy_of
from five_towers.server.match.rated import Pool, pool_for
from five_towers.server.match.refusals import Refused
from five_towers.server.match.state import Match
from five_towers.server.pairing import nearness
from five_towers.server.pairing.new_games import NewGames, may_meet
from five_towers.server.players.ratings import ratings_of
from five_towers.server.store import lists, lobby, relations
from five_towers.server.store.accounts import Player
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable
from five_towers.server.store.uptime import PlayTime

CONSIDERED = 100
LEFT_FOR_GOOD = 30 * SECOND
"""A seek pairs only while its maker is at it. It is withdrawn after this long, which outlasts a reload."""
SWEEP_SECONDS = 5


class Seeks:
    def __init__(
        self, database: Database, time: PlayTime, games: LiveGames, new_games: NewGames, presence: Presence
    ) -> None:
        self._database, self._games, self._new_games, self._presence = database, games, new_games, presence
        self._time = time
        self._pairing = asyncio.Lock()

    async def seek(self, player: Player, clock: str | None, rules: Rules, rated: bool = False) -> Match:
        """A game to join, or else this player's own: one to wait in, or the quick game that they are in.

        Joining is left to the caller, who must see the bag's hash before giving a value. Asking again
        while waiting pairs two players whose games were made at the same instant on different servers,
        or whose ratings were too far apart at first.
        """
        if rules.players != 2:
            raise Refused("quick_match_is_for_two")
        if rated and player.kind == "guest":
            raise Refused("rated_needs_account")
        pool = pool_for(str(rules)) if rated else None
        clock = read_control(clock).text if clock else None
        exclusive = policy_for("online", "played", "quick", str(rules), clock).exclusive
        async with self._pairing:
            if exclusive and (playing := await self._quick_game_of(player.id)):
                return playing
            found = await self._database.read(lobby.seeks_for, clock, str(rules), rated, CONSIDERED)
            apart = (await self._database.read(relations.kept_apart, [player.id])).get(player.id, ())
            seeking = [
                match
                for match in await self._games.get_many(found)
                if match.host_id not in apart and await self._pairs(match, player)
            ]
            if pool:
                seeking = await self._by_rating(seeking, player, pool)
            if not seeking:
                holders = [player.holder, Holder()][:: secrets.choice((1, -1))]
                return await self._new_games.start(player, holders, Terms(rules, clock, "quick", rated=rated))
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

    async def _by_rating(self, seeking: list[Match], player: Player, pool: Pool) -> list[Match]:
        """The nearest of the seeks older than the player's own, if it is near enough, and then their own.

        A slow seek is always near enough: its maker has gone, and would never ask again.
        """
        older = list(takewhile(lambda match: match.host_id != player.id, seeking))
        ids = [player.id, *(match.host_id or "" for match in older)]
        ratings, now = await self._database.read(ratings_of, ids, pool), self._time.now()
        own = ratings[player.id]
        near = {
            place: nearness.gap(own, ratings[host_id])
            for place, (match, host_id) in enumerate(zip(older, ids[1:], strict=True))
            if match.policy.slow or nearness.is_near(own, ratings[host_id], now - match.clocks.since)
        }
        nearest = [older[min(near, key=near.__getitem__)]] if near else []
        return nearest + [match for match in seeking if match.host_id == player.id]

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
