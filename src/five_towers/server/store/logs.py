"""Games and their logs. The key (game, version) makes every write conditional."""

from collections.abc import Sequence
from itertools import chain
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from five_towers.server.store.errors import Conflict
from five_towers.server.store.tables import entries, games, players, reviews, seats

Mode = Literal["local", "cpu", "online"]
Listing = Literal["private", "public", "quick"]
Origin = Literal["played", "continued", "imported", "lesson"]
Status = Literal["waiting", "playing", "over"]
Result = Literal["won", "lost", "drawn", "void", "unplayed"]


class Setup(NamedTuple):
    """What is fixed when a game is made."""

    id: str
    created_at: int
    mode: Mode
    origin: Origin
    listing: Listing
    variants: str
    position: str | None
    clock: str | None
    secret: str
    invite: str | None
    tags: str | None
    """An imported record's own tags, as JSON."""


class Holder(NamedTuple):
    """Who has a seat: a player, a CPU level, or nobody (an open seat, or a player who was deleted)."""

    player_id: str | None = None
    level: str | None = None
    name: str | None = None


class Entry(NamedTuple):
    version: int
    at: int
    played_at: int
    kind: str
    seat: int | None
    text: str


class Summary(NamedTuple):
    status: Status
    reason: str | None
    results: tuple[Result | None, ...]


class Append(NamedTuple):
    """One change to one game. It is stored whole or not at all."""

    game_id: str
    entries: Sequence[Entry]
    due_at: int | None
    summary: Summary | None = None
    """Given when it has changed."""
    seated: Sequence[tuple[int, str]] = ()
    """The seats that were just taken, and by whom."""
    new: tuple[Setup, Sequence[Holder]] | None = None
    """Given for a game's first change."""
    also: "Append | None" = None
    """Another game that is made in the same write, such as a rematch."""
    same_due: bool = False
    """Whether the writer's last change stored this `due_at` too."""

    @property
    def plain(self) -> bool:
        """Whether there is nothing to store but the entries."""
        return self.same_due and not (self.summary or self.seated or self.new or self.also)


class Stored(NamedTuple):
    setup: Setup
    holders: list[Holder]
    entries: list[Entry]


AT_ONCE = 100
"""Changes in one statement, which SQLite allows 32,766 values."""
_COLUMNS = ", ".join(Entry._fields)
_ADD = insert(entries)
_SET_DUE = update(games).where(games.c.id == bindparam("game")).values(due_at=bindparam("due"))
_TAIL = (
    select(*(entries.c[name] for name in Entry._fields))
    .where(entries.c.game_id == bindparam("game"), entries.c.version > bindparam("after"))
    .order_by(entries.c.version)
)
_SETUP = select(*(games.c[name] for name in Setup._fields)).where(games.c.id == bindparam("game"))
_HOLDERS = (
    select(seats.c.player_id, seats.c.level, players.c.name)
    .outerjoin(players, players.c.id == seats.c.player_id)
    .where(seats.c.game_id == bindparam("game"))
    .order_by(seats.c.seat)
)


def append(connection: Connection, changes: list[Append]) -> None:
    """Raises IntegrityError if a version is taken, and Conflict if a game is gone."""
    # In one order, so that two writers cannot each wait for the other.
    changes = sorted(changes + [c.also for c in changes if c.also], key=lambda change: change.game_id)
    if not changes:
        return
    for change in changes:
        if change.new:
            _create(connection, *change.new)
    write = _write_to_sqlite if connection.dialect.name == "sqlite" else _write
    for first in range(0, len(changes), AT_ONCE):
        write(connection, changes[first : first + AT_ONCE])
    for change in changes:
        if change.seated or change.summary:
            _summarise(connection, change)


def _write(connection: Connection, changes: list[Append]) -> None:
    due = connection.execute(_SET_DUE, [{"game": c.game_id, "due": c.due_at} for c in changes])
    if due.rowcount != len(changes):
        raise Conflict
    connection.execute(_ADD, [{"game_id": c.game_id, **e._asdict()} for c in changes for e in c.entries])


