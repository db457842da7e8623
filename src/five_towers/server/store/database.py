"""An open database, used from the event loop without ever blocking it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, make_url, select
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from five_towers.server.store import backups, deleted_players, postgres, schema, sqlite, wiping
from five_towers.server.store.appends import Append
from five_towers.server.store.circuit_breaker import LOCK_SECONDS, CircuitBreaker
from five_towers.server.store.errors import Unavailable, Unusable, cause, unavailable
from five_towers.server.store.tables import installation
from five_towers.server.store.writer import Work, Writer

P = ParamSpec("P")
T = TypeVar("T")

WIPING_REST = 10
"""Moves wait during a wipe, so the next one waits this many times as long as the last one took."""
LONGEST_REST_SECONDS = 2
POSTGRES_READERS = 2
"""With one to write and one to listen, four nodes fit in PgBouncer's default pool of 20."""


def file_of(address: str) -> Path | None:
    """None for PostgreSQL. Raises Unusable."""
    if postgres.is_address(address):
        return None
    with suppress(ArgumentError, ValueError):
        if (url := make_url(address)).drivername == "sqlite":
            return sqlite.path_of(url)
    raise Unusable("The database should be given as sqlite:///PATH or postgresql://USER@HOST/NAME.")


class Database:
    def __init__(self, address: str, long_work: bool = False) -> None:
        """Open it and migrate it. `long_work` lifts the limit on a statement's time. Raises Unusable."""
        self.file = file_of(address)
        self.is_new = False
        self.channel: postgres.Channel | None = None
        """Present when other nodes may be using the same database."""
        self.before_next_write: Callable[[Connection], object] | None = None
        """Brief work, which is done once."""
        with ExitStack() as opened:
            try:
                if self.file:
                    self._open_sqlite(self.file, opened)
                else:
                    self._open_postgres(postgres.parameters_of(address), long_work, opened)
                self._writer = Writer(self.engine, self.channel)
            except SQLAlchemyError as error:
                raise Unusable(f"Cannot open the database {self.name}: {cause(error)}.") from None
            self._readers = opened.enter_context(
                ThreadPoolExecutor(POSTGRES_READERS if self.channel else 4, "reader")
            )
            opened.callback(self._writer.close)
            self.close = opened.pop_all().close
        self._breaker = CircuitBreaker()
        self._wiping, self._wiped_from, self._next_wipe = asyncio.Lock(), float("-inf"), 0.0

    def _open_sqlite(self, path: Path, opened: ExitStack) -> None:
        self.name, found = str(path), sqlite.version_of(path)
        self.deleted_list = deleted_players.list_of_file(path)
        opened.callback(sqlite.claim(path).release)
        self.engine = self._reading = sqlite.engine_for(path)
        opened.callback(self.engine.dispose)
        if found and found != schema.versions()[0]:
            backups.before_migration(path)
            with self.engine.connect() as connection:
                wiping.owe_rebuild(connection)  # An earlier version may have left deleted rows in it.
        self._migrate(self.engine)
        # With too little room on the disk, it stays owed.
        with suppress(SQLAlchemyError), self.engine.connect() as connection:
            wiping.rebuild_if_owed(connection)

    def _open_postgres(self, parameters: postgres.Parameters, long_work: bool, opened: ExitStack) -> None:
        self.name, self.channel = postgres.name_of(parameters), postgres.Channel(parameters)
        self.deleted_list = deleted_players.list_of_postgres(self.name)
        migrating = postgres.engine_for(parameters, long_work=True)
        try:
            postgres.check_sessions(migrating, self.name)
            self._migrate(migrating)
        finally:
            migrating.dispose()
        self.engine = postgres.engine_for(parameters, long_work)
        self._reading = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        opened.callback(self.engine.dispose)

    def _migrate(self, engine: Engine) -> None:
        with engine.execution_options(writing=True).begin() as connection:
            if self.channel:
                postgres.check_encoding(connection, self.name)
                postgres.wait_for_other_migrations(connection)
            self.is_new = not schema.migrate(connection, self.name)
            schema.probe(connection)
            if self.file:
                deleted_players.inherit_from_originals(connection, self.deleted_list, self.file)
            deleted_players.delete_again(connection, self.deleted_list)
            self.installation: str = connection.scalars(select(installation.c.id)).one()

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Raises Unavailable."""

        def run() -> T:
            try:
                with self._breaker.guard(), self._reading.connect() as connection:
                    return query(connection, *args, **kwargs)
            except SQLAlchemyError as error:
                raise unavailable(error) from None

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run the work in one transaction, and return once it is durable. Raises Unavailable."""
        result: T = await self._submit(lambda connection: work(connection, *args, **kwargs))
        return result

    async def write_briefly(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """The same for work that is frequent and short, which may run on the event loop."""
        result: T = await self._submit(lambda connection: work(connection, *args, **kwargs), True)
        return result

    async def tidy(self) -> None:
        """Upkeep that is best done little and often. Raises Unavailable."""
        if not self.channel:
            await self._writer.submit(sqlite.checkpoint, alone=True)

    async def wipe(self) -> None:
        """Leave nothing in SQLite's files of what has been deleted so far. Raises Unavailable."""
        if self.channel:
            return
        asked = time.monotonic()
        async with self._wiping:
            if self._wiped_from > asked:
                return  # One that began since has done it for both.
            await asyncio.sleep(max(0, self._next_wipe - time.monotonic()))
            started = time.monotonic()
            await self._writer.submit(wiping.rebuild, alone=True)
            while not await self._writer.submit(wiping.empty_log, alone=True):
                if time.monotonic() - started > LOCK_SECONDS:
                    raise Unavailable("another connection is reading the write-ahead log")
                await asyncio.sleep(0.1)
            self._wiped_from, ended = started, time.monotonic()
            self._next_wipe = ended + min(WIPING_REST * (ended - started), LONGEST_REST_SECONDS)

    def append(self, appends: list[Append]) -> Awaitable[None]:
        """Add to these games' logs, unless one has moved on. Raises Conflict, Refused or Unavailable."""
        return self._submit(appends)

    def _submit(self, work: Work, brief: bool = False) -> asyncio.Future[Any]:
        if first := self.before_next_write:
            self.before_next_write = None
            self._writer.submit(first, brief=True).cancel()  # Nobody waits for it.
        return self._writer.submit(work, brief)
