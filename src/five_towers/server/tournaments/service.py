"""Every change to a tournament goes through here: read, decide, pair, and store it all in one write.

A round and its games are one transaction, on the condition that the tournament's version has not moved.
A game's end makes the tournament due, in the transaction that handles its event.
So any node may be killed at any moment, and any other carries on. Other nodes are told `tournament ID`.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress

from sqlalchemy import Connection

from five_towers.match import changes
from five_towers.match.changes import Change, Terms
from five_towers.match.commands import Command, Join
from five_towers.match.events import GameEvent
from five_towers.match.log import Holder
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.json_values import Json
from five_towers.rules.variants import Rules
from five_towers.server.live.background import Background
from five_towers.server.live.bus import Bus
from five_towers.server.live.games import IN_HAND, LiveGames
from five_towers.server.live.worker_pool import Lane
from five_towers.server.player import Player
from five_towers.server.ratings.counting import follow_corrections
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Conflict, Unavailable
from five_towers.server.store.uptime import PlayTime, wall_time
from five_towers.server.tournaments import (
    actions,
    exports,
    files,
    list_queries,
    matching,
    queries,
    schedule,
)
from five_towers.server.tournaments.actions import Action
from five_towers.server.tournaments.files import Rows
from five_towers.server.tournaments.limits import MAX_OPEN
from five_towers.server.tournaments.model import Plan, Progress, Tournament
from five_towers.server.tournaments.schedule import Now, Step
from five_towers.server.tournaments.views import Snapshot, item_of

PAIRED_HERE = 16
"""A larger field is paired in a worker process."""
LOOK_SECONDS, GATHER_SECONDS = 0.5, 0.05
REST, LONGEST_REST_SECONDS = 10, 0.5
"""After a look, the next at that tournament waits this many times as long, so a large one stays cheap."""
FRESH_SECONDS = 5
"""A reading is never older than this, whatever was missed."""
KEPT_SECONDS = 60
DUE_AT_ONCE = 100
PAGE = 20
DOUBTED = "tournament_doubted"
"""Said here, with its id, of a tournament in memory that may have changed."""


class _Held:
    """A tournament in memory, which is only a cache."""

    __slots__ = ("changing", "doubts", "read_at", "reading", "snapshot", "stale", "used")

    def __init__(self) -> None:
        self.reading, self.changing = asyncio.Lock(), asyncio.Lock()
        self.snapshot: Snapshot | None = None
        self.stale, self.read_at, self.used, self.doubts = True, 0.0, 0.0, 0


class Tournaments:
    def __init__(
        self,
        database: Database,
        play_time: PlayTime,
        games: LiveGames,
        bus: Bus,
        background: Background,
        worker: Lane,
    ) -> None:
        self._database, self._time, self._games = database, play_time, games
        self._bus, self._background = bus, background
        self._worker = worker
        self._held: dict[str, _Held] = {}
        self._looking: set[str] = set()
        self._woken = asyncio.Event()
        bus.on("tournament", lambda tournament_id: self._doubt(tournament_id))
        bus.on(IN_HAND, self._notice)
        for topic in ("refeed", "revoked"):
            bus.on(topic, lambda player_id: self._doubt_those_of(player_id))

    def now(self) -> Now:
        return Now(self._time.now(), wall_time())

    async def create(self, plan: Plan, organiser: Player) -> None:
        """Raises Refused."""
        blank = Tournament(plan, Progress(), organiser, {}, ())
        progress = schedule.next_step(blank, self.now()).tournament.progress
        await self._database.write(queries.create, plan, progress, MAX_OPEN)

    async def get(self, tournament_id: str) -> Snapshot:
        """As it stands. Raises Refused if there is none."""
        held = self._hold(tournament_id)
        if self._bus.shared and held.snapshot and not held.stale:
            current = await self._database.read(queries.is_current, held.snapshot.tournament)
            held.stale |= not current
        async with held.reading:
            if held.snapshot and not held.stale and time.monotonic() < held.read_at + FRESH_SECONDS:
                return held.snapshot
            known, held.stale, held.read_at = held.snapshot, False, 0
            earlier = known.tournament if known else None
            found = await self._database.read(queries.load, tournament_id, earlier)
            if not found:
                raise Refused("no_such_tournament")
            held.snapshot = known if known and known.tournament == found else Snapshot(found)
            held.read_at = time.monotonic()
            return held.snapshot

    async def change(self, tournament_id: str, action: Action) -> None:
        """Return once the action, and all that follows from it at once, is durable. Raises Refused."""
        held = self._hold(tournament_id)
        async with held.changing:
            while True:
                # Until it starts, nothing can change it without saying so.
                held.stale |= not (held.snapshot and held.snapshot.is_waiting)
                before, now = (await self.get(tournament_id)).tournament, self.now()
                decided, commands = action(before, now)
                after, new_games = await self._paired(schedule.next_step(decided, now))
                if after == before and not commands:
                    return
                doubts = held.doubts
                if not await self._store(before, after, new_games, commands):
                    held.stale = True
                    continue
                if after.progress.status == "waiting" and held.doubts == doubts + 1:  # Only by this write.
                    await self._adopt(held, schedule.moved(after, version=before.progress.version + 1))
                if after.progress.size > PAIRED_HERE >= before.progress.size:
                    self._background.start(self._worker.run(matching.best_matching, {}))  # To have it ready.
                if not commands:
                    return
                action = actions.look  # Those games have ended, and something may follow from that.

    async def lists_for(self, player_id: str | None, page: int) -> Json:
        read, skip = self._database.read, (page - 1) * PAGE
        listed = await read(list_queries.in_lobby, PAGE)
        yours = await read(list_queries.of_player, player_id, PAGE + 1, skip) if player_id else []
        return {
            "listed": [*map(item_of, listed)],
            "yours": [*map(item_of, yours[:PAGE])],
            "more": len(yours) > PAGE,
        }

    async def played_by(self, player_id: str, viewer_id: str | None, page: int) -> Json:
        """The id of a private one, which is the way into it, is for that player alone."""
        found = await self._database.read(list_queries.played_by, player_id, PAGE + 1, (page - 1) * PAGE)
        own = viewer_id == player_id
        items = [item_of(each) | ({} if own or each.plan.listed else {"id": None}) for each in found[:PAGE]]
        return {"tournaments": items, "more": len(found) > PAGE}

    def records_of(self, snapshot: Snapshot) -> AsyncIterator[str]:
        return exports.records_of(snapshot, self._database, self._worker)

    async def workbook_of(self, rows: Rows) -> bytes:
        return await self._worker.run(files.workbook_of, rows)

    def handle(self, connection: Connection, events: Sequence[GameEvent]) -> Callable[[], None]:
        """The handler of events. It goes first, to take its locks in the order that `change` does."""
        ended = [event.game_id for event in events if event.kind == "ended"]
        woken = queries.wake_for(connection, ended) if ended else []
        tell = self._bus.say_with(connection, [("tournament", each) for each in woken])

        def follow_up() -> None:
            tell()
            if woken:
                self._woken.set()

        return follow_up

    def _notice(self, match: Match) -> None:
        """So that the standings are never behind a result that this node has told of."""
        if match.setup.tournament and match.status == "over":
            self._doubt(match.setup.tournament)

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), LOOK_SECONDS)
            self._woken.clear()
            with suppress(Unavailable):
                due = await self._database.read(queries.due, *self.now(), DUE_AT_ONCE)
                for tournament_id in set(due) - self._looking:
                    self._looking.add(tournament_id)
                    self._background.start(self._look(tournament_id))
            self._forget_idle()
            await asyncio.sleep(GATHER_SECONDS)

    async def _adopt(self, held: _Held, stored: Tournament) -> None:
        """In place of reading every entrant again at each join."""
        doubts = held.doubts
        async with held.reading:
            if held.doubts == doubts:
                held.snapshot, held.stale = Snapshot(stored), False

    async def _look(self, tournament_id: str) -> None:
        began = time.monotonic()
        try:
            self._hold(tournament_id).stale = True
            await self.change(tournament_id, actions.look)
            await asyncio.sleep(min(REST * (time.monotonic() - began), LONGEST_REST_SECONDS))
            self._woken.set()
        finally:
            self._looking.remove(tournament_id)

    async def _paired(self, step: Step) -> tuple[Tournament, list[Change]]:
        if not step.pair:
            return step.tournament, []
        # On a thread, the first matching loads its library without holding up the event loop.
        here = step.contenders <= PAIRED_HERE
        paired = await (asyncio.to_thread(step.pair) if here else self._worker.run(step.pair))
        new_games = []
        for table in paired.tables:
            new_games.append(_dealt(step.tournament, table, self.now()))
            await asyncio.sleep(0)  # There may be hundreds, and moves must not wait for them.
        game_ids = [game.after.setup.id for game in new_games]
        return schedule.with_round(step.tournament, paired, game_ids), new_games

    async def _store(
        self, before: Tournament, after: Tournament, new_games: list[Change], commands: Mapping[str, Command]
    ) -> bool:
        """False if something that it was decided from has changed meanwhile."""
        corrected = list(queries.corrections(before, after))

        def write(connection: Connection) -> list[Callable[[], None]]:
            queries.save(connection, before, after)
            if corrected:
                follow_corrections(connection, corrected)
            return [
                self._games.change_within(connection, commands),
                self._games.add_within(connection, new_games),
                self._bus.say_with(connection, [("tournament", after.plan.id)]),
            ]

        brief = not (new_games or commands or corrected) and after.progress.status != "over"
        try:
            follow_ups = await (self._database.write_briefly if brief else self._database.write)(write)
        except Conflict:
            return False
        except Refused:  # An entrant has just been deleted or has signed in, or else the caller has.
            self._doubt(after.plan.id)
            if (await self.get(after.plan.id)).tournament.entrants != before.entrants:
                return False
            raise
        for follow_up in follow_ups:
            follow_up()
        return True

    def _hold(self, tournament_id: str) -> _Held:
        held = self._held.get(tournament_id) or self._held.setdefault(tournament_id, _Held())
        held.used = time.monotonic()
        return held

    def _doubt(self, tournament_id: str) -> None:
        if held := self._held.get(tournament_id):
            held.stale, held.doubts = True, held.doubts + 1
            self._bus.say_here(DOUBTED, tournament_id)

    def _doubt_those_of(self, player_id: str) -> None:
        """They may have a new name, or be gone."""
        for tournament_id, held in self._held.items():
            if held.snapshot and player_id in held.snapshot.player_ids:
                self._doubt(tournament_id)

    def _forget_idle(self) -> None:
        idle = time.monotonic() - KEPT_SECONDS
        for tournament_id, held in list(self._held.items()):
            if (held.used < idle or not held.snapshot) and not (
                held.reading.locked() or held.changing.locked()
            ):
                del self._held[tournament_id]


def _dealt(tournament: Tournament, table: Sequence[int], now: Now) -> Change:
    """A game that has begun. It counts towards no player's limit of open games, which would stall a round."""
    plan, seated = tournament.plan, [tournament.entrants[number] for number in table]
    holders = [Holder(each.player_id, each.level, each.name, each.kind) for each in seated]
    rated = bool(plan.rated) and not any(holder.level for holder in holders)
    terms = Terms(Rules.parse(plan.variants), plan.clock, rated=rated, tournament=plan.id)
    game = changes.new_game(holders, terms, now.wall, now.play)
    for holder in holders:
        if holder.player_id:
            game = game.then(Join(holder), now.play)
    return game
