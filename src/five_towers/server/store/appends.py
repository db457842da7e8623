"""Adding to games' logs. The key (game, version) makes every write conditional."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple, Protocol

from sqlalchemy import Connection, Table, bindparam, insert, select, update

from five_towers.match.changes import Change
from five_towers.match.events import GameEvent, events_between
from five_towers.match.log import Entry, EntryKind, Holder, Setup, Standing
from five_towers.match.refusals import Refused
from five_towers.server.store.errors import Conflict
from five_towers.server.store.tables import entries, events, games, players, seats
from five_towers.server.store.uptime import wall_time


class Condition(Protocol):
    """On a write. It is checked afterwards, with its players locked."""

    @property
    def player_ids(self) -> Collection[str]: ...

    def check(self, connection: Connection) -> None:
        """Raises Refused."""


class Append(NamedTuple):
    """One change to one game, as the database takes it."""

    game_id: str
    entries: Sequence[Entry]
    due_at: int | None
    events: Sequence[GameEvent] = ()
    standing: Standing | None = None
    """Given when it has changed."""
    new: tuple[Setup, Sequence[Holder]] | None = None
    """Given for a game's first change."""
    same_due: bool = False
    """Whether the writer's last change stored this `due_at` too."""
    conditions: Sequence[Condition] = ()

    @classmethod
    def of(
        cls, change: Change, due_at: int | None, same_due: bool = False, conditions: Sequence[Condition] = ()
    ) -> "Append":
        before, added, after = change
        unchanged = before.version and before.status == after.status and before.departures == after.departures
        standing = None if unchanged else after.standing()
        new = None if before.version else (after.setup, after.holders)
        caused = events_between(before, after, added)
        return cls(after.setup.id, added, due_at, caused, standing, new, same_due, conditions)


_SET_GAME = update(games).where(games.c.id == bindparam("game"))
_SET_SEAT = update(seats).where(seats.c.game_id == bindparam("game"), seats.c.seat == bindparam("number"))


def append(connection: Connection, appends: Sequence[Append]) -> None:
    """Raises IntegrityError if a version is taken, Conflict if a game is gone, and Refused."""
    # Locks are taken in one order, so that two writers cannot each wait for the other.
    appends = sorted(appends, key=lambda change: change.game_id)
    _check_players(connection, appends)
    _create(connection, appends)
    # The update is also a lock on the game, which a database with one writer does not need.
    alone = connection.dialect.name == "sqlite"
    due = [{"game": a.game_id, "due_at": a.due_at} for a in appends if not (a.new or (alone and a.same_due))]
    if due and connection.execute(_SET_GAME, due).rowcount != len(due):
        raise Conflict
    now = wall_time()
    _insert(connection, entries, [(a.game_id, e.version, now, *e[1:5]) for a in appends for e in a.entries])
    _insert(connection, events, [(*event, a.entries[-1].played_at) for a in appends for event in a.events])
    _summarise(connection, [change for change in appends if not change.new])
    for change in appends:
        for condition in change.conditions:
            condition.check(connection)


def lock_players(connection: Connection, player_ids: set[str]) -> None:
    """Until the transaction ends, none of them can be deleted or seated elsewhere. Raises Refused."""
    query = select(players.c.id).where(players.c.id.in_(player_ids)).order_by(players.c.id)
    if len(connection.scalars(query.with_for_update()).all()) < len(player_ids):
        raise Refused("player_deleted")


def _check_players(connection: Connection, appends: Sequence[Append]) -> None:
    holders = [holder for change in appends if change.new for holder in change.new[1]]
    holders += [entry.holder for change in appends for entry in change.entries if entry.holder]
    holders += [Holder(player_id) for a in appends for each in a.conditions for player_id in each.player_ids]
    if player_ids := {holder.player_id for holder in holders if holder.player_id}:
        lock_players(connection, player_ids)


def _insert(connection: Connection, table: Table, rows: list[tuple[object, ...]]) -> None:
    """Rows whose first value is a game's id. On SQLite it fails if that game is gone."""
    if rows and connection.get_execution_options().get("on_the_loop"):
        # A fault there only hands the work to a thread, so it needs none of SQLAlchemy's care.
        connection.connection.cursor().executemany(_sqlite_insert(table), rows)
    elif rows and connection.dialect.name == "sqlite":
        connection.exec_driver_sql(_sqlite_insert(table), rows)
    elif rows:
        connection.execute(insert(table), [dict(zip(table.c.keys(), row, strict=True)) for row in rows])


@cache
def _sqlite_insert(table: Table) -> str:
    """Every move takes these, and plain rows cost far less than SQLAlchemy's named values."""
    values = "(SELECT id FROM games WHERE id = ?)" + ", ?" * (len(table.c) - 1)
    return f"INSERT INTO {table.name} ({', '.join(table.c.keys())}) VALUES ({values})"


def _create(connection: Connection, appends: Sequence[Append]) -> None:
    new_games, new_seats = [], []
    for change in appends:
        if change.new and change.standing:
            (setup, holders), (status, reason, results) = change.new, change.standing
            assisted = int(any(entry.kind == EntryKind.ASSIST for entry in change.entries))
            summary = {"status": status, "reason": reason, "due_at": change.due_at, "assisted": assisted}
            new_games.append(setup._asdict() | summary)
            game = {"game_id": setup.id, "created_at": setup.created_at}
            challenged = [event.seat for event in change.events if event.kind == "challenged"]
            for seat, ((player_id, level, *_), result) in enumerate(zip(holders, results, strict=True), 1):
                new_seats.append(
                    game
                    | {
                        "seat": seat,
                        "player_id": player_id,
                        "level": level,
                        "result": result,
                        "hidden": int(seat in challenged),
                    }
                )
    if new_games:
        connection.execute(insert(games), new_games)
        connection.execute(insert(seats), new_seats)


def _check_not_seated(connection: Connection, game_id: str, entry: Entry) -> None:
    """A guest in this game may have signed in since it was read, as the very player who now joins it."""
    if entry.holder and entry.holder.player_id:
        theirs = select(seats.c.seat).where(
            seats.c.game_id == game_id, seats.c.player_id == entry.holder.player_id
        )
        if (held := connection.scalars(theirs).all()) and entry.seat not in held:
            raise Conflict


def _summarise(connection: Connection, appends: Sequence[Append]) -> None:
    for change in appends:
        game = {"game": change.game_id}
        for entry in change.entries:
            if entry.kind == EntryKind.ASSIST:
                connection.execute(_SET_GAME, game | {"assisted": 1})
            elif entry.holder:
                _check_not_seated(connection, change.game_id, entry)
                seated = {"number": entry.seat, "player_id": entry.holder.player_id, "hidden": 0}
                connection.execute(_SET_SEAT, game | seated)
        if change.standing:
            status, reason, results = change.standing
            connection.execute(_SET_GAME, game | {"status": status, "reason": reason})
            if known := [
                game | {"number": n, "result": result} for n, result in enumerate(results, 1) if result
            ]:
                connection.execute(_SET_SEAT, known)
