"""Starting and stopping the server process."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

import uvicorn

from five_towers.server import addresses, supervisor
from five_towers.server.app import create_app
from five_towers.server.http.limits import MAX_MESSAGE
from five_towers.server.http.site import Site
from five_towers.server.settings import Settings
from five_towers.server.store import backups
from five_towers.server.store.circuit_breaker import ANSWER_SECONDS
from five_towers.server.store.database import Database, file_of
from five_towers.server.store.errors import Unusable
from five_towers.words import languages

KEEP_ALIVE_SECONDS = 130
"""Longer than proxies keep an idle connection. If this end closed first, a request could be lost."""


class CannotStart(Exception):
    """The message is one line for whoever started the server."""


def serve(settings: Settings, ready: Callable[[Settings], None]) -> None:
    """Run until told to stop. `ready` gets the settings with the port filled in. Raises CannotStart."""
    _prepare_process()
    _check_catalogues(settings)
    if settings.tunnel and (settings.public_url or settings.workers > 1):
        raise CannotStart("--tunnel has one address and one process: leave out --public-url and --workers.")
    if settings.workers > 1 and sys.platform == "win32":
        raise CannotStart("Workers cannot share a port on Windows. Start each on its own, behind a proxy.")
    if settings.site and not (settings.site / "site.json").is_file():
        raise CannotStart(
            f"FIVE_TOWERS_SITE should be a folder that scripts/site made, and {settings.site} is not."
        )
    with closing(_listen(settings)) as listener, suppress(KeyboardInterrupt):
        settings = settings.model_copy(update={"port": listener.getsockname()[1]})
        try:
            if settings.workers == 1:
                _run(settings, listener, lambda: ready(settings))
                return
            if file_of(settings.database):
                raise CannotStart("Several workers need PostgreSQL, as a SQLite file serves one process.")
            _open(settings).close()  # So that a fault is told once, and not by every worker.
        except Unusable as error:
            raise CannotStart(str(error)) from None
        supervisor.supervise(_worker, settings, listener, lambda: ready(settings))


def _check_catalogues(settings: Settings) -> None:
    for path in settings.catalogues.glob("*.po") if settings.catalogues else ():
        try:
            languages.read(path)
        except (ValueError, LookupError, OSError) as error:
            raise CannotStart(f"Cannot use the catalogue {path}: {error}") from None


def _worker(settings: Settings, listener: socket.socket, ready: Callable[[], object]) -> None:
    _prepare_process()
    try:
        with suppress(KeyboardInterrupt):
            _run(settings, listener, ready)
    except Unusable as error:
        sys.exit(str(error))


def _run(settings: Settings, listener: socket.socket, ready: Callable[[], object]) -> None:
    with closing(_open(settings)) as database, ExitStack() as stack:
        if database.file:
            stack.enter_context(backups.automatic(database.file, settings.backups, database.is_new))
        _Server(_config(settings, database), ready).run([listener])


def _open(settings: Settings) -> Database:
    database = Database(settings.database)
    if database.is_new:  # Its address may have been mistyped.
        print(f"Made a new, empty database at {database.name}", file=sys.stderr, flush=True)
    return database


def _prepare_process() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("uvicorn.error").addFilter(_is_a_fault)
    # uvicorn stops gracefully, then raises the signal again. As Ctrl+C, it lets the database close too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # How long a busy thread may keep the GIL from the event loop or the writer. The default is 5 ms.
    sys.setswitchinterval(0.001)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):  # Each socket is an open file, and the usual limit is 1,024.
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (max(soft, min(hard, 65536) if hard > 0 else 65536), hard)
            )


def _is_a_fault(record: logging.LogRecord) -> bool:
    """A request that is cut short by the server's stopping is not one. uvicorn says how many there were."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


def _listen(settings: Settings) -> socket.socket:
    try:
        return addresses.listen(settings.host, settings.port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {settings.port} is already in use. If Five Towers is running, open "
                f"{addresses.url_of('127.0.0.1', settings.port)}. Otherwise choose another with --port."
            ) from None
        reason = (error.strerror or "").partition(" (while")[0]
        raise CannotStart(f"Cannot listen on {settings.host} port {settings.port}: {reason}.") from None


def _config(settings: Settings, database: Database) -> uvicorn.Config:
    return uvicorn.Config(
        create_app(settings, database),
        workers=1,  # Or it would read WEB_CONCURRENCY, which some hosts set.
        loop="five_towers.server.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        log_config=None,
        access_log=False,  # An address may hold an invite, and a game's id lets anyone watch.
        server_header=False,
        forwarded_allow_ips=addresses.trusted_proxies(settings),
        ws="websockets-sansio",
        ws_ping_interval=settings.ping_seconds,
        ws_max_size=MAX_MESSAGE,
        ws_per_message_deflate=False,  # It doubles the memory of an idle socket.
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=ANSWER_SECONDS + 1,
    )


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ready: Callable[[], object]) -> None:
        super().__init__(config)
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # A collection pauses every game. So young ones are kept small, and full ones, which walk every
        # socket and game, rare.
        gc.freeze()
        gc.set_threshold(400, 1, 10_000)
        if self.started:
            self._ready()
            site = self.lifespan.state["services"][Site]
            if site.settings.tunnel:
                site.tunnel.open()
