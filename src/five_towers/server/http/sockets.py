"""What every socket shares: its limits, its pings, its errors, and sending without ever waiting."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Literal

import orjson
from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel
from starlette.routing import compile_path
from starlette.types import ASGIApp, Receive, Scope, Send

from five_towers.match.refusals import Refused
from five_towers.rules.json_values import Json
from five_towers.server.http import errors
from five_towers.server.http.limits import Allowances
from five_towers.server.http.proxies import check_origin
from five_towers.server.http.schemas import Problem
from five_towers.solo import problems
from five_towers.words.language import current, speaking

BACKLOG = 32
"""Messages kept for a client that is not reading."""
PING_SECONDS = 1
"""A ping that comes sooner than this after the last one counts as a request."""
FAREWELL_SECONDS = 5
_GONE = (WebSocketDisconnect, RuntimeError, OSError)


class ErrorMessage(Problem):
    type: Literal["error"]
    status: int


class Pong(BaseModel):
    type: Literal["pong"]


class Connection:
    """One socket. Sending has a task of its own, so a slow client delays nobody else."""

    __slots__ = ("_allowances", "_sending", "dismissed", "language", "outbox", "socket")

    def __init__(self, socket: WebSocket, allowances: Allowances) -> None:
        self.socket, self._allowances = socket, allowances
        self.language = current()
        """Its messages are often made while another player's request is served."""
        self.outbox: list[str | int] = []
        """Messages, or the code to close with."""
        self._sending: asyncio.Task[None] | None = None
        self.dismissed = False

    def send(self, message: Json) -> None:
        """The text is made now and sent later, so one commit's messages are made and sent together."""
        if not self.dismissed and len(self.outbox) <= BACKLOG:
            self._queue(orjson.dumps(message).decode())

    def refuse(self, refusal: Refused) -> None:
        with speaking(self.language):
            self.send(
                {"type": "error", "status": problems.STATUSES[refusal.code]} | problems.problem(refusal)
            )

    def dismiss(self, refusal: Refused) -> None:
        self.refuse(refusal)
        self._queue(4000 + problems.STATUSES[refusal.code])
        self.dismissed = True

    async def drained(self) -> None:
        if self._sending:
            await asyncio.shield(self._sending)

    async def listen(self, hear: Callable[[Json], Awaitable[None]] | None = None) -> None:
        """Until the socket closes. Messages that are accepted never count against the rate."""
        next_ping = 0.0
        while (message := await self.socket.receive())["type"] == "websocket.receive" and not self.dismissed:
            try:
                data = _read(message.get("text") or message.get("bytes") or "")
                if data.get("type") == "ping":
                    self.send({"type": "pong"})
                    if time.monotonic() < next_ping:
                        self._spend()
                    next_ping = time.monotonic() + PING_SECONDS
                elif hear:
                    await hear(data)
                else:
                    self._spend()
            except errors.EXPECTED as error:
                self.refuse(errors.as_refusal(error))
                self._spend()

    def _spend(self) -> None:
        try:
            self._allowances.spend(self.socket)
        except Refused as refusal:
            self.dismiss(refusal)

    def _queue(self, item: str | int) -> None:
        self.outbox.append(item)
        if not self._sending:
            self._sending = asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        try:
            while self.outbox:
                item = self.outbox.pop(0)
                if isinstance(item, int):
                    await self.socket.close(item)
                else:
                    await self.socket.send({"type": "websocket.send", "text": item})
        except _GONE:
            self.outbox.clear()
        finally:
            self._sending = None


Session = Callable[[Connection], Awaitable[None]]
"""It accepts the socket and serves it. Anything that it refuses ends the socket."""


class Sockets:
    """Serves the sockets, and hands everything else to the app.

    Inside FastAPI each message would wake twenty layers of middleware, which an idle socket also keeps.
    """

    def __init__(self, app: ASGIApp, allowances: Allowances, sessions: Mapping[str, Session]) -> None:
        """`sessions` are by path, written as for a route."""
        self._app, self._allowances = app, allowances
        self._sessions = [(compile_path(path)[0], session) for path, session in sessions.items()]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            return await self._app(scope, receive, send)
        socket = WebSocket(scope, receive, send)
        for pattern, session in self._sessions:
            if found := pattern.match(scope["path"]):
                scope["path_params"] = found.groupdict()
                return await _serve(Connection(socket, self._allowances), session, self._allowances)
        return await socket.close()


async def _serve(connection: Connection, session: Session, allowances: Allowances) -> None:
    socket = connection.socket
    try:
        check_origin(socket)
    except Refused:
        await socket.close()
        return
    try:
        allowances.spend(socket)
        allowances.open_socket(socket)
        try:
            await session(connection)
        finally:
            allowances.close_socket(socket)
    except errors.EXPECTED as error:
        with suppress(*_GONE):
            await socket.accept()  # A browser cannot read why a handshake was refused.
        connection.dismiss(errors.as_refusal(error))
    with suppress(TimeoutError):
        await asyncio.wait_for(connection.drained(), FAREWELL_SECONDS)


def _read(text: str | bytes) -> Json:
    try:
        data = orjson.loads(text)
    except orjson.JSONDecodeError:
        raise Refused("bad_json") from None
    if not isinstance(data, dict):
        raise Refused("message_not_an_object")
    return data
