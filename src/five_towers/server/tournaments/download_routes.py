"""A tournament's results as a spreadsheet, and its games as a .ftg file."""

import re
from typing import Literal
from urllib.parse import quote

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse, StreamingResponse

from five_towers.server.http.context import Visitor
from five_towers.server.tournaments.model import Plan
from five_towers.server.tournaments.routes import TheTournaments, TournamentId
from five_towers.server.tournaments.spreadsheets import csv_of, rows_of

router = APIRouter(prefix="/api/tournaments/{id}", tags=["tournaments"])

WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Spreadsheet(Response):
    media_type = "text/csv"


def _attachment(plan: Plan, suffix: str) -> dict[str, str]:
    named = "-".join(re.sub(r"""[\\/:*?"<>|.%'=;]""", " ", plan.name).split()).strip("-") or "tournament"
    plain = f'filename="five-towers-{plan.id}.{suffix}"'
    return {"content-disposition": f"attachment; {plain}; filename*=UTF-8''{quote(named, safe='')}.{suffix}"}


@router.get("/results", response_class=Spreadsheet, responses={200: {"content": {WORKBOOK: {}}}})
async def results(
    tournaments: TheTournaments,
    _: Visitor,
    tournament_id: TournamentId,
    format: Literal["csv", "xlsx"] = "csv",
) -> Response:
    """The standings as a workbook, or as CSV in UTF-8, with the byte order mark that Excel needs."""
    snapshot = await tournaments.get(tournament_id)
    rows, headers = rows_of(snapshot), _attachment(snapshot.tournament.plan, format)
    if format == "xlsx":
        workbook = await tournaments.workbook_of(rows)
        return Response(workbook, headers=headers, media_type=WORKBOOK)
    return Spreadsheet(csv_of(rows).encode("utf-8-sig"), headers=headers)


@router.get("/record", response_class=PlainTextResponse)
async def tournament_record(tournaments: TheTournaments, _: Visitor, tournament_id: TournamentId) -> Response:
    """Every game that is over, as one `.ftg` file."""
    snapshot = await tournaments.get(tournament_id)
    texts = tournaments.records_of(snapshot)
    return StreamingResponse(
        texts, media_type="text/plain", headers=_attachment(snapshot.tournament.plan, "ftg")
    )
