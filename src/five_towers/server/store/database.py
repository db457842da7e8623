"""An open database, used from the event loop without ever blocking it."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from five_towers.server.store import postgres, schema, sqlite
from five_towers.server.store.appends import Append
from five_towers.server.store.errors import Unavailable, Unusable, cause
from five_towers.server.store.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")


def parse_address(address: str) -> URL:
    """Raises Unusable."""
    with suppress(ArgumentError, ValueError):
        if (url := make_url(address)).drivername in (
            "sqlite",
            "postgresql",
            "postgres",
            "postgresql+psycopg",
        ):
            return url
    raise Unusable("The database should be given as sqlite:///PATH or postgresql://USER@HOST/NAME.")


class Database:
    def __init__(self, address: str) -> None:
        """Open it and migrate it. Raises Unusable."""
        url = parse_address(address)
        self.bus: postgres.Bus | None = None
        """Present when other nodes may be using the same database."""
        with ExitStack() as opened:
            if url.drivername == "sqlite":
                path = sqlite.path_of(url)
                opened.callback(sqlite.claim(path).release)
                self.name, self.engine = str(path), sqlite.engine_for(path)
                self._reading = self.engine
            else:
                self.name, self.engine = postgres.name_of(url), postgres.engine_for(url)
                self._reading = self.engine.execution_options(isolation_level="AUTOCOMMIT")
                self.bus = postgres.Bus(self.engine)
            opened.callback(self.engine.dispose)
            self._migrate()
            self._readers = opened.enter_context(ThreadPoolExecutor(4, "reader"))
            self._writer = Writer(self.engine, self.bus)
            opened.callback(self._writer.close)
            self.close = opened.pop_all().close

    def _migrate(self) -> None:
        try:
            with self.engine.execution_options(writing=True).begin() as connection:
                if self.bus:
                    postgres.wait_for_other_migrations(connection)
                schema.migrate(connection, self.name)
                schema.probe(connection)
        except SQLAlchemyError as error:
            raise Unusable(f"Cannot open the database {self.name}: {cause(error)}.") from None

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Raises Unavailable."""

        def run() -> T:
            try:
                with self._reading.connect() as connection:
                    return query(connection, *args, **kwargs)
            except SQLAlchemyError as error:
                raise Unavailable(cause(error)) from None

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run the work in one transaction, and return once it is durable. Raises Unavailable."""
        result: T = await self._writer.submit(lambda connection: work(connection, *args, **kwargs))
        return result

    async def tidy(self) -> None:
        """Upkeep that is best done little and often. Raises Unavailable."""
        if not self.bus:
            await self.read(sqlite.checkpoint)

    def append(self, appends: list[Append]) -> Awaitable[None]:
        """Add to these games' logs, unless one has moved on. Raises Conflict, Refused or Unavailable."""
        return self._writer.submit(appends)
