"""Limits and headers for every request. Plain ASGI, because FastAPI's own middleware is costly."""

import time
from collections import Counter, deque

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from five_towers.match.refusals import Refused
from five_towers.server import metrics
from five_towers.server.http.context import refuse
from five_towers.server.http.proxies import check_origin
from five_towers.server.settings import Settings

MAX_BODY = 16 * 1024
MAX_IMPORT = 2 * 1024 * 1024
IMPORT_PATH = "/api/history"
MAX_MESSAGE = 4 * 1024
WINDOW_SECONDS = 10
WATCHED = ("/", "/healthz")
"""HAProxy checks a server with OPTIONS, as other monitors do with HEAD."""

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]
"""Of every answer that does not set its own."""


class Allowances:
    """How much each address has used. Every server process counts for itself."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        # The `limits` package would start a thread at most requests, and the event loop wait for it.
        self._requests: Counter[str] = Counter()
        self._windows: deque[tuple[float, str]] = deque()
        """When each address's count ends, the soonest first."""
        self._sockets: Counter[str] = Counter()
        self.open_sockets = 0

    def spend(self, connection: HTTPConnection) -> None:
        address, now = _address(connection), time.monotonic()
        while self._windows and self._windows[0][0] <= now:
            del self._requests[self._windows.popleft()[1]]
        if address not in self._requests:
            self._windows.append((now + WINDOW_SECONDS, address))
        self._requests[address] += 1
        if self._requests[address] > self._settings.max_requests:
            raise Refused("too_many_requests", limit=self._settings.max_requests, seconds=WINDOW_SECONDS)

    def open_socket(self, connection: HTTPConnection) -> None:
        address, settings = _address(connection), self._settings
        if self._sockets[address] >= settings.max_sockets_per_address:
            raise Refused("too_many_sockets", limit=settings.max_sockets_per_address)
        if self.open_sockets >= settings.max_sockets:
            raise Refused("server_full")
        self._sockets[address] += 1
        self.open_sockets += 1
        metrics.sockets.inc()

    def close_socket(self, connection: HTTPConnection) -> None:
        address = _address(connection)
        self.open_sockets -= 1
        metrics.sockets.dec()
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]


def _address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


class LimitsMiddleware:
    def __init__(self, app: ASGIApp, allowances: Allowances) -> None:
        self._app, self._allowances = app, allowances

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if scope["method"] == "HEAD" or (scope["method"] == "OPTIONS" and scope["path"] in WATCHED):
            scope = {**scope, "method": "GET"}  # uvicorn leaves out the body that answers a HEAD.

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # The route's pattern, never its path, which may hold a game's id.
                metrics.requests.labels(getattr(scope.get("route"), "path", "other"), message["status"]).inc()
                metrics.request_seconds.observe(time.perf_counter() - started)
                own = {name for name, _ in message["headers"]}
                message["headers"] = [*message["headers"], *(each for each in HEADERS if each[0] not in own)]
            await send(message)

        connection, started = HTTPConnection(scope), time.perf_counter()
        try:
            self._allowances.spend(connection)
            if scope["method"] != "GET":
                check_origin(connection)
                receive = await _buffered(
                    connection, receive, MAX_IMPORT if scope["path"] == IMPORT_PATH else MAX_BODY
                )
        except Refused as refusal:
            response = refuse(refusal)
            if response.status_code == 429:
                response.headers["retry-after"] = str(WINDOW_SECONDS)
            return await response(scope, receive, send_with_headers)
        return await self._app(scope, receive, send_with_headers)


async def _buffered(connection: HTTPConnection, receive: Receive, limit: int) -> Receive:
    """Read the body now, stopping as soon as it is known to be too long."""
    too_long = Refused("too_large", kibibytes=limit // 1024)
    if int(connection.headers.get("content-length", 0)) > limit:
        raise too_long
    body, more = bytearray(), True
    while more:
        message = await receive()
        if message["type"] != "http.request":
            raise Refused("cut_off")
        body += message.get("body", b"")
        more = message.get("more_body", False)
        if len(body) > limit:
            raise too_long
    unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again
