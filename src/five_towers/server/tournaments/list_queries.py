"""Finding tournaments: those in the lobby, and those of one player."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, func, select, union

from five_towers.server.store.tables import entrants, players, tournaments
from five_towers.server.tournaments.model import Listed, Plan, Progress
from five_towers.server.tournaments.queries import PLAN, PROGRESS

FROM_ONE_ORGANISER = 3
"""In the lobby, so that nobody can fill it."""
CONSIDERED = 500


def _listed(row: Sequence[Any]) -> Listed:
    both = len(PLAN) + len(PROGRESS)
    return Listed(Plan(*row[: len(PLAN)]), Progress(*row[len(PLAN) : both]), *row[both:])


def in_lobby(connection: Connection, limit: int) -> list[Listed]:
    """Those in play, then those with a time, the soonest first, and then the newest.

    A name is its organiser's words, so none is listed once they are muted, banned or gone.
    """
    query = select(*PLAN, *PROGRESS).where(
        tournaments.c.listed == 1, tournaments.c.status.in_(["waiting", "playing"])
    )
    query = query.join(players, players.c.id == tournaments.c.organiser_id)
    query = query.where(players.c.role.in_(["player", "admin"]))
    order = (tournaments.c.status, tournaments.c.starts_at.nulls_last(), tournaments.c.created_at.desc())
    found, counts = [], Counter[str]()
    for each in map(_listed, connection.execute(query.order_by(*order).limit(CONSIDERED)).all()):
        counts[each.plan.organiser_id] += 1
        if counts[each.plan.organiser_id] <= FROM_ONE_ORGANISER:
            found.append(each)
    return found[:limit]


def of_player(connection: Connection, player_id: str, limit: int, skip: int = 0) -> list[Listed]:
    """Those that they have made or entered: the open ones, and then the newest."""
    theirs = entrants.c.player_id == player_id
    counted = entrants.c.state.in_(["in", "sitting_out"]) | entrants.c.points.is_not(None)
    ids = union(
        select(entrants.c.tournament_id).where(theirs, counted),
        select(tournaments.c.id).where(tournaments.c.organiser_id == player_id),
    )
    own = theirs & (entrants.c.tournament_id == tournaments.c.id)
    best = [select(pick).where(own).scalar_subquery() for pick in _BEST]
    called_off = (tournaments.c.status == "over") & (tournaments.c.round == 0)
    query = select(*PLAN, *PROGRESS, *best).where(tournaments.c.id.in_(ids), ~called_off)
    query = query.order_by(tournaments.c.status == "over", tournaments.c.created_at.desc())
    return [_listed(row) for row in connection.execute(query.offset(skip).limit(limit))]


def played_by(connection: Connection, player_id: str, limit: int, skip: int = 0) -> list[Listed]:
    """Those that are over, in which they have a place. The latest is first."""
    query = (
        select(*PLAN, *PROGRESS, *_BEST)
        .join(entrants, entrants.c.tournament_id == tournaments.c.id)
        .where(entrants.c.player_id == player_id, entrants.c.place.is_not(None))
        .group_by(tournaments.c.id)
        .order_by(tournaments.c.ended_at.desc())
    )
    return [_listed(row) for row in connection.execute(query.offset(skip).limit(limit))]


# A guest who signs in to an account that had entered too leaves one player with two entries.
_BEST = (func.min(entrants.c.place), func.max(entrants.c.points))
