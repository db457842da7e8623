"""Reporting a player to the administrators."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import AfterValidator, BaseModel, Field

from five_towers.match.log import PlayerKind
from five_towers.match.names import shown_name
from five_towers.match.refusals import Refused
from five_towers.match.scenes import Json
from five_towers.server.http.context import Caller, GameId, Named, Server, Speaker, answer
from five_towers.server.http.schemas import Seat
from five_towers.server.moderation import report_queries
from five_towers.server.moderation.report_queries import Reason
from five_towers.server.player import Player

router = APIRouter(prefix="/api", tags=["reports"])

LISTED = 20
GONE = Player("", "")
"""Stands for a player who has deleted their data."""


def _printable(text: str) -> str:
    return "".join(c for c in " ".join(text.split()) if c.isprintable() or c in "\u200c\u200d")


Remark = Annotated[str, Field(max_length=500), AfterValidator(_printable)]


class NewReport(BaseModel):
    reason: Reason
    text: Remark = ""


class SeatReport(NewReport):
    seat: Seat


class Someone(BaseModel):
    name: str
    kind: PlayerKind


class OwnReport(BaseModel):
    id: str
    about: Someone
    game: str | None
    reason: Reason
    text: str
    created: str
    answer: str | None = Field(description="Null until an administrator has dealt with it. It may be empty.")


class OwnReports(BaseModel):
    reports: list[OwnReport]


def instant(milliseconds: int) -> str:
    return datetime.fromtimestamp(milliseconds // 1000, UTC).isoformat()


def someone(player: Player) -> Json:
    return {"name": shown_name(player.name) or "Anonymous", "kind": player.kind}


def report_json(report: report_queries.Report) -> Json:
    told = {
        "about": someone(report.about or GONE),
        "game": report.game_id,
        "created": instant(report.created_at),
    }
    return {name: getattr(report, name) for name in ("id", "reason", "text", "answer")} | told


@router.post("/players/{username}/report", status_code=204)
async def report_player(server: Server, caller: Speaker, player: Named, body: NewReport) -> None:
    await server.database.write(report_queries.add, caller.id, player.id, None, body.reason, body.text)


@router.post("/games/{id}/report", status_code=204)
async def report_seat(server: Server, caller: Speaker, game_id: GameId, body: SeatReport) -> None:
    """Whoever has that seat, a guest too. The administrators can then see the game."""
    holders = (await server.games.get(game_id)).holders
    if body.seat > len(holders) or not (other_id := holders[body.seat - 1].player_id):
        raise Refused("nobody_to_report")
    await server.database.write(report_queries.add, caller.id, other_id, game_id, body.reason, body.text)


@router.get("/me/reports", response_model=OwnReports)
async def my_reports(server: Server, caller: Caller) -> Response:
    """The latest that the caller has made, with their answers."""
    return answer(
        {
            "reports": list(
                map(report_json, await server.database.read(report_queries.made_by, caller.id, LISTED))
            )
        }
    )
