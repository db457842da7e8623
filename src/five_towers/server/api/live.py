"""The socket of a game: the view on connecting, then every change."""

import asyncio
import time
from contextlib import suppress

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from five_towers.server.api import errors, schemas
from five_towers.server.api.context import check_origin, checked_id, identify, services_of
from five_towers.server.api.guards import Allowances
from five_towers.server.pages import BUILD
from five_towers.server.play import commands, views
from five_towers.server.play.errors import Refused
from five_towers.server.play.guide import Json
from five_towers.server.play.match import Match
from five_towers.server.play.services import Services

router = APIRouter()

BACKLOG = 32
"""Messages kept for a client that is not reading. Then they give way to one view with the whole log."""
PING_SECONDS = 1
"""A ping that comes sooner than this after the last one counts as a request."""
FAREWELL_SECONDS = 5
_GONE = (WebSocketDisconnect, RuntimeError, OSError)


class Watcher:
    """One socket. Sending has a task of its own, so a slow client delays nobody else."""

    __slots__ = ("_outbox", "_seat", "_sending", "_server", "_shown", "_socket", "dismissed", "player_id")

    def __init__(self, socket: WebSocket, server: Services, player_id: str | None, seat: int | None) -> None:
        self._socket, self._server, self.player_id, self._seat = socket, server, player_id, seat
        self._outbox: list[str | int] = []
        """Messages, or the code to close with."""
        self._sending: asyncio.Task[None] | None = None
        self._shown = (0, 0)
        """The length of the history, and the number of takebacks, that the client has been told."""
        self.dismissed = False

    def show(self, match: Match | Json) -> None:
        """The text is made now and sent later, so one commit's views are made together and sent together."""
        if self.dismissed:
            return
        if len(self._outbox) >= BACKLOG and isinstance(match, Match):
            self._outbox.clear()
            self._shown = (0, 0)
        if len(self._outbox) <= BACKLOG:
            self._queue(orjson.dumps(self._view(match) if isinstance(match, Match) else match).decode())

    def refuse(self, refusal: Refused) -> None:
        self.show({"type": "error", "status": refusal.status, "detail": refusal.detail})

    def dismiss(self, refusal: Refused) -> None:
        self.refuse(refusal)
        self._queue(4000 + refusal.status)
        self.dismissed = True

    async def flush(self) -> None:
        """Let the last messages out, unless the client is not reading."""
        if self._sending:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._sending, FAREWELL_SECONDS)

    def _queue(self, item: str | int) -> None:
        self._outbox.append(item)
        if not self._sending:
            self._sending = asyncio.create_task(self._send())

    async def _send(self) -> None:
        with suppress(*_GONE):
            while self._outbox:
                item = self._outbox.pop(0)
                if isinstance(item, int):
                    await self._socket.close(item)
                else:
                    await self._socket.send({"type": "websocket.send", "text": item})
        self._sending = None

    def _view(self, match: Match) -> Json:
        (length, takebacks), self._shown = self._shown, (len(match.game.actions), match.takebacks)
        seats = match.seats_of(self.player_id)
        seat = views.seat_to_show(match, self.player_id, self._seat if self._seat in seats else None)
        view = views.view_of(
            self._server, match, self.player_id, seat, length if takebacks == match.takebacks else 0
        )
        view["type"], view["build"] = "view", BUILD
        return view


@router.websocket("/api/games/{id}/live")
async def live(socket: WebSocket) -> None:
    server, allowances = await services_of(socket), socket.app.state.allowances
    try:
        check_origin(socket)
        allowances.spend(socket)
        allowances.open_socket(socket)
    except Refused as refusal:
        if refusal.status == 403:
            return await socket.close()
        return await _turn_away(socket, server, refusal)
    try:
        await _serve(socket, server, allowances)
    except errors.EXPECTED as error:
        await _turn_away(socket, server, errors.as_refusal(error))
    finally:
        allowances.close_socket(socket)


async def _turn_away(socket: WebSocket, server: Services, refusal: Refused) -> None:
    """Accept first, because a browser cannot read why a handshake was refused."""
    with suppress(*_GONE):
        await socket.accept()
        watcher = Watcher(socket, server, None, None)
        watcher.dismiss(refusal)
        await watcher.flush()


async def _serve(socket: WebSocket, server: Services, allowances: Allowances) -> None:
    game_id, player = await checked_id(socket.path_params["id"]), await identify(socket)
    player_id, named = player.id if player else None, socket.query_params.get("seat")
    if named not in (None, "1", "2", "3"):
        raise Refused(422, "seat: it should be 1, 2 or 3.")
    seat = int(named) if named else None
    views.seat_to_show(await server.hall.get(game_id), player_id, seat)
    await socket.accept()
    watcher = Watcher(socket, server, player_id, seat)
    server.presence.enter(game_id, watcher)
    next_ping = 0.0
    try:
        while (message := await socket.receive())["type"] == "websocket.receive" and not watcher.dismissed:
            try:
                if move := _read(message.get("text") or message.get("bytes") or ""):
                    await _act(server, game_id, player_id, move)
                    continue
                watcher.show({"type": "pong"})
                if time.monotonic() < next_ping:
                    _spend(allowances, socket, watcher)
                next_ping = time.monotonic() + PING_SECONDS
            except errors.EXPECTED as error:
                watcher.refuse(errors.as_refusal(error))
                _spend(allowances, socket, watcher)
    finally:
        server.presence.leave(game_id, watcher)
    await watcher.flush()


def _spend(allowances: Allowances, socket: WebSocket, watcher: Watcher) -> None:
    """Accepted actions never count against the rate, so a bot may answer as fast as it likes."""
    try:
        allowances.spend(socket)
    except Refused as refusal:
        watcher.dismiss(refusal)


def _read(text: str | bytes) -> schemas.Act | None:
    """None for a ping."""
    try:
        data = orjson.loads(text)
    except orjson.JSONDecodeError:
        raise Refused(422, "This is not valid JSON.") from None
    if not isinstance(data, dict):
        raise Refused(422, "A message should be a JSON object.")
    return None if data.get("type") == "ping" else schemas.Act.model_validate(data)


async def _act(server: Services, game_id: str, player_id: str | None, move: schemas.Act) -> None:
    if player_id:
        server.presence.touch(player_id)
    await server.hall.change(
        game_id, lambda draft: commands.act(draft, player_id or "", move.action, move.step)
    )
