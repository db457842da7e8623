"""Events that wait to be handled. appends.py stores each with the entries that caused it."""

from sqlalchemy import Connection, bindparam, delete, func, select, tuple_, update

from five_towers.match.events import GameEvent
from five_towers.server.store.tables import events

_LOCK = 0x5_70_3E26
_DUE = (
    select(*(events.c[name] for name in GameEvent._fields))
    .where(events.c.due_at <= bindparam("now"))
    .order_by(events.c.due_at, events.c.version)
    .limit(bindparam("limit"))
)
_THESE = tuple_(events.c.game_id, events.c.version, events.c.kind).in_(bindparam("keys", expanding=True))
_DELETE = delete(events).where(_THESE)


class Busy(Exception):
    """Another node is handling events."""


def waiting(connection: Connection, now: int, limit: int) -> list[GameEvent]:
    """Oldest first."""
    return [GameEvent(*row) for row in connection.execute(_DUE, {"now": now, "limit": limit}).all()]


def take(connection: Connection, now: int, limit: int) -> list[GameEvent]:
    """They are gone if the transaction commits. Raises Busy, so that handlers never race."""
    if connection.dialect.name == "postgresql" and not connection.scalar(
        select(func.pg_try_advisory_xact_lock(_LOCK))
    ):
        raise Busy
    if taken := waiting(connection, now, limit):
        connection.execute(_DELETE, {"keys": [event[:3] for event in taken]})
    return taken


def put_off(connection: Connection, event: GameEvent, due_at: int) -> None:
    connection.execute(update(events).where(_THESE).values(due_at=due_at), {"keys": [event[:3]]})
