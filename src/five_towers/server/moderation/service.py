"""An administrator's acts. Each is logged."""

from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from five_towers.match.commands import CallOff, WalkOut
from five_towers.match.policy import policy_of
from five_towers.match.refusals import Refused
from five_towers.server.accounts import recovery_codes
from five_towers.server.accounts.service import Accounts
from five_towers.server.live.bus import Bus
from five_towers.server.live.games import LiveGames
from five_towers.server.live.stored_jobs import RESCUE
from five_towers.server.moderation import admin_log, queries
from five_towers.server.player import AccessMode, Standing
from five_towers.server.ratings import counting
from five_towers.server.store import game_lists, jobs, logs, players
from five_towers.server.store.database import Database
from five_towers.server.store.jobs import Job
from five_towers.server.store.uptime import PlayTime
from five_towers.server.tournaments import actions
from five_towers.server.tournaments import queries as tournament_queries
from five_towers.server.tournaments.service import Tournaments


class Moderation:
    def __init__(
        self,
        database: Database,
        time: PlayTime,
        games: LiveGames,
        accounts: Accounts,
        tournaments: Tournaments,
        bus: Bus,
    ) -> None:
        self._database, self._time, self._games, self._bus = database, time, games, bus
        self._accounts, self._tournaments = accounts, tournaments

    async def rename(self, admin_id: str, player_id: str, name: str) -> None:
        reserved = await self._accounts.reserved_names()
        await self._database.write(queries.rename, admin_id, player_id, name, reserved)
        await self._accounts.renamed(player_id)

    async def set_access(self, admin_id: str, mode: AccessMode, shut_out: bool) -> None:
        await self._database.write(queries.set_mode, admin_id, mode, shut_out)
        self._bus.say("access", mode)

    async def new_invitation(self, admin_id: str) -> str:
        return await self._database.write(queries.new_invitation, admin_id)

    async def set_standing(
        self, admin_id: str, player_id: str, role: Standing, seen: Standing | None
    ) -> None:
        def work(connection: Connection) -> list[Job]:
            if not queries.set_standing(connection, admin_id, player_id, role, seen):
                return []
            return jobs.add(connection, "ban", player_id, self._time.now() + RESCUE)

        for job in await self._database.write(work):
            await self.finish_ban(job)

    async def finish_ban(self, job: Job) -> None:
        """Or the lifting of one. A banned player leaves every game in which someone would wait for them."""
        player = await self._database.read(players.by_id, job.player_id)
        banned = player is not None and player.role == "banned"
        self._bus.say("revoked" if banned else "refeed", job.player_id)
        await self._database.write(tournament_queries.wake_those_of, job.player_id)
        if player and banned:
            game_ids = await self._database.read(game_lists.unfinished, player.id)
            for setup in await self._database.read(logs.setups_of, game_ids):
                with suppress(Refused):
                    if policy_of(setup).offers:
                        await self._games.change(setup.id, WalkOut(player.id))
        await self._database.write(jobs.take, job)

    async def reset_password(self, admin_id: str, player_id: str) -> tuple[str, str]:
        """Returns their user name, and the recovery code to hand to them."""
        code = recovery_codes.new_code()
        player = await self._database.write(
            queries.reset_password, admin_id, player_id, recovery_codes.hash_of(code)
        )
        self._bus.say("revoked", player_id)
        return player.name, code

    async def refund(self, admin_id: str, player_id: str) -> None:
        def work(connection: Connection) -> None:
            counting.refund(connection, player_id)
            queries.subject(connection, player_id)
            admin_log.add(connection, admin_id, "refund", player_id)

        await self._database.write(work)

    async def rename_tournament(self, admin_id: str, tournament_id: str, name: str) -> None:
        await self._tournaments.get(tournament_id)
        await self._database.write(queries.rename_tournament, admin_id, tournament_id, name)
        self._bus.say("tournament", tournament_id)

    async def end_tournament(self, admin_id: str, tournament_id: str) -> None:
        if (await self._tournaments.get(tournament_id)).tournament.progress.status != "over":
            # Logged first, so that no ending can escape the log.
            await self._database.write(admin_log.add, admin_id, "end_tournament", tournament_id=tournament_id)
            await self._tournaments.change(tournament_id, partial(actions.end, True))

    async def abort(self, admin_id: str, game_id: str) -> None:
        if (await self._games.get(game_id)).outcome:
            raise Refused("game_over")
        # Logged first, so that no abort can escape the log.
        await self._database.write(admin_log.add, admin_id, "abort", game_id=game_id)
        await self._games.change(game_id, CallOff())
