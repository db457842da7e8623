"""Other players as one player sees them: found by name, followed or blocked, and online or not.

Other nodes are told `related PLAYER` when what that player would see has changed in the database.
"""

import asyncio
import hashlib
from collections import Counter, defaultdict
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import Connection

from five_towers.match.refusals import Refused
from five_towers.rules.json_values import Json
from five_towers.server.friends import queries
from five_towers.server.live.bus import LISTENING, Bus
from five_towers.server.live.games import LiveGames
from five_towers.server.live.presence import Presence
from five_towers.server.player import Player
from five_towers.server.ratings.model import Rating
from five_towers.server.ratings.queries import ratings_of
from five_towers.server.store.database import Database

FOUND = 20
LOOK_SECONDS = 0.5
LOOKS_UNTIL_GONE = 4
"""Going from one page to the next closes a player's sockets for a moment, which must not show."""


class Person(NamedTuple):
    player: Player
    rating: Rating
    you: bool
    following: bool
    blocked: bool
    hiding: bool
    """Whether they have blocked the viewer, to whom they then always seem to be offline."""

    def to_json(self, online: bool) -> Json:
        return {
            "username": self.player.name,
            "kind": self.player.kind,
            "online": online and not self.hiding,
            "rating": {"value": self.rating.value, "provisional": self.rating.provisional},
            "you": self.you,
            "following": self.following,
            "blocked": self.blocked,
        }


@dataclass(eq=False)
class _Watch:
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    revoked: bool = False


class Friends:
    def __init__(
        self,
        database: Database,
        games: LiveGames,
        presence: Presence,
        bus: Bus,
        on_block: Callable[[str, str], Awaitable[None]],
    ) -> None:
        """`on_block` ends what waits between two players."""
        self._database, self._games, self._online, self._bus = database, games, presence.online, bus
        self._on_block = on_block
        self._watches: defaultdict[str, list[_Watch]] = defaultdict(list)
        bus.on("related", lambda player_id: self._wake(player_id))
        bus.on("revoked", lambda player_id: self._dismiss(player_id))
        bus.on(LISTENING, lambda: self._wake(*self._watches))

    async def search(self, viewer_id: str | None, typed: str) -> Json:
        found = await self._database.read(queries.starting_with, typed, FOUND + 1)
        return {"players": await self.describe(viewer_id, found[:FOUND]), "more": len(found) > FOUND}

    async def describe(self, viewer_id: str | None, players: Sequence[Player]) -> list[Json]:
        people = await self._database.read(_people, viewer_id, players)
        return [person.to_json(person.player.id in self._online) for person in people]

    async def following(self, player_id: str) -> list[Json]:
        people = await self._database.read(_followed, player_id)
        return _in_order([person.to_json(person.player.id in self._online) for person in people])

    async def blocked(self, player_id: str) -> dict[str, Player]:
        """By a key, since a guest has no user name to be known by."""
        found = await self._database.read(queries.blocked, player_id)
        return {hashlib.sha256(f"{player_id} {other.id}".encode()).hexdigest()[:16]: other for other in found}

    async def follow(self, player_id: str, other_id: str) -> None:
        await self._change(queries.follow, player_id, other_id)

    async def unfollow(self, player_id: str, other_id: str) -> None:
        await self._change(queries.unfollow, player_id, other_id)

    async def block(self, player_id: str, other_id: str) -> None:
        await self._change(queries.block, player_id, other_id)
        await self._on_block(player_id, other_id)

    async def block_seat(self, player_id: str, game_id: str, seat: int) -> None:
        seated = dict(enumerate((holder.player_id for holder in (await self._games.get(game_id)).holders), 1))
        if player_id not in seated.values():
            raise Refused("not_playing")
        if not (other_id := seated.get(seat)):
            raise Refused("nobody_in_seat", seat=seat)
        await self.block(player_id, other_id)

    async def unblock(self, player_id: str, other_id: str) -> None:
        await self._change(queries.unblock, player_id, other_id)

    async def _change(
        self, how: Callable[[Connection, str, str], None], player_id: str, other_id: str
    ) -> None:
        await self._database.write(how, player_id, other_id)
        for each in (player_id, other_id):
            self._bus.say("related", each)

    async def watch(self, player_id: str) -> AsyncGenerator[list[Json]]:
        """Those whom a player follows: at once, and again whenever anything about them differs.

        Raises Refused once any token of theirs is revoked, so that each reader must show its own again.
        """
        watch, shown = _Watch(), None
        changed = watch.changed
        looks_left = Counter[str]()
        self._watches[player_id].append(watch)
        changed.set()
        try:
            while not watch.revoked:
                if changed.is_set():
                    changed.clear()
                    people = await self._database.read(_followed, player_id)
                looks_left = Counter(
                    {
                        other.id: LOOKS_UNTIL_GONE if other.id in self._online else looks_left[other.id] - 1
                        for other, *_ in people
                    }
                )
                if shown != (now := [(person, looks_left[person.player.id] > 0) for person in people]):
                    shown = now
                    yield _in_order([person.to_json(online) for person, online in now])
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), LOOK_SECONDS)
            raise Refused("token_revoked")
        finally:
            self._watches[player_id].remove(watch)
            if not self._watches[player_id]:
                del self._watches[player_id]

    def _wake(self, *player_ids: str) -> None:
        for player_id in player_ids:
            for watch in self._watches.get(player_id, ()):
                watch.changed.set()

    def _dismiss(self, player_id: str) -> None:
        for watch in self._watches.get(player_id, ()):
            watch.revoked = True
        self._wake(player_id)


def _people(connection: Connection, viewer_id: str | None, players: Sequence[Player]) -> list[Person]:
    ids = [player.id for player in players]
    following, blocked, hiding = (
        among(connection, viewer_id, ids) if viewer_id and ids else set()
        for among in (queries.followed_among, queries.blocked_among, queries.blockers_among)
    )
    ratings = ratings_of(connection, ids, "standard")
    return [
        Person(player, ratings[id_], id_ == viewer_id, id_ in following, id_ in blocked, id_ in hiding)
        for player, id_ in zip(players, ids, strict=True)
    ]


def _followed(connection: Connection, player_id: str) -> list[Person]:
    return _people(connection, player_id, queries.followed(connection, player_id))


def _in_order(people: list[Json]) -> list[Json]:
    return sorted(people, key=lambda person: (not person["online"], person["username"].casefold()))
