"""Starting and stopping the server process."""

import errno
import gc
import logging
import socket
from collections.abc import Callable
from contextlib import closing, suppress

import uvicorn

from five_towers.server import addresses
from five_towers.server.api.guards import MAX_MESSAGE
from five_towers.server.app import create_app
from five_towers.server.settings import Settings
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unusable


class CannotStart(Exception):
    """The message is one line for whoever started the server."""


def serve(settings: Settings, ready: Callable[[Settings], None]) -> None:
    """Run until told to stop. `ready` gets the settings with the port filled in. Raises CannotStart."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with closing(_listen(settings)) as listener:
        settings = settings.model_copy(update={"port": listener.getsockname()[1]})
        try:
            database = Database(settings.database)
        except Unusable as error:
            raise CannotStart(str(error)) from None
        with closing(database), suppress(KeyboardInterrupt):
            _Server(_config(settings, database), lambda: ready(settings)).run([listener])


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
        log_config=None,
        access_log=False,  # An address may hold an invite, and a game's id lets anyone watch.
        server_header=False,
        forwarded_allow_ips=settings.trusted_proxies,
        ws="websockets-sansio",
        ws_max_size=MAX_MESSAGE,
        ws_per_message_deflate=False,  # It doubles the memory of an idle socket.
        timeout_graceful_shutdown=5,
    )


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # Left alone, a full collection walks every module and socket, and pauses all games meanwhile.
        gc.freeze()
        gc.set_threshold(20_000, 20, 100)
        if self.started:
            self._ready()
