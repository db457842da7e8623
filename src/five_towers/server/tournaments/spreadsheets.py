"""A tournament's results as rows of cells, and those rows as CSV."""

import csv
import io
import re
from collections import defaultdict

from five_towers.server.tournaments.files import Rows
from five_towers.server.tournaments.standings import POINTS, byes_of
from five_towers.server.tournaments.views import Snapshot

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


def rows_of(snapshot: Snapshot) -> Rows:
    """The headings, and a row for each entrant.

    A Swiss has a column for each round, in which `W3` is a win against rank 3.
    """
    plan, progress = snapshot.tournament.plan, snapshot.tournament.progress
    rounds = range(1, progress.round + 1 if plan.rounds else 0)
    ranks = {line.entrant.number: rank for rank, line in enumerate(snapshot.lines, 1)}
    cells = defaultdict[tuple[int, int], str](str)
    cells |= {(bye.round, bye.first): "bye" for bye in byes_of(snapshot.tournament)}
    for game in snapshot.games if rounds else ():
        if game.second and game.verdict and game.verdict != "none":
            seated = (game.first, game.second)
            for own, other, got in zip(seated, reversed(seated), POINTS[game.verdict], strict=True):
                cells[game.round, own] = f"{_LETTERS[got]}{ranks[other]}"
    rows: Rows = [[*COLUMNS, *(f"round_{number}" for number in rounds)]]
    for rank, line in enumerate(snapshot.lines, 1):
        kind = "cpu" if line.entrant.level else line.entrant.kind
        scores = (line.points, len(line.scores), line.wins, line.buchholz, line.sonneborn_berger)
        results = (cells[number, line.entrant.number] for number in rounds)
        rows.append([rank, line.place, line.name, kind, *scores, line.state, *results])
    return rows


# Where the list separator is a semicolon, a spreadsheet begins a cell after each of those too.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-+=@＝＋－＠])')
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_VALUE = re.compile(rf"true|false|#.*|(?=.*\d)([\d\s.,:/%$€£¥()+-]|\de|[ap]m|{_MONTH})+", re.IGNORECASE)


def as_text(name: str) -> str:
    """With an apostrophe before what a spreadsheet would take for a formula, a number or a date."""
    guarded = _FORMULA.sub(r"\1'", name)
    return f"'{name}" if guarded == name and _VALUE.fullmatch(name) else guarded


def csv_of(rows: Rows) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    for row in rows:
        writer.writerow(
            as_text(cell or "") if isinstance(cell, str | None) else f"{cell:.12g}" for cell in row
        )
    return text.getvalue()
