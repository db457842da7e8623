"""Public games, and quick match. A private game is never read here."""

import asyncio
import secrets

from five_towers.rules.variants import Rules
from five_towers.server.live.games import LiveGames
from five_towers.server.live.presence import Presence
from five_towers.server.match.changes import Terms
from five_towers.server.match.clocks import read_control
from five_towers.server.match.commands import Withdraw
from five_towers.server.match.log import Holder, Listing, Status
from five_towers.server.match.refusals import Refused
from five_towers.server.match.state import Match
from five_towers.server.pairing.new_games import NewGames
from five_towers.server.store import lists
from five_towers.server.store.accounts import Player
from five_towers.server.store.database import Database

SHOWN = 20
CONSIDERED = 100


class Lobby:
    def __init__(self, database: Database, games: LiveGames, new_games: NewGames, presence: Presence) -> None:
        self._database, self._games, self._new_games, self._presence = database, games, new_games, presence
        self._pairing = asyncio.Lock()

    async def waiting(self, listing: Listing) -> list[Match]:
        """Games with an open seat whose maker has not walked away, newest first."""
        return [
            match
            for match in await self._listed(listing, "waiting", CONSIDERED)
            if match.setup.invite and any(self._presence.around(match, seat) for seat in match.joined)
        ]

    async def playing(self) -> list[Match]:
        found = [
            *await self._listed("public", "playing", SHOWN),
            *await self._listed("quick", "playing", SHOWN),
        ]
        return sorted(found, key=lambda match: -match.setup.created_at)[:SHOWN]

    async def quick_match(self, player: Player, clock: str | None, rules: Rules) -> Match:
        """A game to join, or else this player's own to wait in.

        Joining is left to the caller, who must see the bag's hash before giving a value. Asking again
        while waiting pairs two players whose games were made at the same instant on different servers.
        """
        if rules.players != 2:
            raise Refused("quick_match_is_for_two")
        clock = read_control(clock).text if clock else None
        async with self._pairing:
            seeking = [
                match
                for match in await self.waiting("quick")
                if (match.setup.clock, match.rules) == (clock, rules)
            ]
            if not seeking:
                holders = [Holder(player.id), Holder()][:: secrets.choice((1, -1))]
                return await self._new_games.start(player, holders, Terms(rules, clock, "quick"))
            oldest = min(seeking, key=lambda match: (match.setup.created_at, match.setup.id))
            for own in seeking:
                if own is not oldest and own.seats_of(player.id):
                    own = (await self._games.change(own.setup.id, Withdraw())).after
                    if own.started:
                        return own
            return oldest

    async def _listed(self, listing: Listing, status: Status, limit: int) -> list[Match]:
        found = await self._games.get_many(await self._database.read(lists.listed, listing, status, limit))
        return [match for match in found if match.status == status]
