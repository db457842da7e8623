"""The list of deleted players, by which a deletion outlives a restore.

It is a file outside the database, with a random id on each line and no name. Whoever is on it, and is
in a database that is being opened, is deleted again. A backup names the files that it was copied from,
so that their lists are found wherever it is opened.
"""

import logging
import os
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path
from sqlalchemy import Connection, inspect, select, update

from five_towers.server.store import backups, jobs
from five_towers.server.store import players as store_players
from five_towers.server.store.errors import Unusable
from five_towers.server.store.jobs import Job
from five_towers.server.store.tables import entrants, players

log = logging.getLogger(__name__)

_NAME = "deleted-players.txt"
_IDS_AT_ONCE = 5000


def promise(connection: Connection, player_id: str, due_at: int) -> list[Job]:
    """Whatever seats a player checks in its own write that they exist, so nothing new can follow this."""
    remove_if_banned(connection, player_id)
    if not store_players.erase(connection, player_id):
        return []
    jobs.cancel(connection, player_id)
    return jobs.add(connection, "deletion", player_id, due_at)


def list_of_file(database: Path) -> Path:
    return backups.folder_of(database) / _NAME


def list_of_postgres(name: str) -> Path:
    """Each address has its own, so a deletion in a trial copy of a database never reaches the real one."""
    address = quote(name.rpartition("@")[2].removeprefix("postgresql://"), safe="")
    return user_data_path("five-towers", appauthor=False) / f"{address[-200:]}.{_NAME}"


def note(path: Path, player_ids: Collection[str]) -> None:
    """A list that cannot be written stops nobody from leaving."""
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with path.open("a", encoding="ascii") as file:
            file.write("".join(f"\n{player_id}" for player_id in player_ids))  # A kill may have cut a line.
        backups.flush(path)
    except OSError as error:
        log.error("Cannot write %s, so a restore would undo a deletion: %s.", path, error.strerror)


def inherit(path: Path, source: Path) -> None:
    """Add the lists of this SQLite file: its own, and one that lies beside it. Raises Unusable."""
    if more := (_read(list_of_file(source)) | _read(source.with_name(_NAME))) - _read(path):
        note(path, more)


def inherit_from_originals(connection: Connection, path: Path, file: Path) -> None:
    """A backup that is opened takes over these lists, and then goes its own way. Raises Unusable."""
    if inspect(connection).has_table(backups.ORIGINALS):
        inherit(path, file)
        for (original,) in connection.exec_driver_sql(f"SELECT path FROM {backups.ORIGINALS}").all():
            inherit(path, Path(os.fsdecode(original)))
        connection.exec_driver_sql(f"DROP TABLE {backups.ORIGINALS}")


def delete_again(connection: Connection, path: Path) -> None:
    """A server finishes these deletions before it serves. Raises Unusable."""
    listed = sorted(_read(path))
    for start in range(0, len(listed), _IDS_AT_ONCE):
        back = select(players.c.id).where(players.c.id.in_(listed[start : start + _IDS_AT_ONCE]))
        for player_id in connection.scalars(back).all():
            promise(connection, player_id, due_at=0)


def _read(path: Path) -> set[str]:
    try:
        with suppress(FileNotFoundError, NotADirectoryError):
            return set(re.findall("[0-9a-f]{24}", path.read_text("ascii", "replace")))
    except OSError as error:
        raise Unusable(f"Cannot read the list of deleted players {path}: {error.strerror}.") from None
    return set()


def remove_if_banned(connection: Connection, player_id: str) -> None:
    """Before a player is erased, and their ban with them, which would give them their places back."""
    banned = select(players.c.id).where(players.c.id == player_id, players.c.role == "banned")
    connection.execute(update(entrants).where(entrants.c.player_id.in_(banned)).values(state="removed"))
