"""Running a command in this process, and seeing what it did to files."""

import sqlite3
from contextlib import closing
from pathlib import Path

from typer.testing import CliRunner

from five_towers.cli import app


def five_towers(*arguments, **variables):
    return CliRunner().invoke(app, list(map(str, arguments)), env=variables, catch_exceptions=False)


def succeeds(*arguments):
    result = five_towers(*arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def refusal(*arguments, **variables):
    """Its one line."""
    result = five_towers(*arguments, **variables)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1), result.stderr
    return result.stderr


def using(path):
    return "--database", f"sqlite:///{path}"


def files_in(folder):
    """Apart from a lock and the index of a log, which hold no data."""
    found = (
        path for path in folder.rglob("*") if path.is_file() and not path.name.endswith((".lock", "-shm"))
    )
    return {str(path.relative_to(folder)): path.read_bytes() for path in found}


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def names_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return {name for (name,) in connection.execute("SELECT name FROM players")}


def version_1(path):
    """A database as the first release left it."""
    return sql(
        path, Path(__file__).with_name("database-1.sql").read_text("utf-8") + "PRAGMA journal_mode=WAL;"
    )
