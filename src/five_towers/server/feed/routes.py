"""The socket of a player's feed, and saying that its news has been seen."""

from contextlib import nullcontext
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from five_towers.match.refusals import Refused
from five_towers.server.feed.service import Subscription
from five_towers.server.http import schemas, sockets
from five_towers.server.http.context import Caller, GameId, Server, identify, services_of

router = APIRouter(tags=["players"])


class OpenMessage(BaseModel):
    """All that is open, the most urgent first. It comes first, and again when it replaces all before it."""

    type: Literal["open"]
    games: list[schemas.Card]


class ChangeMessage(BaseModel):
    type: Literal["started", "your_turn", "ended", "offer", "challenge", "update"]
    game: str
    summary: schemas.Card = Field(description="As the game stands when the message is sent.")


class Seen(BaseModel):
    version: schemas.Step = Field(description="Of the view or summary that was shown.")


@router.post("/api/games/{id}/seen", status_code=204)
async def mark_seen(server: Server, caller: Caller, game_id: GameId, body: Seen) -> None:
    """Take a finished game's result, or its rematch offer, out of the caller's feed."""
    match = await server.games.get(game_id)
    await server.feeds.mark_seen(caller.id, game_id, min(body.version, match.version))


async def follow(connection: sockets.Connection) -> None:
    socket = connection.socket
    server, player = await services_of(socket), await identify(socket)
    if not player:
        raise Refused("needs_token")
    await socket.accept()
    subscription = Subscription(player.id, connection, socket.query_params.get("at"))
    server.feeds.subscribe(subscription)
    listed = server.lobby.bots.visit(player.id) if player.kind == "bot" else nullcontext()
    try:
        with server.online.visit(player.id), listed:
            await connection.listen()
    finally:
        server.feeds.unsubscribe(subscription)
