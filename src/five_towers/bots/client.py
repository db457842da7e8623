"""Requests and sockets that outlast a restart of the server, a dropped line and its rate limit."""

import asyncio
import json
import os
import random
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp

from five_towers.bots.addresses import is_this_machine
from five_towers.bots.errors import CannotPlay, Refusal, Unreachable
from five_towers.rules.json_values import Json

Tell = Callable[[str], None]

REQUEST_SECONDS = 15
PING_SECONDS = 10
"""A line that has gone dead is noticed within one and a half of these."""
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 5
"""The longest is well inside the 30 seconds that a player has for a first action."""
LONGEST_WAIT = 300
_BROKEN = (aiohttp.ClientError, OSError, TimeoutError)


def pauses() -> Iterator[float]:
    """Seconds between tries. They are spread, so that bots do not all come back at one instant."""
    pause = FIRST_PAUSE
    while True:
        yield pause * random.uniform(0.6, 1)
        pause = min(2 * pause, LONGEST_PAUSE)


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(total=REQUEST_SECONDS),
    )


class Line:
    """The way back along a socket that is being followed, which is a new one after each break."""

    socket: "aiohttp.ClientWebSocketResponse[Any] | None" = None

    async def send(self, message: Json) -> None:
        """It may be lost."""
        if self.socket is not None:
            with suppress(*_BROKEN):
                await self.socket.send_json(message)


class Client:
    def __init__(self, session: aiohttp.ClientSession, root: str, token: str | None = None) -> None:
        self._session, self.root = session, root
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._proxy = _proxy_for(root)

    def signed(self, token: str) -> "Client":
        return Client(self._session, self.root, token)

    async def request(self, method: str, path: str, body: Json | None = None) -> Json:
        """Try until it is answered, so it must be safe to repeat. Raises Refusal."""
        for pause in pauses():
            try:
                return await self.once(method, path, body)
            except Unreachable as error:
                await asyncio.sleep(pause + error.wait)
        raise AssertionError

    async def once(self, method: str, path: str, body: Json | None = None) -> Json:
        """Raises Refusal or Unreachable."""
        try:
            async with self._send(method, path, body) as response:
                status, answer = response.status, _object_in(await response.read())
        except _BROKEN as error:
            raise Unreachable(_cause(error)) from None
        if status == 204 or (status < 300 and answer):
            return answer
        raise _error(status, answer, response.headers.get("Retry-After"))

    async def is_the_app(self) -> bool:
        """Whether the API is at this root. Raises Unreachable, or CannotPlay if it has moved."""
        try:
            async with self._send("GET", "/me") as response:
                status, answer = response.status, _object_in(await response.read())
        except _BROKEN as error:
            raise Unreachable(_cause(error)) from None
        moved = response.headers.get("Location", "")
        if moved.startswith("http") and moved.endswith("/api/me"):
            raise CannotPlay(f"The server has moved. Use --server {moved.removesuffix('/api/me')}")
        if status == 429 or status >= 500:
            raise _error(status, answer, response.headers.get("Retry-After"))
        return status == 401 and "detail" in answer

    async def follow(
        self, path: str, on_break: Tell = lambda _: None, line: Line | None = None
    ) -> AsyncGenerator[Json]:
        """A socket's messages for ever. After a break it starts over with all that stands. Raises Refusal.

        The refusal of something sent on `line` is a message like any other.
        """
        waits = pauses()
        while True:
            try:
                async with self._session.ws_connect(
                    f"{self.root}/api{path}", headers=self._headers, proxy=self._proxy, heartbeat=PING_SECONDS
                ) as socket:
                    if line:
                        line.socket = socket
                    async for frame in socket:
                        message = _object_in(frame.data) if frame.type is aiohttp.WSMsgType.TEXT else {}
                        if message.get("type") == "error" and not (line and message["status"] in (409, 422)):
                            raise _error(message["status"], message)
                        if message:
                            waits = pauses()
                            yield message
                broken = Unreachable("the connection was closed")
            except Unreachable as error:
                broken = error
            except _BROKEN as error:
                headers = getattr(error, "headers", None) or {}
                broken = Unreachable(_cause(error), _seconds(headers.get("Retry-After")))
            on_break(str(broken))
            await asyncio.sleep(next(waits) + broken.wait)

    def _send(self, method: str, path: str, body: Json | None = None) -> Any:
        url = f"{self.root}/api{path}"
        return self._session.request(
            method, url, json=body, headers=self._headers, proxy=self._proxy, allow_redirects=False
        )


def _proxy_for(root: str) -> str | None:
    """As the environment says. aiohttp's own reading would also send this machine's traffic there."""
    url = urlsplit(root)
    host = url.hostname or ""
    proxy = None if is_this_machine(host) or proxy_bypass(host) else getproxies().get(url.scheme)
    return proxy and (proxy if "://" in proxy else f"http://{proxy}")


def _object_in(text: str | bytes) -> Json:
    with suppress(ValueError):
        if isinstance(found := json.loads(text), dict):
            return found
    return {}


def _error(status: int, answer: Json, retry_after: str | None = None) -> Refusal | Unreachable:
    """An answer without a code is a proxy's, whose server may be restarting."""
    code, detail = answer.get("code"), str(answer.get("detail") or f"it answered with status {status}")
    passing = status >= 500 or code in (None, "too_many_requests", "too_many_sockets", "token_revoked")
    if not passing:
        return Refusal(status, str(code), detail)
    return Unreachable(detail.rstrip("."), _seconds(retry_after or answer.get("facts", {}).get("seconds")))


def _seconds(given: object) -> float:
    return min(int(str(given)), LONGEST_WAIT) if str(given).isdecimal() else 0


def _cause(error: Exception) -> str:
    """In a few words. The library's own hold the whole address, and a proxy's password with it."""
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return f"its certificate is not trusted ({getattr(error.certificate_error, 'verify_message', '')})"
    if isinstance(error, aiohttp.ClientSSLError):
        return "it does not speak HTTPS"
    if isinstance(error, aiohttp.WSServerHandshakeError):
        return f"it answered a WebSocket with status {error.status}"
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    if isinstance(error, aiohttp.ClientConnectorDNSError):
        return "no machine of that name was found"
    if isinstance(error, OSError) and error.errno:
        return os.strerror(error.errno).lower()
    return "the connection was cut"
