"""The games that are open on this server. Every change goes through here: check, save, then tell."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Protocol

from five_towers.server import metrics
from five_towers.server.play import deadlines
from five_towers.server.play.errors import Refused
from five_towers.server.play.match import Happened, Match
from five_towers.server.settings import Settings
from five_towers.server.store import logs
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Conflict
from five_towers.server.store.uptime import PlayTime

IDLE_SECONDS = 30
"""A game that nobody watches or asks for leaves memory after this long."""

Command = Callable[[Match], Match | None]
"""Changes a draft. It may return the draft of a new game, to be stored in the same write."""


class Watcher(Protocol):
    player_id: str | None

    def show(self, match: Match) -> None:
        """Must not wait."""

    def dismiss(self, refusal: Refused) -> None:
        """Must not wait."""


class Room:
    __slots__ = ("lock", "match", "stale", "used", "watchers")

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.match: Match | None = None
        self.stale = True
        """Whether the database may hold something that `match` does not."""
        self.used = 0.0
        self.watchers: list[Watcher] = []


class Hall:
    def __init__(self, database: Database, settings: Settings) -> None:
        self.database, self.settings = database, settings
        self.time = PlayTime()
        self.rooms: dict[str, Room] = {}
        self.listeners: list[Callable[[Match], None]] = []
        """Told of every game that is loaded, or changed by this node."""
        self.announce: Callable[[str], None] = lambda line: None
        """Tells the other nodes, if there are any. See cluster.py."""

    async def get(self, game_id: str) -> Match:
        """The game as it stands. Raises Refused if there is none."""
        room = self.room(game_id)
        if room.match and not room.stale and not self.database.bus:
            return room.match
        async with room.lock:
            if self.database.bus:
                await self._follow(game_id, room)
            return await self._current(game_id, room)

    async def get_many(self, game_ids: Iterable[str]) -> list[Match]:
        """Those of these games that still exist."""
        found = []
        for game_id in game_ids:
            with suppress(Refused):
                found.append(await self.get(game_id))
        return found

    async def add_all(self, drafts: list[Match]) -> None:
        """Store new games, all or none, without opening them."""
        await self.database.write(logs.append, [self._append(None, draft) for draft in drafts])

    async def add(self, draft: Match) -> Match:
        """Store a new game."""
        await self.database.append(self._append(None, draft))
        self._put(self.room(draft.setup.id), draft)
        return draft

    async def change(self, game_id: str, command: Command) -> Match:
        """Run a command on the game as it stands, and return once the result is durable.

        A deadline that has passed is enforced first. If another writer gets in between, the command
        runs again on what they wrote.
        """
        room = self.room(game_id)
        async with room.lock:
            while True:
                match = await self._current(game_id, room)
                draft = match.draft(self.time.now())
                deadline = deadlines.deadline(match, self.settings)
                overdue = deadline is not None and deadline <= draft.now
                # A write proves that the game was current. Any other answer is checked against the database.
                try:
                    other = (deadlines.enforce if overdue else command)(draft)
                except Refused:
                    if self.database.bus and await self._follow(game_id, room):
                        continue
                    raise
                if not draft.unsaved:
                    if self.database.bus and await self._follow(game_id, room):
                        continue
                    return match
                try:
                    await self.database.append(self._append(match, draft, other))
                except BaseException as error:
                    room.stale = True  # After a lost connection, the write may even have landed.
                    if isinstance(error, Conflict):
                        continue
                    raise
                metrics.changes.inc()
                self._put(room, draft)
                if not overdue:
                    return draft

    async def erase(self, game_id: str) -> None:
        async with self.room(game_id).lock:
            await self.database.write(logs.erase, game_id)
        self.announce(f"erased {game_id}")
        await self.reload(game_id)

    async def reload(self, game_id: str) -> None:
        """Read an open game again, after a change that is not in its log."""
        if room := self.rooms.get(game_id):
            async with room.lock:
                room.stale = True
                await self._load(game_id, room)

    async def catch_up(self, game_id: str, version: int) -> None:
        """Another node has stored this version of a game."""
        if room := self.rooms.get(game_id):
            async with room.lock:
                if room.match and room.match.version < version:
                    await self._follow(game_id, room)
                await self._current(game_id, room)

    async def reload_games_of(self, player_id: str, announce: bool = True) -> None:
        if announce:
            self.announce(f"renamed {player_id}")
        for game_id, room in list(self.rooms.items()):
            if room.match and any(holder.player_id == player_id for holder in room.match.holders):
                await self.reload(game_id)

    def dismiss(self, player_id: str, announce: bool = True) -> None:
        """Close a player's sockets, so that each must show a token again."""
        if announce:
            self.announce(f"revoked {player_id}")
        for room in self.rooms.values():
            for watcher in room.watchers:
                if watcher.player_id == player_id:
                    watcher.dismiss(Refused(401, "A token of yours was revoked. Connect again."))

    def room(self, game_id: str) -> Room:
        room = self.rooms.get(game_id) or self.rooms.setdefault(game_id, Room())
        room.used = time.monotonic()
        return room

    def tell(self, room: Room) -> None:
        if room.match:
            for watcher in room.watchers:
                watcher.show(room.match)

    def forget_idle(self) -> None:
        idle = time.monotonic() - IDLE_SECONDS
        for game_id, room in list(self.rooms.items()):
            if (room.used < idle or not room.match) and not (room.watchers or room.lock.locked()):
                del self.rooms[game_id]

    async def _current(self, game_id: str, room: Room) -> Match:
        if room.stale:
            await self._load(game_id, room)
        if not room.match:
            raise _no_such_game()
        return room.match

    async def _follow(self, game_id: str, room: Room) -> bool:
        """Take in what other nodes have added, or mark the game stale. Returns whether anything was new."""
        if room.stale or not room.match:
            return True
        room.stale = True  # And so it stays, if the read fails.
        entries = await self.database.read(logs.tail, game_id, room.match.version - 1)
        if not entries or any(entry.kind == Happened.JOIN for entry in entries[1:]):
            return True  # It was erased, or has new holders.
        room.stale = False
        if len(entries) > 1:
            room.match = room.match.draft(self.time.now())
            room.match.follow(entries[1:])
            self.tell(room)
        return len(entries) > 1

    async def _load(self, game_id: str, room: Room) -> None:
        if stored := await self.database.read(logs.load, game_id):
            self._put(room, Match.load(stored))
            return
        room.match, room.stale = None, True
        for watcher in room.watchers:
            watcher.dismiss(_no_such_game())

    def _put(self, room: Room, match: Match) -> None:
        room.match, room.stale = match, False
        self.tell(room)
        for listener in self.listeners:
            listener(match)

    def _append(self, before: Match | None, draft: Match, other: Match | None = None) -> logs.Append:
        joined = [entry.seat or 0 for entry in draft.unsaved if before and entry.kind == Happened.JOIN]
        unchanged = before and (before.status, before.departed) == (draft.status, draft.departed)
        draft.due_at = deadlines.next_due(draft, self.settings)
        return logs.Append(
            draft.setup.id,
            draft.unsaved,
            draft.due_at,
            summary=None if unchanged else draft.summary(),
            seated=[(seat, draft.holders[seat - 1].player_id or "") for seat in joined],
            new=None if before else (draft.setup, draft.holders),
            also=self._append(None, other) if other else None,
            same_due=before is not None and draft.due_at is not None and draft.due_at == before.due_at,
        )


def _no_such_game() -> Refused:
    return Refused(404, "There is no game at this address. It may have been discarded.")
