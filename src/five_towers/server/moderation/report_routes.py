"""Reporting a player to the administrators."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import AfterValidator, BaseModel, Field

from five_towers.match.log import PlayerKind
from five_towers.server.http.context import (
    Caller,
    GameId,
    Named,
    Speaker,
    answer,
    provided,
)
from five_towers.server.http.schemas import Seat
from five_towers.server.moderation.model import Reason
from five_towers.server.moderation.reports import Reports

router = APIRouter(prefix="/api", tags=["reports"])

TheReports = Annotated[Reports, provided(Reports)]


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


@router.post("/players/{username}/report", status_code=204)
async def report_player(reports: TheReports, caller: Speaker, player: Named, body: NewReport) -> None:
    await reports.add(caller.id, player.id, body.reason, body.text)


@router.post("/games/{id}/report", status_code=204)
async def report_seat(reports: TheReports, caller: Speaker, game_id: GameId, body: SeatReport) -> None:
    """Whoever has that seat, a guest too. The administrators can then see the game."""
    await reports.add_about_seat(caller.id, game_id, body.seat, body.reason, body.text)


@router.get("/me/reports", response_model=OwnReports)
async def my_reports(reports: TheReports, caller: Caller) -> Response:
    """The latest that the caller has made, with their answers."""
    return answer({"reports": await reports.made_by(caller.id)})
