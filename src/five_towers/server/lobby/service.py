"""The lobby: public challenges, seeks, bots, and games to watch. A private game is never read here."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from five_towers.match.log import Listing, Setup, Status
from five_towers.match.state import Match
from five_towers.match.summaries import summary_of
from five_towers.rules.json_values import Json
from five_towers.server.friends import queries as friend_queries
from five_towers.server.games.new_games import is_of_a_bot
from five_towers.server.live.bus import Bus
from five_towers.server.live.games import LiveGames
from five_towers.server.live.presence import Presence
from five_towers.server.lobby import queries
from five_towers.server.lobby.bots import ListedBot, listed_bots
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable

SHOWN = 20
BOTS_SHOWN = 12
CONSIDERED = 100
GATHER_SECONDS = 0.25
_LISTED_AFTER = ("seated", "started", "ended")
LOOK_SECONDS = 2
"""A move, or someone's leaving, is news too. They are looked for this often, while anyone is in the lobby."""


class Listed(NamedTuple):
    match: Match
    summary: Json
    """For someone who has no seat in it."""

    def seen_by(self, player_id: str | None) -> Json:
        return summary_of(self.match, player_id) if self.match.seats_held_by(player_id) else self.summary


class Contents(NamedTuple):
    challenges: list[Listed]
    playing: list[Listed]
    seeks: list[Match]
    bots: list[ListedBot]
    online: int
    apart: dict[str, set[str]]
    """For each player who waits, and each bot, those whom a block keeps from them."""

    def _is_for(self, match: Match, player_id: str | None) -> bool:
        return not any(player_id in self.apart.get(holder.player_id or "", ()) for holder in match.holders)

    def seen_by(self, player_id: str | None) -> Json:
        others = [match for match in self.seeks if not match.seats_of(player_id)]
        seeks = [match.setup for match in others if self._is_for(match, player_id)]
        bots = [
            bot for id_, bot in self.bots if player_id != id_ and player_id not in self.apart.get(id_, ())
        ]
        return {
            "challenges": [
                listed.seen_by(player_id)
                for listed in self.challenges
                if self._is_for(listed.match, player_id)
            ],
            "playing": [listed.seen_by(player_id) for listed in self.playing],
            "seeks": [_terms(setup) for setup in seeks if not setup.rated],
            "rated_seeks": [_terms(setup) for setup in seeks if setup.rated],
            "bots": bots[:BOTS_SHOWN],
            "online": self.online,
        }


class Lobby:
    def __init__(self, database: Database, games: LiveGames, presence: Presence, bus: Bus) -> None:
        self._database, self._games, self._presence, self._bus = database, games, presence, bus
        self._changed = asyncio.Event()
        for counts in (presence.online, presence.bots):
            bus.on(counts.changed, lambda _, before, after: None if before and after else self._changed.set())
        bus.on("feed", lambda _, kind, *__: self._changed.set() if kind in _LISTED_AFTER else None)

    @asynccontextmanager
    async def watching(self, player_id: str | None, show: Callable[[Contents], None]) -> AsyncIterator[None]:
        """`show` gets the contents at once and at each change, and must not wait."""
        with self._presence.visit(player_id):
            show(await self.contents())
            with self._bus.listening("lobby", show):
                yield

    async def contents(self) -> Contents:
        challenges, seeks = await self._open("public"), await self._open("quick")
        playing = [
            *await self._listed("public", "playing", SHOWN),
            *await self._listed("quick", "playing", SHOWN),
        ]
        playing.sort(key=lambda match: -match.setup.created_at)
        seeks = [match for match in seeks if not is_of_a_bot(match)]
        waiting = {
            holder.player_id for match in challenges + seeks for holder in match.holders if holder.player_id
        }
        bot_ids = set(self._presence.bots)
        bots = await self._database.read(listed_bots, bot_ids) if bot_ids else []
        waiting.update(bot.player_id for bot in bots)
        apart = await self._database.read(friend_queries.kept_apart, waiting) if waiting else {}
        people = len(self._presence.online) - sum(bot in self._presence.online for bot in bot_ids)
        return Contents(_summarised(challenges), _summarised(playing), seeks, bots, people, apart)

    async def run(self) -> None:
        """One reading serves everyone who is in the lobby."""
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), LOOK_SECONDS)
            self._changed.clear()
            if self._bus.is_heard("lobby"):
                with suppress(Unavailable):
                    self._bus.say_here("lobby", await self.contents())
            await asyncio.sleep(GATHER_SECONDS)

    async def _open(self, listing: Listing) -> list[Match]:
        found = await self._listed(listing, "waiting", CONSIDERED)
        return [match for match in found if match.setup.invite and self._presence.is_open(match)]

    async def _listed(self, listing: Listing, status: Status, limit: int) -> list[Match]:
        found = await self._games.get_many(await self._database.read(queries.listed, listing, status, limit))
        return [match for match in found if match.status == status]


def _terms(setup: Setup) -> Json:
    return {"clock": setup.clock, "variants": setup.variants}


def _summarised(matches: list[Match]) -> list[Listed]:
    return [Listed(match, summary_of(match, None)) for match in matches[:SHOWN]]
