"""Long writes that have been promised. Storing the job is the commit, and small writes follow."""

import secrets
from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, func, insert, select

from five_towers.server.store.tables import jobs

JobKind = Literal["import", "deletion", "ban"]


class Job(NamedTuple):
    id: str
    kind: JobKind
    player_id: str


class Part(NamedTuple):
    payload: bytes = b""
    open_games: int = 0
    """How many unfinished games it will give its player."""


def add(
    connection: Connection, kind: JobKind, player_id: str, due_at: int, parts: Sequence[Part] = (Part(),)
) -> list[Job]:
    """A job for each part. If one is still there at `due_at`, any node takes it up."""
    added = [Job(secrets.token_hex(12), kind, player_id) for _ in parts]
    rows = [
        job._asdict() | part._asdict() | {"due_at": due_at} for job, part in zip(added, parts, strict=True)
    ]
    if rows:
        connection.execute(insert(jobs), rows)
    return added


def open_games_promised(connection: Connection, player_id: str) -> int:
    return connection.scalar(select(func.sum(jobs.c.open_games)).where(jobs.c.player_id == player_id)) or 0


def waiting(connection: Connection, due_by: int | None = None) -> list[Job]:
    query = select(jobs.c.id, jobs.c.kind, jobs.c.player_id).order_by(jobs.c.due_at)
    return [
        Job(*row)
        for row in connection.execute(query if due_by is None else query.where(jobs.c.due_at <= due_by))
    ]


def take(connection: Connection, job: Job) -> bytes | None:
    """Its payload, unless it is done. It is done if this transaction commits."""
    payload: bytes | None = connection.scalar(
        select(jobs.c.payload).where(jobs.c.id == job.id).with_for_update()
    )
    connection.execute(delete(jobs).where(jobs.c.id == job.id))
    return payload


def cancel(connection: Connection, player_id: str) -> None:
    connection.execute(delete(jobs).where(jobs.c.player_id == player_id))
