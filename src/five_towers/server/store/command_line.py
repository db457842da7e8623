"""A short write from the command line, whether or not a server is running."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from five_towers.server.store import schema, sqlite
from five_towers.server.store.database import Database, file_of
from five_towers.server.store.errors import Unusable, cause


@contextmanager
def transaction(address: str) -> Iterator[Connection]:
    """Raises Unusable."""
    with ExitStack() as stack:
        if not (path := file_of(address)):
            engine = stack.enter_context(closing(Database(address))).engine
        elif (version := sqlite.version_of(path)) == schema.versions()[0]:
            engine = sqlite.engine_for(path)  # Not as a Database, which claims the file for itself.
            stack.callback(engine.dispose)
        elif version:
            raise Unusable(
                f"The database {path} is from an earlier version. Start the server once, to upgrade it."
            )
        else:
            raise Unusable(f"There is no database at {path}.")
        try:
            with engine.execution_options(writing=True).begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            raise Unusable(f"Nothing was changed: {cause(error)}.") from None
