"""Every change to a game goes through here: decide, store, apply, and only then tell."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress

from sqlalchemy import Connection

from five_towers.match import applying, changes, deadlines
from five_towers.match.changes import Change
from five_towers.match.commands import Command, TimeUp
from five_towers.match.deadlines import Lifetimes
from five_towers.match.log import Entry, EntryKind
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.server import metrics
from five_towers.server.live.background import Background
from five_towers.server.live.bus import LISTENING, Bus
from five_towers.server.live.events import EventHandlers
from five_towers.server.live.rooms import Room, Rooms
from five_towers.server.store import appends, logs
from five_towers.server.store.appends import Append, Condition
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Conflict
from five_towers.server.store.uptime import PlayTime

IN_HAND = "game_in_hand"
"""Said here, with the Match, of every game that this node has loaded, found due, or changed."""


class LiveGames:
    def __init__(
        self,
        database: Database,
        time: PlayTime,
        lifetimes: Lifetimes,
        bus: Bus,
        events: EventHandlers,
        background: Background,
    ) -> None:
        self._database, self._time, self.lifetimes = database, time, lifetimes
        self._bus, self._events = bus, events
        self.rooms = Rooms()
        start = background.start
        bus.on("game", lambda game, version: game in self.rooms and start(self._catch_up(game, int(version))))
        bus.on("changed", lambda game_id: self._doubt(game_id) and start(self._reload(game_id)))
        bus.on("renamed", lambda player_id: start(self._reload_games_of(player_id)))
        bus.on(LISTENING, lambda: start(self._doubt_all()))

    async def get(self, game_id: str) -> Match:
        """The game as it stands. Raises Refused if there is none."""
        room = self.rooms.open(game_id)
        if room.match and not room.stale and not self._bus.shared:
            return room.match
        async with room.lock:
            await self._follow(game_id, room)
            return await self._current(game_id, room)

    async def get_many(self, game_ids: Iterable[str]) -> list[Match]:
        """Those of these games that still exist."""
        found = []
        for game_id in game_ids:
            with suppress(Refused):
                found.append(await self.get(game_id))
        return found

    async def add(self, new: Change, *conditions: Condition) -> Match:
        """Store a new game."""
        append = self._append(new, None, conditions)
        await self._database.append([append])
        self._accept(self.rooms.open(append.game_id), new, append)
        return new.after

    async def change(
        self, game_id: str, command: Command | None, *conditions: Condition, new: Change | None = None
    ) -> Change:
        """Run a command on the game as it stands, and return once the result is durable. Raises Refused.

        A deadline that has passed is enforced first. If another writer gets in between, the command
        runs again on what they wrote. `new` is another game, made in the same write if there is one.
        """
        room = self.rooms.open(game_id)
        async with room.lock:
            while True:
                match, now = await self._current(game_id, room), self._time.now()
                deadline = deadlines.deadline(match, self.lifetimes)
                overdue = deadline is not None and deadline <= now
                asked = TimeUp() if overdue else command
                # A write proves that the game was current. Any other answer is checked against the database.
                try:
                    change = changes.run(match, asked, now) if asked else Change(match, [], match)
                except Refused:
                    if await self._follow(game_id, room):
                        continue
                    raise
                if not change.entries:
                    if await self._follow(game_id, room):
                        continue
                    return change
                added = [self._append(change, room.due_at, () if overdue else conditions)]
                added += [self._append(new, None)] if new and not overdue else []
                try:
                    await self._database.append(added)
                except BaseException as error:
                    room.stale = True  # After a lost connection, the write may even have landed.
                    if isinstance(error, Conflict):
                        continue
                    raise
                metrics.changes.inc()
                if match.policy.rated and change.after.outcome and not match.outcome:
                    room.stale = True  # So whoever asks waits, and sees the result with its ratings counted.
                    await self._events.settle()
                self._accept(room, change, added[0])
                if not overdue:
                    return change

    def change_within(self, connection: Connection, commands: Mapping[str, Command]) -> Callable[[], None]:
        """For a handler of events: run a command on each of these games, as part of its transaction."""
        found = logs.load_many(connection, list(commands)) if commands else []
        made = [changes.run(applying.load(log), commands[log.setup.id], self._time.now()) for log in found]
        added = [self._append(change, None) for change in made if change.entries]
        appends.append(connection, added)
        tell = self._bus.say_with(connection, [("changed", append.game_id) for append in added])

        def follow_up() -> None:
            tell()
            if added:
                self._events.wake()

        return follow_up

    def add_within(self, connection: Connection, new: Sequence[Change]) -> Callable[[], None]:
        """Store new games as part of a transaction. Call the result once that is durable."""
        added = [self._append(change, None) for change in new]
        appends.append(connection, added)

        def follow_up() -> None:
            for change, append in zip(new, added, strict=True):
                if append.game_id not in self.rooms:  # Otherwise someone has found it, and may have moved.
                    self._accept(self.rooms.open(append.game_id), change, append)

        return follow_up

    async def attend(self, game_id: str) -> None:
        """Look at a game that is due: end it if its time is up, or else put the next look off."""
        match = (await self.change(game_id, None)).after
        self._bus.say_here(IN_HAND, match)
        if not match.outcome:
            due_at = deadlines.due_at(match, self.lifetimes, self._time.now())
            await self._database.write(logs.postpone, game_id, match.version, due_at)

    async def erase(self, game_id: str, first: Callable[[Connection], None]) -> None:
        """`first` is done in the same transaction."""

        def work(connection: Connection) -> None:
            first(connection)
            logs.erase(connection, [game_id])

        async with self.rooms.open(game_id).lock:
            await self._database.write(work)
        self._bus.say_to_others("changed", game_id)
        await self._reload(game_id)

    async def player_changed(self, player_id: str) -> None:
        """After a player was renamed or erased, which is in no game's log."""
        self._bus.say_to_others("renamed", player_id)
        await self._reload_games_of(player_id)

    async def tidy(self) -> None:
        """Read again the watched games that a failure left in doubt, and let idle ones go."""
        for game_id in [game_id for game_id, room in self.rooms.items() if room.stale and room.watchers]:
            await self._reload(game_id)
        self.rooms.forget_idle()

    def _doubt(self, game_id: str) -> bool:
        """Returns whether the game is in memory."""
        if room := self.rooms.get(game_id):
            room.stale = True
        return bool(room)

    async def _doubt_all(self) -> None:
        for room in self.rooms.values():
            room.stale = True
        await self.tidy()

    async def _reload_games_of(self, player_id: str) -> None:
        for game_id, room in list(self.rooms.items()):
            if room.match and any(holder.player_id == player_id for holder in room.match.holders):
                await self._reload(game_id)

    async def _reload(self, game_id: str) -> None:
        if room := self.rooms.get(game_id):
            async with room.lock:
                room.stale = True
                if room.watchers:
                    await self._load(game_id, room)

    async def _catch_up(self, game_id: str, version: int) -> None:
        """Another node has stored this version of a game."""
        if room := self.rooms.get(game_id):
            async with room.lock:
                if room.match and room.match.version < version:
                    await self._follow(game_id, room)
                await self._current(game_id, room)

    async def _current(self, game_id: str, room: Room) -> Match:
        if room.stale:
            await self._load(game_id, room)
        if not room.match:
            raise Refused("no_such_game")
        return room.match

    async def _follow(self, game_id: str, room: Room) -> bool:
        """Take in what other nodes have added, or mark the game stale. Returns whether anything was new."""
        if not self._bus.shared:
            return False
        if room.stale or not room.match:
            return True
        room.stale = True  # And so it stays, if the read fails.
        entries = await self._database.read(logs.tail, game_id, room.match.version - 1)
        added = entries[1:]
        if not entries or any(entry.kind in (EntryKind.JOIN, EntryKind.UNSEAT) for entry in added):
            return True  # It was erased, or has new holders.
        room.stale = False
        if added:
            room.match, room.due_at = applying.apply_all(room.match, added), None
            room.tell(_only_played(room.match, added))
        return bool(added)

    async def _load(self, game_id: str, room: Room) -> None:
        if log := await self._database.read(logs.load, game_id):
            room.match, room.stale, room.due_at = applying.load(log), False, None
            room.tell()
            self._bus.say_here(IN_HAND, room.match)
            return
        room.match, room.stale = None, True
        for watcher in room.watchers:
            watcher.dismiss(Refused("no_such_game"))

    def _append(self, change: Change, stored_due: int | None, conditions: Sequence[Condition] = ()) -> Append:
        due_at = deadlines.due_at(change.after, self.lifetimes, change.entries[-1].played_at, stored_due)
        return Append.of(change, due_at, due_at is not None and due_at == stored_due, conditions)

    def _accept(self, room: Room, change: Change, stored: Append) -> None:
        room.match, room.stale, room.due_at = change.after, False, stored.due_at
        room.tell(_only_played(change.after, change.entries))
        self._bus.say_here(IN_HAND, change.after)
        if stored.events:
            self._events.wake()


def _only_played(match: Match, entries: Sequence[Entry]) -> bool:
    return match.status == "playing" and all(entry.kind == EntryKind.PLAY for entry in entries)
