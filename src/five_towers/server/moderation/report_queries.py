"""Players' reports about one another, and the administrators' answers."""

import secrets
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from five_towers.match.refusals import Refused
from five_towers.server.moderation import admin_log, queries
from five_towers.server.moderation.model import Reason
from five_towers.server.player import Player
from five_towers.server.store import players as store_players
from five_towers.server.store.tables import players, reports
from five_towers.server.store.uptime import wall_time

MAX_OPEN = 5
"""From one player."""

_OPEN = reports.c.answer.is_(None)


class Report(NamedTuple):
    id: str
    game_id: str | None
    reason: Reason
    text: str
    created_at: int
    answer: str | None
    by: Player
    about: Player | None
    """None once they have deleted their data."""


def add(
    connection: Connection, player_id: str, other_id: str, game_id: str | None, reason: Reason, text: str
) -> None:
    """The very same report, sent again before it is answered, is kept once. Raises Refused."""
    if not queries.any_admin(connection):
        raise Refused("no_administrator")
    if player_id == other_id or not all(
        store_players.lock(connection, one) for one in sorted([player_id, other_id])
    ):
        raise Refused("nobody_to_report")
    own = (reports.c.player_id == player_id) & _OPEN
    said = {"other_id": other_id, "game_id": game_id, "reason": reason, "text": text}
    if connection.scalar(select(reports.c.id).where(own).filter_by(**said)):
        return
    if connection.scalars(select(func.count()).where(own)).one() >= MAX_OPEN:
        raise Refused("too_many_reports", limit=MAX_OPEN)
    new = {"id": secrets.token_hex(12), "player_id": player_id, "created_at": wall_time()}
    connection.execute(insert(reports), new | said)


def answer(connection: Connection, admin_id: str, report_id: str, text: str) -> None:
    """Raises Refused."""
    answering = update(reports).where(reports.c.id == report_id, _OPEN).values(answer=text)
    if not (row := connection.execute(answering.returning(reports.c.other_id, reports.c.game_id)).first()):
        raise Refused("report_is_answered")
    admin_log.add(connection, admin_id, "answer_report", *row)


def unanswered(connection: Connection, limit: int) -> list[Report]:
    """Oldest first."""
    return _found(connection, _OPEN, reports.c.created_at.asc(), limit)


def made_by(connection: Connection, player_id: str, limit: int) -> list[Report]:
    """Newest first."""
    return _found(connection, reports.c.player_id == player_id, reports.c.created_at.desc(), limit)


def _found(
    connection: Connection, which: ColumnElement[bool], order: ColumnElement[int], limit: int
) -> list[Report]:
    by, about, own, size = players.alias(), players.alias(), Report._fields[:-2], len(Player._fields)
    people = [table.c[name] for table in (by, about) for name in Player._fields]
    query = select(*(reports.c[name] for name in own), *people).select_from(reports)
    query = query.join(by, by.c.id == reports.c.player_id).outerjoin(about, about.c.id == reports.c.other_id)
    found = []
    for row in connection.execute(query.where(which).order_by(order).limit(limit)):
        reporter, reported = Player(*row[len(own) : -size]), Player(*row[-size:])
        found.append(Report._make([*row[: len(own)], reporter, reported if reported.id else None]))
    return found
