"""Connections to PostgreSQL on which every wait has a limit. This needs the `postgres` extra."""

from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.conninfo import make_conninfo
from psycopg.pq import TransactionStatus

from five_towers.server.store.circuit_breaker import ANSWER_SECONDS, LOCK_SECONDS, STATEMENT_SECONDS

T = TypeVar("T")

LONG_SECONDS = 3600
_DEFAULTS = {
    "connect_timeout": str(LOCK_SECONDS),
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}


class _Limited(psycopg.Connection[Any]):
    """It hangs up on a server that has stopped answering, which also undoes the transaction."""

    patience: float = ANSWER_SECONDS

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        if timeout is not None:
            return super().wait(gen, interval, timeout)
        try:
            return super().wait(gen, interval, self.patience)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status != TransactionStatus.ACTIVE:
                raise
            self.pgconn.finish()
            raise psycopg.OperationalError("the server does not answer") from None


def connect(parameters: dict[str, str], long_work: bool = False) -> psycopg.Connection[Any]:
    try:
        connection = _Limited.connect(
            make_conninfo("", **_DEFAULTS | parameters | {"client_encoding": "UTF8"})
        )
    except (UnicodeError, OverflowError):
        raise psycopg.OperationalError("its host, port or a PG* variable cannot be read") from None
    # These are set afterwards, because a pooler refuses them as options of the connection. The last is
    # for a node that freezes inside a transaction, which must not hold its locks for good.
    statement, idle = (LONG_SECONDS, 60) if long_work else (STATEMENT_SECONDS, 15)
    try:
        connection.execute(
            f"SET lock_timeout = '{LOCK_SECONDS}s'; SET statement_timeout = '{statement}s';"
            f"SET idle_in_transaction_session_timeout = '{idle}s'"
        )
        connection.commit()
    except BaseException:
        connection.close()
        raise
    connection.patience = statement + ANSWER_SECONDS - STATEMENT_SECONDS
    return connection
