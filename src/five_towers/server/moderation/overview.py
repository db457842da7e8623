"""What an administrator sees. A game is shown as any spectator sees it, so they gain no hand."""

from itertools import islice

from five_towers.match.names import shown_name
from five_towers.match.summaries import summary_of
from five_towers.rules.json_values import Json
from five_towers.server.accounts import access_queries
from five_towers.server.live.games import LiveGames
from five_towers.server.live.presence import Presence
from five_towers.server.moderation import admin_log, overview_queries, report_queries
from five_towers.server.moderation.reports import GONE, report_json, someone
from five_towers.server.player import Player
from five_towers.server.store.database import Database
from five_towers.server.store.uptime import instant

LISTED = 50


class Overview:
    def __init__(self, database: Database, games: LiveGames, presence: Presence) -> None:
        self._read, self._games, self._online = database.read, games, presence.online

    async def everything(self, tournament: str) -> Json:
        access = await self._read(access_queries.state)
        games = await self._games.get_many(await self._read(overview_queries.online_games, LISTED))
        return {
            "counts": await self._read(overview_queries.counts) | {"online": len(self._online)},
            "door": access.mode,
            "has_invitation": bool(access.invitation),
            "reports": [
                report_json(report) | {"by": self._member(report.by), "about": self._member(report.about)}
                for report in await self._read(report_queries.unanswered, LISTED)
            ],
            "games": [summary_of(match, None) for match in games],
            "tournaments": [
                row._asdict() | {"organiser": self._member(row.organiser)}
                for row in await self._read(overview_queries.find_tournaments, tournament, LISTED)
            ],
        }

    async def players(self, typed: str) -> list[Json]:
        if typed.strip():
            found = await self._read(overview_queries.named_like, typed, LISTED)
        else:
            found = await self._read(overview_queries.with_ids, [*islice(self._online, 20 * LISTED)], LISTED)
            found += await self._read(overview_queries.with_a_role, LISTED)
        return [self._member(player) for player in dict.fromkeys(found)]

    async def log(self, before: int | None) -> Json:
        rows = await self._read(admin_log.latest, before, LISTED + 1)
        acts = [
            {
                "at": instant(row["at"]),
                "act": row["act"],
                "admin": row["admin_id"] and (row["admin"] or "Anonymous"),
                "player": row["player_id"] and someone(Player("", row["name"] or "", row["kind"] or "guest")),
                "game": row["game_id"],
                "tournament": row["tournament_id"]
                and {"id": row["tournament_id"], "name": row["tournament"]},
                "old_name": row["old_name"] and shown_name(row["old_name"]),
                "new_name": row["new_name"],
            }
            for row in rows[:LISTED]
        ]
        return {"acts": acts, "next": rows[LISTED - 1]["at"] if len(rows) > LISTED else None}

    def _member(self, player: Player | None) -> Json:
        player = player or GONE
        return someone(player) | {"id": player.id, "role": player.role, "online": player.id in self._online}
