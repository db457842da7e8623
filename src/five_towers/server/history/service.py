"""Imports and exports of a player's games."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator

from sqlalchemy import Connection

from five_towers.match.deadlines import Lifetimes
from five_towers.server.history import files, known_games, queries
from five_towers.server.live.processes import Worker
from five_towers.server.live.stored_jobs import RESCUE
from five_towers.server.store import appends, jobs, logs
from five_towers.server.store.appends import Append, OpenLimit
from five_towers.server.store.database import Database
from five_towers.server.store.jobs import Job
from five_towers.server.store.uptime import PlayTime, wall_time

NICENESS = 15
READ_AT_ONCE = 10


class Transfers:
    def __init__(self, database: Database, time: PlayTime, lifetimes: Lifetimes, max_open_games: int) -> None:
        self._database, self._time, self._lifetimes, self._max_open = (
            database,
            time,
            lifetimes,
            max_open_games,
        )
        self._worker = Worker(NICENESS, kernel=False)
        self._importing = asyncio.Lock()
        """One at a time, so that each sees the open games that the last one brought."""

    async def export(self, player_id: str) -> AsyncIterator[str]:
        """Every finished game, newest first, as one .ftg text. It holds only a few games at a time."""
        before, gap = None, ""
        while places := await self._database.read(queries.history, player_id, before, READ_AT_ONCE):
            before = places[-1]
            found = await self._database.read(logs.load_many, [place.game_id for place in places])
            if texts := await self._worker.run(files.texts_of, found):
                yield gap + "\n".join(texts)
                gap = "\n"

    async def import_file(self, player_id: str, data: bytes) -> files.Prepared:
        """Import every game in a file, or none. Once it is promised, a restart finishes it."""
        async with self._importing:
            importer = files.Importer(player_id, await self._games_like(player_id, data))
            times = wall_time(), self._time.now(), self._lifetimes
            prepared = await self._worker.run(files.prepare_import, data, importer, *times)
            for job in await self._database.write(self._promise, player_id, prepared):
                await self.store_part(job)
        return prepared

    async def store_part(self, job: Job) -> None:
        await self._database.write(_store_part, job)

    def close(self) -> None:
        self._worker.stop()

    async def _games_like(self, player_id: str, data: bytes) -> dict[str, list[str]]:
        games = await self._database.read(queries.labels, player_id)
        ids = await self._worker.run(files.games_like, data, games) if games else []
        by_fingerprint = defaultdict[str, list[str]](list)
        for first in range(0, len(ids), READ_AT_ONCE):
            found = await self._database.read(logs.load_many, ids[first : first + READ_AT_ONCE])
            for fingerprint, game_id in await self._worker.run(known_games.fingerprints, found):
                by_fingerprint[fingerprint].append(game_id)
        return by_fingerprint

    def _promise(self, connection: Connection, player_id: str, prepared: files.Prepared) -> list[Job]:
        appends.lock_players(connection, {player_id})
        if prepared.unfinished:
            appends.check_limit(connection, OpenLimit(player_id, self._max_open), prepared.unfinished)
        due_at = self._time.now() + RESCUE
        return jobs.add(connection, "import", player_id, due_at, prepared.parts) if prepared.parts else []


def _store_part(connection: Connection, job: Job) -> None:
    """These games were played elsewhere, so they cause no events."""
    appends.lock_players(connection, {job.player_id})
    if part := jobs.take(connection, job):
        new = [
            Append(setup.id, entries, due_at, standing=standing, new=(setup, holders))
            for (setup, holders, entries), standing, due_at in files.unpack(part)
        ]
        # The same file may have been sent to another node too.
        there = {setup.id for setup in logs.setups_of(connection, [game.game_id for game in new])}
        appends.append(connection, [game for game in new if game.game_id not in there])
