"""Clearing a SQLite file of what was deleted from it.

`secure_delete` overwrites a row, but two kinds of copy outlast it. The write-ahead log holds earlier
versions of its page, until the log is emptied. And when SQLite rearranges a page, it may leave a stray
copy of a row in the page's free space, until the file is rebuilt.
"""

import time

from sqlalchemy import Connection

from five_towers.server.store.circuit_breaker import LOCK_SECONDS
from five_towers.server.store.errors import Unavailable

REBUILT_AT_ONCE = 8 * 1024 * 1024
"""Moves wait for a rebuild, so a file of more bytes than this has it at the next start.
Until then, only the table that holds players' names is rebuilt."""
_TRY_MILLISECONDS = 50


def wipe(connection: Connection) -> None:
    """Raises Unavailable while someone, such as a backup, goes on reading an earlier state."""
    if _pragma(connection, "page_count") * _pragma(connection, "page_size") <= REBUILT_AT_ONCE:
        connection.exec_driver_sql("VACUUM")
    else:
        _rewrite_players(connection)
        owe_rebuild(connection)
    _empty_log(connection)


def _rewrite_players(connection: Connection) -> None:
    """Emptying a table overwrites its pages whole."""
    for statement in (
        "BEGIN IMMEDIATE",
        "CREATE TEMP TABLE staying AS SELECT * FROM players",
        "DELETE FROM players",
        "INSERT INTO players SELECT * FROM staying",
        "DROP TABLE staying",
        "COMMIT",
    ):
        connection.exec_driver_sql(statement)


def owe_rebuild(connection: Connection) -> None:
    connection.exec_driver_sql("PRAGMA user_version=1")


def rebuild_if_owed(connection: Connection) -> None:
    if _pragma(connection, "user_version"):
        connection.exec_driver_sql("VACUUM")
        _empty_log(connection)
        connection.exec_driver_sql("PRAGMA user_version=0")


def _empty_log(connection: Connection) -> None:
    """Moves wait while this waits for readers, so it tries often and briefly."""
    give_up = time.monotonic() + LOCK_SECONDS
    _pragma(connection, f"busy_timeout={_TRY_MILLISECONDS}")
    try:
        while _pragma(connection, "wal_checkpoint(TRUNCATE)"):
            if time.monotonic() > give_up:
                raise Unavailable("another connection is reading the write-ahead log")
            time.sleep(2 * _TRY_MILLISECONDS / 1000)
    finally:
        _pragma(connection, f"busy_timeout={LOCK_SECONDS * 1000}")


def _pragma(connection: Connection, text: str) -> int:
    return int(connection.exec_driver_sql(f"PRAGMA {text}").scalar_one())
