"""A tournament's results as a spreadsheet, and its games as a .ftg file."""

import csv
import io
import re
from typing import Literal
from urllib.parse import quote

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse, StreamingResponse

from five_towers.server.http.context import Server, Visitor
from five_towers.server.tournaments import exports
from five_towers.server.tournaments.model import Plan
from five_towers.server.tournaments.routes import TournamentId
from five_towers.server.tournaments.spreadsheets import Rows, rows_of, workbook_of

router = APIRouter(prefix="/api/tournaments/{id}", tags=["tournaments"])

WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Where the list separator is a semicolon, a spreadsheet begins a cell after each of those too.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-+=@＝＋－＠])')
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_VALUE = re.compile(rf"true|false|#.*|(?=.*\d)([\d\s.,:/%$€£¥()+-]|\de|[ap]m|{_MONTH})+", re.IGNORECASE)


class Spreadsheet(Response):
    media_type = "text/csv"


def as_text(name: str) -> str:
    """With an apostrophe before what a spreadsheet would take for a formula, a number or a date."""
    guarded = _FORMULA.sub(r"\1'", name)
    return f"'{name}" if guarded == name and _VALUE.fullmatch(name) else guarded


def _csv_of(rows: Rows) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    for row in rows:
        writer.writerow(
            as_text(cell or "") if isinstance(cell, str | None) else f"{cell:.12g}" for cell in row
        )
    return text.getvalue()


def _attachment(plan: Plan, suffix: str) -> dict[str, str]:
    named = "-".join(re.sub(r"""[\\/:*?"<>|.%'=;]""", " ", plan.name).split()).strip("-") or "tournament"
    plain = f'filename="five-towers-{plan.id}.{suffix}"'
    return {"content-disposition": f"attachment; {plain}; filename*=UTF-8''{quote(named, safe='')}.{suffix}"}


@router.get("/results", response_class=Spreadsheet, responses={200: {"content": {WORKBOOK: {}}}})
async def results(
    server: Server, _: Visitor, tournament_id: TournamentId, format: Literal["csv", "xlsx"] = "csv"
) -> Response:
    """The standings as a workbook, or as CSV in UTF-8, with the byte order mark that Excel needs."""
    snapshot = await server.tournaments.get(tournament_id)
    rows, headers = rows_of(snapshot), _attachment(snapshot.tournament.plan, format)
    if format == "xlsx":
        workbook = await server.tournaments.worker.run(workbook_of, rows)
        return Response(workbook, headers=headers, media_type=WORKBOOK)
    return Spreadsheet(_csv_of(rows).encode("utf-8-sig"), headers=headers)


@router.get("/record", response_class=PlainTextResponse)
async def tournament_record(server: Server, _: Visitor, tournament_id: TournamentId) -> Response:
    """Every game that is over, as one `.ftg` file."""
    snapshot = await server.tournaments.get(tournament_id)
    texts = exports.records_of(snapshot, server.database, server.tournaments.worker)
    return StreamingResponse(
        texts, media_type="text/plain", headers=_attachment(snapshot.tournament.plan, "ftg")
    )
