"""A player's own games: listing, deleting, importing and exporting them."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator

from sqlalchemy import Connection

from five_towers.cpu import LEVELS
from five_towers.match.log import Log
from five_towers.match.names import shown_name
from five_towers.match.refusals import Refused
from five_towers.match.summaries import summary_of
from five_towers.rules.json_values import Json
from five_towers.server.feed.service import Feeds
from five_towers.server.history import parts, queries
from five_towers.server.ladder import queries as ladder_queries
from five_towers.server.ladder.service import Ladders
from five_towers.server.live.games import LiveGames
from five_towers.server.live.open_limit import OpenLimit
from five_towers.server.live.stored_jobs import RESCUE
from five_towers.server.live.worker_pool import Lane
from five_towers.server.reviews import queries as review_queries
from five_towers.server.store import appends, jobs, logs
from five_towers.server.store.appends import Append
from five_towers.server.store.database import Database
from five_towers.server.store.jobs import Job, Part
from five_towers.server.store.uptime import PlayTime, wall_time
from five_towers.solo.history import files, known_games
from five_towers.solo.history.model import PAGE, Filter, Place
from five_towers.solo.history.saved import Backup
from five_towers.solo.seating import checked_level

READ_AT_ONCE = 50

RECENT = 200
"""The latest online games, in which opponents' names are looked for."""


class History:
    def __init__(
        self,
        database: Database,
        time: PlayTime,
        games: LiveGames,
        feeds: Feeds,
        ladders: Ladders,
        worker: Lane,
        max_open_games: int,
    ) -> None:
        self._database, self._time, self._games, self._feeds = database, time, games, feeds
        self._ladders, self._max_open, self._worker = ladders, max_open_games, worker
        self._importing = asyncio.Lock()
        """One at a time, so that each sees the open games that the last one brought."""

    async def page(self, player_id: str, before: str | None, wanted: Filter) -> Json:
        """`before` is the last page's `next`."""
        if wanted.level:
            checked_level(wanted.level)
        time, _, game_id = (before or "").partition(".")
        start = Place(int(time), game_id) if before else None
        places = await self._database.read(queries.history, player_id, start, PAGE + 1, wanted)
        found = await self._games.get_many(place.game_id for place in places[:PAGE])
        # A seat that is only kept for them is an offer, and shows on the game before.
        played = [summary_of(match, player_id) for match in found if match.seats_held_by(player_id)]
        own = {game["id"]: game["yours"][0] for game in played if len(game["yours"]) == 1}
        scores = await self._database.read(review_queries.accuracies, own)
        played = [game | {"accuracy": scores.get(game["id"])} for game in played]
        return {"games": played, "next": "{}.{}".format(*places[PAGE - 1]) if len(places) > PAGE else None}

    async def opponents(self, player_id: str) -> list[str]:
        names = await self._database.read(queries.recent_opponents, player_id, RECENT)
        return [name for name in names if name == shown_name(name)]

    async def scores(self, player_id: str, assisted: bool) -> Json:
        found = await self._database.read(queries.scores, player_id)
        return {level: {r: found[level, r, assisted] for r in ("won", "lost", "drawn")} for level in LEVELS}

    async def delete(self, player_id: str, game_id: str) -> None:
        match = await self._games.get(game_id)
        if not match.seats_held_by(player_id):
            raise Refused("not_in_history")
        if not match.outcome:
            raise Refused("still_in_play")
        if match.policy.discard:
            await self._ladders.erase_game(match, player_id)
        elif await self._database.write(queries.hide, player_id, game_id):
            await self._feeds.mark_seen(player_id, game_id, match.version)
        else:
            raise Refused("not_in_history")
        self._feeds.refresh(player_id)

    async def export(self, player_id: str) -> AsyncIterator[str]:
        """Every finished game, newest first, as one .ftg text. It holds only a few games at a time."""
        read, gap = self._database.read, ""
        before, found = await read(_logs_before, player_id, None)
        while before:
            written = self._worker.run(files.texts_of, found)
            texts, (before, found) = await asyncio.gather(written, read(_logs_before, player_id, before))
            if texts:
                yield gap + "\n".join(texts)
                gap = "\n"

    async def import_file(self, player_id: str, data: bytes) -> files.Prepared:
        """Import every game in a file, or none. Once it is promised, a restart finishes it."""
        async with self._importing:
            importer = files.Importer(player_id, await self._database.read(queries.labels, player_id))
            times = wall_time(), self._time.now(), self._games.lifetimes
            prepared, cut = await self._worker.run(parts.prepare, data, importer, *times)
            if prepared.alike:
                importer = files.Importer(player_id, games=await self._by_fingerprint(prepared.alike))
                prepared, cut = await self._worker.run(parts.prepare, data, importer, *times)
            stored = list(map(Part._make, cut))
            for job in await self._database.write(self._promise, player_id, stored, prepared.backup):
                await self.store_part(job)
        self._feeds.refresh(player_id)
        return prepared

    async def store_part(self, job: Job) -> None:
        await self._database.write(_store_part, job)

    async def _by_fingerprint(self, ids: list[str]) -> dict[str, list[str]]:
        by_fingerprint = defaultdict[str, list[str]](list)
        for first in range(0, len(ids), READ_AT_ONCE):
            found = await self._database.read(logs.load_many, ids[first : first + READ_AT_ONCE])
            for fingerprint, game_id in await self._worker.run(known_games.fingerprints, found):
                by_fingerprint[fingerprint].append(game_id)
        return by_fingerprint

    def _promise(
        self, connection: Connection, player_id: str, cut: list[Part], backup: Backup | None
    ) -> list[Job]:
        appends.lock_players(connection, {player_id})
        if backup:
            ladder_queries.keep_erased(connection, player_id, backup.bouts)
        if unfinished := sum(part.open_games for part in cut):
            OpenLimit(player_id, self._max_open).check(connection, unfinished)
        due_at = self._time.now() + RESCUE
        return jobs.add(connection, "import", player_id, due_at, cut) if cut else []


def _logs_before(
    connection: Connection, player_id: str, before: Place | None
) -> tuple[Place | None, list[Log]]:
    """And the place of the last of them."""
    places = queries.history(connection, player_id, before, READ_AT_ONCE)
    return places[-1] if places else None, logs.load_many(connection, [place.game_id for place in places])


def _store_part(connection: Connection, job: Job) -> None:
    """These games were played elsewhere, so they cause no events."""
    appends.lock_players(connection, {job.player_id})
    if part := jobs.take(connection, job):
        new = [
            Append(setup.id, entries, due_at, standing=standing, new=(setup, holders))
            for (setup, holders, entries), standing, due_at in parts.unpack(part)
        ]
        # The same file may have been sent to another node too.
        there = {setup.id for setup in logs.setups_of(connection, [game.game_id for game in new])}
        appends.append(connection, [game for game in new if game.game_id not in there])
