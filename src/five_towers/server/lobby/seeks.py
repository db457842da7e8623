"""Quick match. A seek is a game with an open seat, and pairs with the next seek on the same terms."""

import asyncio
import secrets
from contextlib import suppress
from itertools import takewhile

from five_towers.match import permissions
from five_towers.match.changes import Terms
from five_towers.match.clocks import SECOND, read_control
from five_towers.match.commands import Withdraw
from five_towers.match.log import Holder
from five_towers.match.policy import policy_for, policy_of
from five_towers.match.rated import Pool, pool_for
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.variants import Rules
from five_towers.server.friends import queries as friend_queries
from five_towers.server.games import queries as game_queries
from five_towers.server.games.new_games import NewGames, may_meet
from five_towers.server.live.games import LiveGames
from five_towers.server.live.presence import Presence
from five_towers.server.lobby import queries, rating_range
from five_towers.server.player import Player
from five_towers.server.ratings.queries import ratings_of
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable
from five_towers.server.store.uptime import PlayTime

CONSIDERED = 100
LEFT_FOR_GOOD = 30 * SECOND
"""A seek pairs only while its maker is at it. It is withdrawn after this long, which outlasts a reload."""
SWEEP_SECONDS = 5


def _is_seek(match: Match) -> bool:
    return match.status == "waiting" and match.setup.listing == "quick" and bool(match.setup.invite)


class Seeks:
    def __init__(
        self, database: Database, time: PlayTime, games: LiveGames, new_games: NewGames, presence: Presence
    ) -> None:
        self._database, self._games, self._new_games, self._presence = database, games, new_games, presence
        self._time = time
        self._pairing = asyncio.Lock()

    async def seek(self, player: Player, clock: str | None, rules: Rules, rated: bool = False) -> Match:
        """A game to join, or else this player's own: one to wait in, or the quick game that they are in.

        Joining is left to the caller, who must see the bag's hash before giving a value.
        """
        if rules.players != 2:
            raise Refused("quick_match_is_for_two")
        if rated and player.kind == "guest":
            raise Refused("rated_needs_account")
        terms = Terms(rules, read_control(clock).text if clock else None, "quick", rated=rated)
        async with self._pairing:
            if found := await self._find(player, terms):
                return found
            holders = [player.holder, Holder()][:: secrets.choice((1, -1))]
            return await self._new_games.start(player, holders, terms)

    async def repeat(self, player: Player, game_id: str) -> Match:
        """A game to join in place of this seek, or else the seek as it stands. It never makes one.

        It pairs two players whose seeks were made at the same instant on different servers, or whose
        ratings were too far apart at first.
        """
        async with self._pairing:
            own = await self._games.get(game_id)
            permissions.seat_of(own, player.id)
            if not _is_seek(own):
                return own
            terms = Terms(own.rules, own.setup.clock, "quick", rated=bool(own.setup.rated))
            found = await self._find(player, terms, repeated=own)
            return found or await self._games.get(game_id)

    async def run(self) -> None:
        """Withdraw the seeks that were left."""
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            with suppress(Unavailable, Refused):
                setups = await self._database.read(queries.waiting, "quick")
                for match in await self._games.get_many(s.id for s in setups if not policy_of(s).slow):
                    if self._presence.host_away_for(match) > LEFT_FOR_GOOD:
                        await self._games.change(match.setup.id, Withdraw())

    async def _find(self, player: Player, terms: Terms, repeated: Match | None = None) -> Match | None:
        """The quick game that they are in, or the seek that suits them best. Their later ones give way."""
        variants = str(terms.rules)
        pool = pool_for(variants) if terms.rated else None
        exclusive = policy_for("online", "played", "quick", variants, terms.clock).exclusive
        if exclusive and (playing := await self._quick_game_of(player.id)):
            return playing
        found = await self._database.read(queries.seeks_for, terms.clock, variants, terms.rated, CONSIDERED)
        apart = (await self._database.read(friend_queries.kept_apart, [player.id])).get(player.id, ())
        seeking = [
            match
            for match in await self._games.get_many(found)
            if match.host_id not in apart and await self._pairs(match, player)
        ]
        if repeated and all(match.setup.id != repeated.setup.id for match in seeking):
            return None
        if pool:
            seeking = await self._by_rating(seeking, player, pool)
        for own in seeking[1:]:
            if own.seats_of(player.id):
                _, withdrawal, own = await self._games.change(own.setup.id, Withdraw())
                if own.started or (repeated and not withdrawal):  # It has just been taken, or stopped.
                    return own
        return seeking[0] if seeking else None

    async def _by_rating(self, seeking: list[Match], player: Player, pool: Pool) -> list[Match]:
        """The nearest of the seeks older than the player's own, if it is near enough, and then their own.

        A slow seek is always near enough: its maker has gone, and would never ask again.
        """
        older = list(takewhile(lambda match: match.host_id != player.id, seeking))
        ids = [player.id, *(match.host_id or "" for match in older)]
        ratings, now = await self._database.read(ratings_of, ids, pool), self._time.now()
        own = ratings[player.id]
        near = {
            place: rating_range.gap(own, ratings[host_id])
            for place, (match, host_id) in enumerate(zip(older, ids[1:], strict=True))
            if match.policy.slow or rating_range.is_near(own, ratings[host_id], now - match.clocks.since)
        }
        nearest = [older[min(near, key=near.__getitem__)]] if near else []
        return nearest + [match for match in seeking if match.host_id == player.id]

    async def _pairs(self, match: Match, player: Player) -> bool:
        if not _is_seek(match):
            return False
        if match.seats_of(player.id):
            self._presence.touch(match.setup.id, player.id)
            return True
        if not (self._presence.is_open(match) and may_meet(player, match)):
            return False
        return not (match.policy.exclusive and await self._quick_game_of(match.host_id or ""))

    async def _quick_game_of(self, player_id: str) -> Match | None:
        found = await self._games.get_many(await self._database.read(game_queries.exclusive_games, player_id))
        return next((match for match in found if match.status == "playing"), None)
