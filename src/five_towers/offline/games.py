"""Every change to a game goes through here: decide, store, and only then tell."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from five_towers.cpu.levels import SEARCHING, Cpu
from five_towers.match import applying, changes, permissions
from five_towers.match.changes import Change, Terms
from five_towers.match.commands import Attendance, Command, CpuAct, Join
from five_towers.match.log import EntryKind, Holder, Log, Setup, Standing
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.match.views import Surroundings
from five_towers.offline.device import Browser, Rows, now
from five_towers.rules.json_values import Json
from five_towers.solo import ladder, seating
from five_towers.solo.history.saved import GAME, PLAYER, REVIEW, bout_row, log_from
from five_towers.solo.updates import whole_view

ME = Holder(PLAYER, name="Player")
IN_MEMORY = 100
RETRY_SECONDS = 3


def row_of(log: Log, standing: Standing) -> Json:
    """Lists read all but the entries, so they replay no game."""
    holders = [Holder(level=holder.level) if holder.level else ME for holder in log.holders]
    entries = [entry[:5] for entry in log.entries]
    assisted = any(entry.kind == EntryKind.ASSIST for entry in log.entries)
    return {"log": (log.setup, holders, entries), "standing": standing, "assisted": assisted}


def bout_in(setup: Setup, row: Json) -> ladder.Bout | None:
    holders = (Holder(*holder) for holder in row["log"][1])
    return ladder.bout_of(setup, holders, Standing(*row["standing"]).results, row["assisted"])


class Games:
    def __init__(self, browser: Browser, rows: Rows) -> None:
        self._browser, self._rows = browser, rows
        self._matches: dict[str, Match] = {}
        self._playing: dict[str, asyncio.Task[None]] = {}
        self._lock = asyncio.Lock()
        self._has_search = False
        self.on_change: Callable[[str], None] = lambda game_id: None

    def newest_first(self) -> list[tuple[Setup, Json]]:
        found = [(Setup(*row["log"][0]), row) for key, row in self._rows.items() if key.startswith(GAME)]
        return sorted(found, key=lambda each: (each[0].created_at, each[0].id), reverse=True)

    def get(self, game_id: str) -> Match:
        if GAME + game_id not in self._rows:
            raise Refused("no_such_game")
        if game_id not in self._matches:
            if len(self._matches) >= IN_MEMORY:
                del self._matches[next(iter(self._matches))]
            self._matches[game_id] = applying.load(log_from(self._rows[GAME + game_id]["log"]))
        return self._matches[game_id]

    def open(self, game_id: str, seat: int | None) -> Match:
        """For a page that is about to show it. The CPU goes on from wherever the browser was closed."""
        permissions.check_own_seat(match := self.get(game_id), PLAYER, seat)
        self._notice(match)
        return match

    def surroundings(self, match: Match) -> Surroundings:
        waits = bool(match.to_act and match.level(match.to_act) in SEARCHING and not self._has_search)
        return Surroundings(now(), Attendance([None] * len(match.holders), 0), waits)

    def view(self, match: Match, seat: int | None) -> Json:
        return whole_view(match, PLAYER, seat, self.surroundings(match))

    async def start(self, holders: Sequence[Holder], terms: Terms) -> Match:
        if Holder() in holders or terms.rated or terms.clock:
            raise Refused("needs_a_server")
        async with self._lock:
            return await self._begin(holders, terms)

    async def change(self, game_id: str, command: Command) -> Change:
        async with self._lock:
            if (change := changes.run(self.get(game_id), command, now())).entries:
                await self._keep(change)
            return change

    async def rematch(self, game_id: str) -> Match:
        """A second press gets the same game."""
        if not (match := self.get(game_id)).outcome:
            raise Refused("rematch_too_soon")
        holders, terms = seating.rematch(match)
        async with self._lock:
            for setup, row in self.newest_first():
                if setup.previous == game_id and Standing(*row["standing"]).status != "over":
                    return self.get(setup.id)
            return await self._begin(holders, terms)

    async def erase(self, game_id: str) -> None:
        async with self._lock:
            bout = bout_in(self.get(game_id).setup, self._rows[GAME + game_id])
            kept = bout_row(ladder.erased(bout), self._rows) if bout else {}
            await self._rows.save({GAME + game_id: None, REVIEW + game_id: None, **kept})
            self._matches.pop(game_id, None)
        self.on_change(game_id)

    async def load_search(self) -> None:
        """Raises Refused if it has yet to be downloaded, and cannot be."""
        self._has_search = self._has_search or await self._browser.load("search")
        if not self._has_search:
            raise Refused("search_not_downloaded")

    async def _begin(self, holders: Sequence[Holder], terms: Terms) -> Match:
        return await self._keep(changes.new_game(holders, terms, now(), now()).then(Join(ME), now()))

    async def _keep(self, change: Change) -> Match:
        match, game_id = change.after, change.after.setup.id
        earlier = log_from(self._rows[GAME + game_id]["log"]).entries if change.before.version else []
        log = Log(match.setup, match.holders, [*earlier, *change.entries])
        await self._rows.save({GAME + game_id: row_of(log, match.standing())})
        self._matches[game_id] = match
        self.on_change(game_id)
        self._notice(match)
        return match

    def _notice(self, match: Match) -> None:
        if match.to_act and match.level(match.to_act) and match.setup.id not in self._playing:
            self._playing[match.setup.id] = asyncio.create_task(self._play(match.setup.id))

    async def _play(self, game_id: str) -> None:
        """No other level ever stands in. If the search cannot be fetched, the game waits for it."""
        try:
            await self._browser.rest()
            while (match := self.get(game_id)).to_act and (level := match.level(match.to_act)):
                if level in SEARCHING and not self._has_search:
                    with suppress(Refused):
                        await self.load_search()
                    await asyncio.sleep(0 if self._has_search else RETRY_SECONDS)
                    continue
                action = Cpu(level, seed=None).choose(match.view(match.to_act))
                await self.change(game_id, CpuAct(action, match.step))
        except Refused:  # It was erased.
            pass
        finally:
            del self._playing[game_id]
