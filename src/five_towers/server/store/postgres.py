"""PostgreSQL, which any number of nodes can share. They hear of each other's changes by LISTEN/NOTIFY."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterable

from sqlalchemy import URL, Connection, Engine, create_engine, func, select

from five_towers.server.store.errors import Unusable

log = logging.getLogger(__name__)

CHANNEL = "five_towers"
_PAYLOAD = 7000
"""Characters in one notification. PostgreSQL's limit is 8,000 bytes."""
_MIGRATION_LOCK = 0x5_70_3E25
_RETRY_SECONDS = 0.5
_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
    # A node that freezes inside a transaction must not hold its locks for good.
    "options": "-c idle_in_transaction_session_timeout=15000",
}


def engine_for(url: URL) -> Engine:
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg", query=_DEFAULTS | dict(url.query)), hide_parameters=True
        )
    except ImportError:
        raise Unusable("PostgreSQL needs the extra five-towers[postgres], which is not installed.") from None


def name_of(url: URL) -> str:
    """Without the password, which may also be among the parameters."""
    return URL.create("postgresql", url.username, None, url.host, url.port, url.database).render_as_string()


def wait_for_other_migrations(connection: Connection) -> None:
    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


class Bus:
    """Short lines of text to every other node. A node that is not listening misses them for good."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.node = secrets.token_hex(6)

    def send(self, connection: Connection, lines: Iterable[str]) -> None:
        """They are delivered if, and when, the transaction commits."""
        payloads: list[str] = []
        for line in lines:
            if not payloads or len(payloads[-1]) > _PAYLOAD:
                # PostgreSQL drops a payload that repeats within a transaction, so each is numbered.
                payloads.append(f"{self.node} {len(payloads)}")
            payloads[-1] += f"\n{line}"
        for payload in payloads:
            connection.execute(select(func.pg_notify(CHANNEL, payload)))

    async def listen(self, began: Callable[[], None], heard: Callable[[str, list[str]], None]) -> None:
        """Run for good. `began` is called each time listening starts, since anything may have been missed."""
        import psycopg

        _, options = self._engine.dialect.create_connect_args(self._engine.url)
        options = {name: value for name, value in options.items() if name != "context"}
        while True:
            try:
                async with await psycopg.AsyncConnection.connect(autocommit=True, **options) as connection:
                    await connection.execute(f"LISTEN {CHANNEL}")
                    began()
                    async for notice in connection.notifies():
                        head, *lines = notice.payload.split("\n")
                        if (node := head.partition(" ")[0]) != self.node:
                            for line in lines:
                                heard(node, line.split())
            except psycopg.Error:
                pass  # The heartbeat reports an outage.
            except Exception:
                log.exception("Listening to the other nodes failed")
            await asyncio.sleep(_RETRY_SECONDS)
