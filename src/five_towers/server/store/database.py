"""An open database, used from the event loop without ever blocking it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from five_towers.server.store import logs, schema, sqlite
from five_towers.server.store.errors import Unavailable, Unusable, cause
from five_towers.server.store.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    def __init__(self, address: str) -> None:
        """Open it and migrate it. Raises Unusable."""
        try:
            url = make_url(address)
        except (ArgumentError, ValueError):
            url = None
        if url is None or url.drivername != "sqlite":
            raise Unusable("The database should be given as sqlite:///PATH.")
        with ExitStack() as opened:
            path = sqlite.path_of(url)
            self.name = str(path)
            opened.callback(sqlite.claim(path).release)
            self.engine = sqlite.engine_for(path)
            opened.callback(self.engine.dispose)
            try:
                with self.engine.execution_options(writing=True).begin() as connection:
                    schema.migrate(connection, self.name)
                    schema.probe(connection)
            except SQLAlchemyError as error:
                raise Unusable(f"Cannot open the database {self.name}: {cause(error)}.") from None
            self._readers = opened.enter_context(ThreadPoolExecutor(4, "reader"))
            self._writer = Writer(self.engine)
            opened.callback(self._writer.close)
            self.close = opened.pop_all().close

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Raises Unavailable."""

        def run() -> T:
            try:
                with self.engine.connect() as connection:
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

    async def append(self, change: logs.Append) -> None:
        """Add to a game's log, unless it has moved on. Raises Conflict or Unavailable."""
        await self._writer.submit(change)
