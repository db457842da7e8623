"""Public games, and quick match. A private game is never read here."""

import asyncio
import secrets

from five_towers.rules.variants import Rules
from five_towers.server.play import commands, starting
from five_towers.server.play.clocks import read_control
from five_towers.server.play.hall import Hall
from five_towers.server.play.match import Match
from five_towers.server.play.presence import Presence
from five_towers.server.store import lists
from five_towers.server.store.accounts import Player
from five_towers.server.store.logs import Holder, Listing, Status

SHOWN = 20
CONSIDERED = 100


class Lobby:
    def __init__(self, hall: Hall, presence: Presence) -> None:
        self._hall, self._presence = hall, presence
        self._pairing = asyncio.Lock()

    async def waiting(self, listing: Listing) -> list[Match]:
        """Games with an open seat whose maker has not walked away, newest first."""
        return [
            match
            for match in await self._listed(listing, "waiting", CONSIDERED)
            if match.setup.invite and any(self._presence.around(match, seat) for seat in match.values)
        ]

    async def playing(self) -> list[Match]:
        found = [
            *await self._listed("public", "playing", SHOWN),
            *await self._listed("quick", "playing", SHOWN),
        ]
        return sorted(found, key=lambda match: -match.setup.created_at)[:SHOWN]

    async def quick_match(self, player: Player, clock: str | None) -> Match:
        """A game to join, or else this player's own to wait in.

        Joining is left to the caller, who must see the bag's hash before giving a value. Asking again
        while waiting pairs two players whose games were made at the same instant on different servers.
        """
        clock = read_control(clock).text if clock else None
        async with self._pairing:
            seeking = [match for match in await self.waiting("quick") if match.setup.clock == clock]
            if not seeking:
                holders = [Holder(player.id), Holder()][:: secrets.choice((1, -1))]
                draft = starting.blank(self._hall.time.now(), holders, Rules(), clock=clock, listing="quick")
                return await starting.start(self._hall, player, draft)
            oldest = min(seeking, key=lambda match: (match.setup.created_at, match.setup.id))
            for own in seeking:
                if own is not oldest and own.seats_of(player.id):
                    own = await self._hall.change(own.setup.id, _withdraw)
                    if own.started:
                        return own
            return oldest

    async def _listed(self, listing: Listing, status: Status, limit: int) -> list[Match]:
        found = await self._hall.get_many(
            await self._hall.database.read(lists.listed, listing, status, limit)
        )
        return [match for match in found if match.status == status]


def _withdraw(match: Match) -> None:
    if match.status == "waiting":
        commands.call_off(match)
