"""A tournament's results as a spreadsheet, and its games as a .ftg file."""

import csv
import io
import re
from collections import defaultdict
from urllib.parse import quote

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse, StreamingResponse

from five_towers.server.api.context import Server, Visitor
from five_towers.server.api.tournaments import TournamentId
from five_towers.server.clubs.tournaments import exports
from five_towers.server.clubs.tournaments.standings import POINTS
from five_towers.server.clubs.tournaments.views import Snapshot
from five_towers.server.store.tournaments import Plan

router = APIRouter(prefix="/api/tournaments/{id}", tags=["tournaments"])

COLUMNS = [
    "rank",
    "place",
    "name",
    "kind",
    "points",
    "games",
    "wins",
    "buchholz",
    "sonneborn_berger",
    "state",
]
_LETTERS = {1: "W", 0.5: "D", 0: "L"}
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


def spreadsheet_of(snapshot: Snapshot) -> str:
    """A row for each entrant. A Swiss has a column for each round, in which `W3` is a win against rank 3."""
    plan, progress, _, _, pairings = snapshot.tournament
    rounds = range(1, progress.round + 1 if plan.rounds else 0)
    ranks = {line.entrant.number: rank for rank, line in enumerate(snapshot.lines, 1)}
    cells = defaultdict[tuple[int, int], str](str)
    for each in pairings if rounds else ():
        if not each.second:
            cells[each.round, each.first] = "bye"
        elif each.verdict and each.verdict != "none":
            sides = zip(
                (each.first, each.second), (each.second, each.first), POINTS[each.verdict], strict=True
            )
            cells |= {(each.round, own): f"{_LETTERS[got]}{ranks[other]}" for own, other, got in sides}
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*COLUMNS, *(f"round_{number}" for number in rounds)])
    for rank, line in enumerate(snapshot.lines, 1):
        kind = "cpu" if line.entrant.level else line.entrant.kind
        scores = (line.points, len(line.scores), line.wins, line.buchholz, line.sonneborn_berger)
        results = (cells[number, line.entrant.number] for number in rounds)
        figures = (f"{score:.12g}" for score in scores)
        writer.writerow([rank, line.place, as_text(line.name), kind, *figures, line.state, *results])
    return text.getvalue()


def _attachment(plan: Plan, suffix: str) -> dict[str, str]:
    named = "-".join(re.sub(r"""[\\/:*?"<>|.%'=;]""", " ", plan.name).split()).strip("-") or "tournament"
    plain = f'filename="five-towers-{plan.id}.{suffix}"'
    return {"content-disposition": f"attachment; {plain}; filename*=UTF-8''{quote(named, safe='')}.{suffix}"}


@router.get("/results", response_class=Spreadsheet)
async def results(server: Server, _: Visitor, tournament_id: TournamentId) -> Response:
    """The standings as CSV. It is UTF-8 with a byte order mark, without which Excel guesses wrong."""
    snapshot = await server.tournaments.get(tournament_id)
    headers = _attachment(snapshot.tournament.plan, "csv")
    return Spreadsheet(spreadsheet_of(snapshot).encode("utf-8-sig"), headers=headers)


@router.get("/record", response_class=PlainTextResponse)
async def tournament_record(server: Server, _: Visitor, tournament_id: TournamentId) -> Response:
    """Every game that is over, as one `.ftg` file."""
    snapshot = await server.tournaments.get(tournament_id)
    texts = exports.records_of(snapshot, server.database, server.tournaments.worker)
    return StreamingResponse(
        texts, media_type="text/plain", headers=_attachment(snapshot.tournament.plan, "ftg")
    )