def _write_to_sqlite(connection: Connection, changes: list[Append]) -> None:
    """The same in two statements, since its driver lets go of the GIL, and waits for it, at each row."""
    cases, marks = " WHEN ? THEN ?" * len(changes), ",".join("?" * len(changes))
    values = (*(value for c in changes for value in (c.game_id, c.due_at)), *(c.game_id for c in changes))
    due = connection.exec_driver_sql(
        f"UPDATE games SET due_at = CASE id{cases} END WHERE id IN ({marks})", values
    )
    if due.rowcount != len(changes):
        raise Conflict
    connection.exec_driver_sql(*one_insert(changes))


def one_insert(changes: list[Append]) -> tuple[str, tuple[object, ...]]:
    """The statement that adds all these entries on SQLite, and its values. It fails if a game is gone."""
    rows = [(c.game_id, *entry) for c in changes for entry in c.entries]
    marks = ",".join(["((SELECT id FROM games WHERE id = ?),?,?,?,?,?,?)"] * len(rows))
    return f"INSERT INTO entries (game_id, {_COLUMNS}) VALUES {marks}", tuple(chain.from_iterable(rows))


def _create(connection: Connection, setup: Setup, holders: Sequence[Holder]) -> None:
    connection.execute(insert(games), {**setup._asdict(), "status": "waiting"})
    rows = [
        {
            "game_id": setup.id,
            "seat": seat,
            "player_id": player,
            "level": level,
            "created_at": setup.created_at,
        }
        for seat, (player, level, _) in enumerate(holders, 1)
    ]
    connection.execute(insert(seats), rows)


_SET_GAME = update(games).where(games.c.id == bindparam("game"))
_SET_SEAT = update(seats).where(seats.c.game_id == bindparam("game"), seats.c.seat == bindparam("number"))


def _summarise(connection: Connection, change: Append) -> None:
    game = {"game": change.game_id}
    for seat, player_id in change.seated:
        connection.execute(_SET_SEAT, {**game, "number": seat, "player_id": player_id})
    if change.summary:
        status, reason, results = change.summary
        connection.execute(_SET_GAME, {**game, "status": status, "reason": reason})
        if known := [
            {**game, "number": n, "result": result} for n, result in enumerate(results, 1) if result
        ]:
            connection.execute(_SET_SEAT, known)


def load(connection: Connection, game_id: str) -> Stored | None:
    log = tail(connection, game_id, 0)  # First, so that the holders are at least as new as the log.
    holders = [Holder(*row) for row in connection.execute(_HOLDERS, {"game": game_id})]
    setup = connection.execute(_SETUP, {"game": game_id}).first()
    return Stored(Setup(*setup), holders, log) if setup and log and holders else None


def tail(connection: Connection, game_id: str, after: int) -> list[Entry]:
    return [Entry(*row) for row in connection.execute(_TAIL, {"game": game_id, "after": after})]


def due(connection: Connection, now: int, limit: int) -> list[str]:
    """The games in which the server itself may have something to do."""
    query = select(games.c.id).where(games.c.due_at <= now).order_by(games.c.due_at).limit(limit)
    return list(connection.scalars(query))


def postpone(connection: Connection, game_id: str, version: int, due_at: int | None) -> None:
    """Change when a game is next looked at, unless it has moved past this version."""
    connection.execute(select(games.c.id).where(games.c.id == game_id).with_for_update())
    if not tail(connection, game_id, version):
        connection.execute(_SET_DUE, {"game": game_id, "due": due_at})


def erase(connection: Connection, game_id: str) -> None:
    connection.execute(delete(games).where(games.c.id == game_id))
    for table in (seats, entries, reviews):
        connection.execute(delete(table).where(table.c.game_id == game_id))
