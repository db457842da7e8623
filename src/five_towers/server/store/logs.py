"""Reading games and their logs, and erasing them. appends.py adds to them."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from sqlalchemy import BindParameter, Connection, bindparam, delete, exists, select, update

from five_towers.match.log import Entry, Holder, Log, Setup
from five_towers.server.store.tables import entries, events, games, players, reviews, seats

_IDS: BindParameter[str] = bindparam("ids", expanding=True)
_ENTRY = (entries.c.version, entries.c.played_at, entries.c.kind, entries.c.seat, entries.c.text)
_TAIL = (
    select(*_ENTRY)
    .where(entries.c.game_id == bindparam("game"), entries.c.version > bindparam("after"))
    .order_by(entries.c.version)
)
_ENTRIES = (
    select(entries.c.game_id, *_ENTRY)
    .where(entries.c.game_id.in_(_IDS))
    .order_by(entries.c.game_id, entries.c.version)
)
_HOLDERS = (
    select(seats.c.game_id, seats.c.player_id, seats.c.level, players.c.name, players.c.kind)
    .outerjoin(players, players.c.id == seats.c.player_id)
    .where(seats.c.game_id.in_(_IDS))
    .order_by(seats.c.game_id, seats.c.seat)
)
_PLAYERS = (
    select(seats.c.game_id, seats.c.player_id)
    .where(seats.c.game_id.in_(_IDS))
    .order_by(seats.c.game_id, seats.c.seat)
)
_SETUPS = select(*(games.c[name] for name in Setup._fields)).where(games.c.id.in_(_IDS))


def load(connection: Connection, game_id: str) -> Log | None:
    return next(iter(load_many(connection, [game_id])), None)


def load_many(connection: Connection, game_ids: Sequence[str]) -> list[Log]:
    """Those that exist, in the order given."""
    # The logs first, so that the holders are at least as new as they are.
    rows = groupby(connection.execute(_ENTRIES, {"ids": game_ids}).all(), itemgetter(0))
    logs = {game_id: [Entry(*row[1:]) for row in found] for game_id, found in rows}
    seated = groupby(connection.execute(_HOLDERS, {"ids": game_ids}).all(), itemgetter(0))
    holders = {game_id: [Holder(*row[1:]) for row in found] for game_id, found in seated}
    setups = {setup.id: setup for setup in setups_of(connection, game_ids)}
    whole = logs.keys() & holders.keys() & setups.keys()
    return [Log(setups[game], holders[game], logs[game]) for game in game_ids if game in whole]


def setups_of(connection: Connection, game_ids: Sequence[str]) -> list[Setup]:
    return [Setup(*row) for row in connection.execute(_SETUPS, {"ids": game_ids}).all()]


def players_of(connection: Connection, game_ids: Sequence[str]) -> dict[str, list[str | None]]:
    """For each game that exists, the player in each seat."""
    rows = groupby(connection.execute(_PLAYERS, {"ids": game_ids}).all(), itemgetter(0))
    return {game_id: [player_id for _, player_id in found] for game_id, found in rows}


def tail(connection: Connection, game_id: str, after: int) -> list[Entry]:
    return [Entry(*row) for row in connection.execute(_TAIL, {"game": game_id, "after": after})]


def due(connection: Connection, now: int, limit: int) -> list[str]:
    """The games in which the server itself may have something to do."""
    query = select(games.c.id).where(games.c.due_at <= now).order_by(games.c.due_at).limit(limit)
    return list(connection.scalars(query))


def any_clock_runs_out(connection: Connection, by: int) -> bool:
    timed = exists().where(games.c.due_at <= by, games.c.status == "playing", games.c.clock.is_not(None))
    return bool(connection.scalar(select(timed)))


def postpone(connection: Connection, game_id: str, version: int, due_at: int | None) -> None:
    """Change when a game is next looked at, unless it has moved past this version."""
    connection.execute(select(games.c.id).where(games.c.id == game_id).with_for_update())
    if not tail(connection, game_id, version):
        connection.execute(update(games).where(games.c.id == game_id).values(due_at=due_at))


def erase(connection: Connection, game_ids: Sequence[str]) -> None:
    connection.execute(delete(games).where(games.c.id.in_(game_ids)))
    for table in (events, seats, entries, reviews):
        connection.execute(delete(table).where(table.c.game_id.in_(game_ids)))
