"""Notifications that have yet to be sent: at most one of each kind for a device and a game.

Rows are written in sorted order, so that two nodes never wait for each other in a circle.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, select, tuple_, update
from sqlalchemy.dialects import postgresql, sqlite

from five_towers.server.push.notices import NoticeKind
from five_towers.server.store.tables import pushes


class Push(NamedTuple):
    token_hash: str
    game_id: str
    kind: NoticeKind
    version: int
    """Of the game, when the push became owed."""
    failures: int
    """How often it could not be sent."""
    due_at: int


_KEY = Push._fields[:3]


def add(connection: Connection, owed: Iterable[Push]) -> None:
    """Each replaces any earlier one of its kind."""
    if latest := {push[:3]: push._asdict() for push in sorted(owed)}:
        new = (postgresql if connection.dialect.name == "postgresql" else sqlite).insert(pushes)
        replaced = {name: new.excluded[name] for name in Push._fields[3:]}
        connection.execute(new.on_conflict_do_update(index_elements=_KEY, set_=replaced), [*latest.values()])


def any_due(connection: Connection, now: int) -> bool:
    return connection.scalar(select(pushes.c.due_at).where(pushes.c.due_at <= now).limit(1)) is not None


def take(connection: Connection, now: int, limit: int, until: int) -> list[Push]:
    """Those that are due, oldest first. No other node gets them before `until`."""
    due = select(*(pushes.c[name] for name in Push._fields)).where(pushes.c.due_at <= now)
    rows = connection.execute(due.order_by(pushes.c.due_at).limit(limit).with_for_update(skip_locked=True))
    if taken := [Push(*row)._replace(due_at=until) for row in rows.all()]:
        these = tuple_(*(pushes.c[name] for name in _KEY)).in_([push[:3] for push in taken])
        connection.execute(update(pushes).where(these).values(due_at=until))
    return taken


def settle(connection: Connection, fates: Mapping[Push, Push | None]) -> None:
    """Each that was taken is put off as given, or deleted. One that has been replaced since is left."""
    for taken in sorted(fates):
        if later := fates[taken]:
            connection.execute(update(pushes).where(_is(taken)).values(later._asdict()))
        else:
            connection.execute(delete(pushes).where(_is(taken)))


def _is(push: Push) -> ColumnElement[bool]:
    return and_(*(pushes.c[name] == value for name, value in push._asdict().items()))
