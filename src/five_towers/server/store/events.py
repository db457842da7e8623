"""Events that wait to be handled. appends.py stores each with the entries that caused it."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, delete, func, select, update

from five_towers.server.match.events import GameEvent
from five_towers.server.store.tables import events

_LOCK = 0x5_70_3E26
_DUE = (
    select(*(events.c[name] for name in GameEvent._fields))
    .where(events.c.due_at <= bindparam("now"))
    .order_by(events.c.due_at, events.c.version)
    .limit(bindparam("limit"))
)
_THIS = (events.c.game_id == bindparam("game")) & (events.c.version == bindparam("number"))
_THIS &= events.c.kind == bindparam("what")


def waiting(connection: Connection, now: int, limit: int) -> list[GameEvent]:
    """Oldest first."""
    return [GameEvent(*row) for row in connection.execute(_DUE, {"now": now, "limit": limit}).all()]


def take(connection: Connection, now: int, limit: int) -> list[GameEvent]:
    """They are gone if the transaction commits. One node at a time gets any, so handlers never race."""
    if connection.dialect.name == "postgresql" and not connection.scalar(
        select(func.pg_try_advisory_xact_lock(_LOCK))
    ):
        return []
    if taken := waiting(connection, now, limit):
        connection.execute(delete(events).where(_THIS), _keys(taken))
    return taken


def put_off(connection: Connection, event: GameEvent, due_at: int) -> None:
    connection.execute(update(events).where(_THIS).values(due_at=due_at), _keys([event]))


def _keys(some: Sequence[GameEvent]) -> list[dict[str, object]]:
    return [{"game": event.game_id, "number": event.version, "what": event.kind} for event in some]
