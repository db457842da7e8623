"""Challenging a player by name, and keeping strangers from swamping anyone with challenges."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection

from five_towers.match.changes import Terms
from five_towers.match.clocks import MINUTE, read_control
from five_towers.match.commands import DropChallenge, Expire, Withdraw
from five_towers.match.log import Holder
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.json_values import Json
from five_towers.server.feed.open_games import OpenGames
from five_towers.server.friends import queries as friend_queries
from five_towers.server.games import queries
from five_towers.server.games.new_games import NewGames
from five_towers.server.live.games import LiveGames
from five_towers.server.live.presence import Presence
from five_towers.server.player import Player
from five_towers.server.store import game_lists, players
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable
from five_towers.server.store.uptime import PlayTime, wall_time

WAITING_FROM_ONE = 5
"""Challenges that may wait for a player from any one other."""
FROM_ONE_STRANGER, FROM_GUESTS, FROM_STRANGERS = 10, 15, 40
"""Challenges from those whom a player does not follow, which wait or have lately come to nothing.

Anyone can be any number of guests, so together they have a share, and cannot shut accounts out.
"""
LATELY = 60 * MINUTE
LEFT_FOR_GOOD = 5 * MINUTE
"""A challenge with minutes on the clock expires once its maker has been offline for this long."""
SWEEP_SECONDS = 10


class Challenges:
    def __init__(
        self,
        database: Database,
        time: PlayTime,
        games: LiveGames,
        new_games: NewGames,
        open_games: OpenGames,
        presence: Presence,
    ) -> None:
        self._database, self._time, self._games, self._new_games = database, time, games, new_games
        self._open, self._presence = open_games, presence
        self._making = asyncio.Lock()
        self._away_since: dict[str, int] = {}
        """For each fast challenge, when its maker was first found to be offline."""

    async def make(self, maker: Player, username: str, holders: Sequence[Holder], terms: Terms) -> Match:
        """The opponent gets the one open seat among `holders`."""
        if not (opponent := await self._database.read(players.by_username, username)):
            raise Refused("no_such_player")
        if opponent.id == maker.id:
            raise Refused("that_is_you")
        if holders.count(Holder()) != 1:
            raise Refused("opponent_needs_one_seat")
        seated = [opponent.holder if holder == Holder() else holder for holder in holders]
        async with self._making:
            await self._database.read(_check_welcome, maker, opponent)
            return await self._new_games.start(maker, seated, terms)

    async def waiting_for(self, player_id: str | None) -> Json:
        cards = await self._open.cards(player_id) if player_id else []
        waiting = [card for card in cards if card["challenge"] and card["status"] == "waiting"]
        received = [card for card in waiting if card["challenge"]["for_you"]]
        return {"received": received, "sent": [card for card in waiting if card["yours"]]}

    async def drop(self, player_id: str, game_id: str) -> None:
        await self._games.change(game_id, DropChallenge(player_id))

    async def call_off(self, player_id: str, other_id: str) -> None:
        """End each challenge and rematch offer that waits between two players, whichever of them made it."""
        for match in await self._games.get_many(await self._database.read(game_lists.unfinished, player_id)):
            if match.status == "waiting" and any(holder.player_id == other_id for holder in match.holders):
                with suppress(Refused):  # It may have just been accepted.
                    if match.setup.is_challenge:
                        await self._games.change(match.setup.id, DropChallenge(player_id))
                    elif match.setup.previous:
                        await self._games.change(match.setup.id, Withdraw())

    async def run(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            with suppress(Unavailable, Refused):
                await self.sweep()

    async def sweep(self) -> None:
        """Let the fast challenges expire whose makers have gone, so that nobody accepts one in vain."""
        waiting = await self._database.read(queries.waiting)
        fast = [game_id for game_id, clock in waiting if clock and not read_control(clock).per_turn]
        now, before = self._time.now(), self._away_since
        self._away_since = {
            match.setup.id: max(before.get(match.setup.id, now), now - self._presence.host_away_for(match))
            for match in await self._games.get_many(fast)
            if match.host_id not in self._presence.online
        }
        for game_id, since in self._away_since.items():
            if now - since > LEFT_FOR_GOOD:
                await self._games.change(game_id, Expire())


def _check_welcome(connection: Connection, maker: Player, opponent: Player) -> None:
    """A full share is refused in the same words as a block, so that neither can be told from the other."""
    friend_queries.check_not_blocked(connection, maker.id, [opponent.id])
    if opponent.role == "banned":
        raise Refused("player_unavailable")
    # A bot is not bothered by what it has declined.
    since = None if opponent.kind == "bot" else wall_time() - LATELY
    found = queries.received(connection, opponent.id, since)
    if sum(each.waiting and each.maker_id == maker.id for each in found) >= WAITING_FROM_ONE:
        raise Refused("too_many_challenges", limit=WAITING_FROM_ONE)
    friends = friend_queries.followed_among(
        connection, opponent.id, {maker.id, *(each.maker_id for each in found)}
    )
    strangers = [each for each in found if each.maker_id not in friends]
    if maker.id not in friends and (
        sum(each.maker_id == maker.id for each in strangers) >= FROM_ONE_STRANGER
        or (maker.kind == "guest" and sum(each.maker_kind == "guest" for each in strangers) >= FROM_GUESTS)
        or len(strangers) >= FROM_STRANGERS
    ):
        raise Refused("player_unavailable")
