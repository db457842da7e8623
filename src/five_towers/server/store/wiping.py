"""Clearing a SQLite file of what was deleted from it.

`secure_delete` overwrites a row, but two kinds of copy outlast it. The write-ahead log holds earlier
versions of its page, until the log is emptied. And when SQLite rearranges a page, it may leave a stray
copy of a row in the page's free space, until the file is rebuilt.
"""

from sqlalchemy import Connection

from five_towers.server.store.circuit_breaker import LOCK_SECONDS

REBUILT_AT_ONCE = 8 * 1024 * 1024
"""Moves wait for a rebuild, so a file of more bytes than this has it at the next start.
Until then, only the table that holds players' names is rebuilt."""
_TRY_MILLISECONDS = 50


def rebuild(connection: Connection) -> None:
    """Then call `empty_log`."""
    if _pragma(connection, "page_count") * _pragma(connection, "page_size") <= REBUILT_AT_ONCE:
        connection.exec_driver_sql("VACUUM")
    else:
        _rewrite_players(connection)
        owe_rebuild(connection)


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
        if empty_log(connection):
            connection.exec_driver_sql("PRAGMA user_version=0")


def empty_log(connection: Connection) -> bool:
    """False while someone, such as a backup, reads an earlier state. Moves wait meanwhile, so it is brief."""
    _pragma(connection, f"busy_timeout={_TRY_MILLISECONDS}")
    try:
        return not _pragma(connection, "wal_checkpoint(TRUNCATE)")
    finally:
        _pragma(connection, f"busy_timeout={LOCK_SECONDS * 1000}")


def _pragma(connection: Connection, text: str) -> int:
    return int(connection.exec_driver_sql(f"PRAGMA {text}").scalar_one())
