"""Finding a player's games. Each query walks an index, so none grows with the number of games stored."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import ColumnElement, Connection, exists, func, select, tuple_, update

from five_towers.match.policy import policy_for
from five_towers.server.store.tables import games, players, seats
from five_towers.solo.history.model import Filter, Kind, Labelled, Place

_ALL = Filter()
_others = seats.alias("others")
_BESIDE = (_others.c.game_id == seats.c.game_id) & (_others.c.seat != seats.c.seat)


def history(
    connection: Connection, player_id: str, before: Place | None, limit: int, wanted: Filter = _ALL
) -> list[Place]:
    """Newest first, without invites and offers that came to nothing."""
    place = tuple_(seats.c.created_at, seats.c.game_id)
    query = (
        select(seats.c.created_at, seats.c.game_id)
        .distinct()
        .where(seats.c.player_id == player_id, seats.c.result.is_distinct_from("unplayed"))
        .where(seats.c.hidden == 0, *_conditions(player_id, wanted))
        .order_by(seats.c.created_at.desc(), seats.c.game_id.desc())
        .limit(limit)
    )
    return [
        Place(*row) for row in connection.execute(query.where(place < tuple(before)) if before else query)
    ]


def _conditions(player_id: str, wanted: Filter) -> Iterator[ColumnElement[bool]]:
    """Each is a look-up by key, for one seat of the walk by date."""
    if wanted.opponent:
        named = (players.c.id == _others.c.player_id) & (players.c.name == wanted.opponent)
        yield exists().where(_BESIDE, named, _others.c.player_id != player_id)
    if wanted.level:
        yield exists().where(_BESIDE, _others.c.level == wanted.level)
    if wanted.result:
        # A plain comparison would tempt the database to take the index by result, and sort all it finds.
        yield func.coalesce(seats.c.result, "") == wanted.result
        # Someone who holds several seats has no result of their own.
        yield ~exists().where(_BESIDE, func.coalesce(_others.c.player_id, "") == player_id)
    if wanted.kind:
        yield exists().where(games.c.id == seats.c.game_id, _is_of_kind(wanted.kind))


def _is_of_kind(kind: Kind) -> ColumnElement[bool]:
    if kind == "variant":
        return games.c.variants != ""
    imported = games.c.origin == "imported"
    return imported if kind == "imported" else (games.c.mode == kind) & ~imported


def recent_opponents(connection: Connection, player_id: str, limit: int) -> list[str]:
    """The names of the other people in so many of a player's latest games, the latest first."""
    game_ids = [place.game_id for place in history(connection, player_id, None, limit, Filter(kind="online"))]
    query = (
        select(players.c.name)
        .join(seats, seats.c.player_id == players.c.id)
        .where(seats.c.game_id.in_(game_ids), players.c.id != player_id)
        .order_by(seats.c.created_at.desc(), seats.c.seat)
    )
    return list(dict.fromkeys(connection.scalars(query)))


def hide(connection: Connection, player_id: str, game_id: str) -> bool:
    """Take a game out of one player's history. Returns whether it was there."""
    theirs = (seats.c.game_id == game_id) & (seats.c.player_id == player_id) & (seats.c.hidden == 0)
    return bool(connection.execute(update(seats).where(theirs).values(hidden=1)).rowcount)


def scores(connection: Connection, player_id: str) -> Counter[tuple[str, str, bool]]:
    """How many scored games there are with each level and result, assisted or not."""
    cpu, terms = (
        seats.alias(),
        (games.c.mode, games.c.origin, games.c.listing, games.c.variants, games.c.clock),
    )
    query = (
        select(cpu.c.level, seats.c.result, games.c.assisted, func.count(), *terms)
        .select_from(
            seats.join(games, games.c.id == seats.c.game_id).join(cpu, cpu.c.game_id == seats.c.game_id)
        )
        .where(seats.c.player_id == player_id, seats.c.result.in_(["won", "lost", "drawn"]))
        .where(cpu.c.level.is_not(None))
        .group_by(cpu.c.level, seats.c.result, games.c.assisted, *terms)
    )
    found = Counter[tuple[str, str, bool]]()
    for level, result, assisted, count, *kind in connection.execute(query):
        if policy_for(*kind).scored:
            found[level, result, bool(assisted)] += count
    return found


def labels(connection: Connection, player_id: str) -> list[Labelled]:
    """Of each of a player's games, newest first: what a record of it could be known by."""
    theirs = select(seats.c.game_id).where(seats.c.player_id == player_id, seats.c.hidden == 0)
    query = select(*(games.c[name] for name in Labelled._fields)).where(games.c.id.in_(theirs))
    return [Labelled(*row) for row in connection.execute(query.order_by(games.c.created_at.desc()))]
