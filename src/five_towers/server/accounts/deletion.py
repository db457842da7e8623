"""Deleting a player.

One small write takes their name and tokens away and stores a job, so a deletion is never half done for
long: the job resigns their games and erases the rest a few at a time, and a restart finishes it. The
job is removed last, once the database's files hold no trace of them, and they are on the list
that outlives a restore.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection

from five_towers.match.commands import WalkOut
from five_towers.match.policy import policy_of
from five_towers.match.refusals import Refused
from five_towers.rules.json_values import Json
from five_towers.server.live.bus import Bus
from five_towers.server.live.games import LiveGames
from five_towers.server.live.stored_jobs import RESCUE
from five_towers.server.ratings.counting import settle_games_of
from five_towers.server.store import backups, deleted_players, game_lists, jobs, logs, players
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Conflict, Unavailable
from five_towers.server.store.jobs import Job
from five_towers.server.store.uptime import PlayTime
from five_towers.server.tournaments import queries as tournament_queries

SEATS_AT_ONCE = 20
"""Moves wait while these are erased, so they are few."""


class Deletions:
    def __init__(self, database: Database, time: PlayTime, games: LiveGames, bus: Bus) -> None:
        self._database, self._time, self._games, self._bus = database, time, games, bus

    def backups_kept(self, daily: int) -> Json:
        """For the page that deletes. `daily` is the setting, which PostgreSQL does not use."""
        return {"daily_backups": daily if self._database.file else None, "backup_days": backups.LONGEST.days}

    async def delete(self, player_id: str) -> None:
        def work(connection: Connection) -> tuple[Callable[[], None], list[Job]]:
            follow_up = settle_games_of(connection, self._games, player_id)
            return follow_up, deleted_players.promise(connection, player_id, self._time.now() + RESCUE)

        while True:
            with suppress(Conflict):  # One of their games moved on meanwhile.
                follow_up, promised = await self._database.write(work)
                break
        follow_up()
        for job in promised:
            await self.finish(job)

    async def finish(self, job: Job) -> None:
        player_id = job.player_id
        self._bus.say("revoked", player_id)
        await asyncio.to_thread(deleted_players.note, self._database.deleted_list, [player_id])
        await self._database.write(tournament_queries.wake_those_of, player_id)
        for game_id in await self._database.read(game_lists.unfinished, player_id):
            with suppress(Refused):
                await self._games.change(game_id, WalkOut(player_id))
        while await self._database.write(_erase_some, job):
            pass
        await self._games.player_changed(player_id)
        with suppress(Unavailable):  # The job is then left, and taken up again.
            await self._database.wipe()
            await self._database.write(jobs.take, job)


def _erase_some(connection: Connection, job: Job) -> bool:
    """Erase some solo games, and take the player out of some others. Returns whether there were any."""
    if not (game_ids := game_lists.some_games(connection, job.player_id, SEATS_AT_ONCE)):
        return False
    policies = {setup.id: policy_of(setup) for setup in logs.setups_of(connection, game_ids)}
    logs.erase(
        connection, [game_id for game_id, policy in policies.items() if policy.discard or policy.binding]
    )
    players.unseat(connection, job.player_id, game_ids)
    return True
