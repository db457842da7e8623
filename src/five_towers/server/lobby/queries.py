"""Finding public games. Each query walks the index of open ones."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import Connection, func, select

from five_towers.match.log import Listing, Setup, Status
from five_towers.server.store.tables import games, players, seats

FROM_ONE_PLAYER = 3
"""In one list, so that nobody can fill it."""
_SETUP = [games.c[name] for name in Setup._fields]


def listed(connection: Connection, listing: Listing, status: Status, limit: int) -> list[str]:
    """Newest first. It reads on only while one player's games crowd the others out."""
    theirs = seats.c.game_id == games.c.id
    ends = [select(pick(seats.c.player_id)).where(theirs).scalar_subquery() for pick in (func.min, func.max)]
    query = select(games.c.id, *ends).where(games.c.listing == listing, games.c.status == status)
    if status == "waiting":
        query = query.where(games.c.invite.is_not(None))
    query, page = query.order_by(games.c.created_at.desc()), 4 * limit
    found, counts, first = dict[str, None](), Counter[str](), 0
    while len(found) < limit and (rows := connection.execute(query.offset(first).limit(page)).all()):
        for game_id, *seated in rows:
            if all(counts[player_id] < FROM_ONE_PLAYER for player_id in seated):
                counts.update(set(seated))
                found[game_id] = None
        if len(rows) < page:
            break
        first, page = first + page, 4 * page
    return list(found)[:limit]


def seeks_for(connection: Connection, clock: str | None, variants: str, rated: bool, limit: int) -> list[str]:
    """Oldest first."""
    query = select(games.c.id).where(games.c.listing == "quick", games.c.status == "waiting")
    query = query.where(games.c.clock == clock, games.c.variants == variants, games.c.invite.is_not(None))
    query = query.where(games.c.rated == int(rated))
    return list(connection.scalars(query.order_by(games.c.created_at, games.c.id).limit(limit)))


def waiting(connection: Connection, listing: Listing) -> list[Setup]:
    """Those with a seat that anyone may take."""
    query = select(*_SETUP).where(games.c.listing == listing, games.c.status == "waiting")
    return [Setup(*row) for row in connection.execute(query.where(games.c.invite.is_not(None)))]


def bots_among(connection: Connection, player_ids: Collection[str]) -> dict[str, str]:
    """Their user names, by id."""
    query = select(players.c.id, players.c.name).where(players.c.id.in_(player_ids))
    query = query.where(players.c.kind == "bot", players.c.role != "banned")
    return {row.id: row.name for row in connection.execute(query)}
