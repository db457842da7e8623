"""PostgreSQL, which any number of nodes can share. They hear of each other's changes by LISTEN/NOTIFY."""

import asyncio
import logging
import re
import secrets
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from urllib.parse import quote, unquote_to_bytes

from sqlalchemy import Connection, Engine, create_engine, func, select

from five_towers.server.store.errors import Unusable

log = logging.getLogger(__name__)

CHANNEL = "five_towers"
_PAYLOAD = 7000
"""Characters in one notification. PostgreSQL's limit is 8,000 bytes."""
_MIGRATION_LOCK = 0x5_70_3E25
_RETRY_SECONDS = 0.5
_FAILURES_BEFORE_TELLING = 3

Parameters = dict[str, str]
"""libpq's, such as host and dbname."""

_ADDRESS = re.compile(r"postgres(ql)?(\+psycopg)?://|\s*\w+\s*=")
_PASSWORD = re.compile(r"^(postgres(?:ql)?://[^:/?@\[]*:)(?!\d+[/?,][^@]*[?&]\w+=)([^@]*)(?=@)")


def is_address(address: str) -> bool:
    return bool(_ADDRESS.match(address))


def parameters_of(address: str) -> Parameters:
    """From a URL or from `key=value` words, read by the library that psql uses. Raises Unusable."""
    try:
        import psycopg.conninfo
    except ImportError:
        raise Unusable("PostgreSQL needs the extra five-towers[postgres], which is not installed.") from None
    address = re.sub(r"^(\w+)\+psycopg", r"\1", address)
    try:
        # A password may hold a bare / or %, as a generated one often does.
        address = _PASSWORD.sub(lambda found: found[1] + quote(unquote_to_bytes(found[2]), safe=""), address)
        return {name: str(value) for name, value in psycopg.conninfo.conninfo_to_dict(address).items()}
    except (psycopg.Error, UnicodeError) as error:
        why = re.sub(r':? *".*', "", str(error).strip(), flags=re.DOTALL)  # It may quote the password.
        raise Unusable(f"The database's address is not one that psql would take: {why}.") from None


def name_of(parameters: Parameters) -> str:
    """Without the password."""
    user, host, port, name = (parameters.get(key, "") for key in ("user", "host", "port", "dbname"))
    host = host.rpartition("@")[2]  # A password with a bare @ in it runs on into the host.
    return f"postgresql://{user and f'{user}@'}{quote(host, safe=',:')}{port and f':{port}'}/{name}"


def engine_for(parameters: Parameters, long_work: bool = False) -> Engine:
    """With `long_work`, a statement may take as long as a migration or a copy needs."""
    from five_towers.server.store.postgres_connections import connect

    return create_engine(
        "postgresql+psycopg://", creator=lambda: connect(parameters, long_work), hide_parameters=True
    )


def check_sessions(engine: Engine, name: str) -> None:
    """Raises Unusable if a pooler lends a session for one transaction at a time. LISTEN would go deaf."""
    with engine.connect() as one, engine.connect() as other:
        sessions = []
        for connection in (one, other, one):
            sessions.append(connection.scalar(select(func.pg_backend_pid())))
            connection.commit()
    if not sessions[0] == sessions[2] != sessions[1]:
        raise Unusable(
            f"The database {name} is behind a pooler in transaction mode, through which nodes cannot hear "
            "each other. Use session mode, or PostgreSQL's own address."
        )


def check_encoding(connection: Connection, name: str) -> None:
    """Raises Unusable."""
    if (encoding := connection.scalar(select(func.current_setting("server_encoding")))) != "UTF8":
        raise Unusable(
            f"The database {name} is encoded in {encoding}, which cannot hold every name. "
            "Use one made with: createdb --encoding UTF8 --template template0"
        )


def wait_for_other_migrations(connection: Connection) -> None:
    connection.exec_driver_sql("SET LOCAL lock_timeout = '10min'")
    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    connection.exec_driver_sql("SET LOCAL lock_timeout = '10s'")


class Channel:
    """Short lines of text to every other node. A node that is not listening misses them for good."""

    def __init__(self, parameters: Parameters) -> None:
        self._parameters = parameters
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
        """Run for good. `began` is called each time listening starts, since anything may have been missed.

        A thread does the waiting, because psycopg's own asynchronous connection cannot work on the event
        loop that Windows uses.
        """
        loop, stopping = asyncio.get_running_loop(), threading.Event()
        payloads = asyncio.Queue[str | None]()

        def hand_over(payload: str | None) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(payloads.put_nowait, payload)

        threading.Thread(target=self._receive, args=(hand_over, stopping), name="listen", daemon=True).start()
        try:
            while True:
                payload = await payloads.get()
                try:
                    if payload is None:
                        began()
                        continue
                    head, *lines = payload.split("\n")
                    for line in lines:
                        heard(head.partition(" ")[0], line.split())
                except Exception:
                    log.exception("A message from another node could not be handled")
        finally:
            stopping.set()

    def _receive(self, hand_over: Callable[[str | None], None], stopping: threading.Event) -> None:
        """Hands over each payload from another node, and None each time that listening starts."""
        import psycopg

        from five_towers.server.store.postgres_connections import connect

        failures = 0
        while not stopping.is_set():
            try:
                with connect(self._parameters) as connection:
                    connection.autocommit = True
                    connection.execute(f"LISTEN {CHANNEL}")
                    failures = 0
                    hand_over(None)
                    while not stopping.is_set():
                        for notice in connection.notifies(timeout=_RETRY_SECONDS):
                            if not notice.payload.startswith(self.node):
                                hand_over(notice.payload)
            except psycopg.Error as error:
                failures += 1
                if failures == _FAILURES_BEFORE_TELLING:
                    log.error("Cannot listen to the other nodes: %s", str(error).partition("\n")[0])
                stopping.wait(_RETRY_SECONDS)
