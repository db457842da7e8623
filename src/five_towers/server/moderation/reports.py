"""Players' reports about one another."""

from five_towers.match.refusals import Refused
from five_towers.rules.json_values import Json
from five_towers.server.live.games import LiveGames
from five_towers.server.moderation import report_queries
from five_towers.server.moderation.model import Reason
from five_towers.server.moderation.report_queries import Report
from five_towers.server.player import Player
from five_towers.server.store.database import Database
from five_towers.server.store.uptime import instant

LISTED = 20
GONE = Player("", "")
"""Stands for a player who has deleted their data."""


class Reports:
    def __init__(self, database: Database, games: LiveGames) -> None:
        self._database, self._games = database, games

    async def add(
        self, player_id: str, other_id: str, reason: Reason, text: str, game_id: str | None = None
    ) -> None:
        await self._database.write(report_queries.add, player_id, other_id, game_id, reason, text)

    async def add_about_seat(
        self, player_id: str, game_id: str, seat: int, reason: Reason, text: str
    ) -> None:
        holders = (await self._games.get(game_id)).holders
        if seat > len(holders) or not (other_id := holders[seat - 1].player_id):
            raise Refused("nobody_to_report")
        await self.add(player_id, other_id, reason, text, game_id)

    async def made_by(self, player_id: str) -> list[Json]:
        return list(map(report_json, await self._database.read(report_queries.made_by, player_id, LISTED)))

    async def answer(self, admin_id: str, report_id: str, text: str) -> None:
        await self._database.write(report_queries.answer, admin_id, report_id, text)


def someone(player: Player) -> Json:
    return {"name": player.shown_name, "kind": player.kind}


def report_json(report: Report) -> Json:
    told = {
        "about": someone(report.about or GONE),
        "game": report.game_id,
        "created": instant(report.created_at),
    }
    return {name: getattr(report, name) for name in ("id", "reason", "text", "answer")} | told
