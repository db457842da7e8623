"""The socket of a player's feed, and saying that its news has been seen."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from five_towers.match.refusals import Refused
from five_towers.server.feed.service import Feeds
from five_towers.server.http import schemas, sockets
from five_towers.server.http.context import (
    Caller,
    GameId,
    identify,
    provided,
    service_of,
)

router = APIRouter(tags=["players"])

TheFeeds = Annotated[Feeds, provided(Feeds)]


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
async def mark_seen(feeds: TheFeeds, caller: Caller, game_id: GameId, body: Seen) -> None:
    """Take a finished game's result, or its rematch offer, out of the caller's feed."""
    await feeds.mark_seen(caller.id, game_id, body.version)


async def follow(connection: sockets.Connection) -> None:
    socket = connection.socket
    if not (player := await identify(socket)):
        raise Refused("needs_token")
    await socket.accept()
    with service_of(socket, Feeds).reading(player, connection, socket.query_params.get("at")):
        await connection.listen()
