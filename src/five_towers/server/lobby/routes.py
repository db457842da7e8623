"""Finding an opponent."""

from typing import Annotated, Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, StrictBool

from five_towers.match.summaries import summary_of
from five_towers.rules.variants import Rules
from five_towers.server.http.context import (
    Caller,
    GameId,
    VisitorId,
    answer,
    identify,
    provided,
    service_of,
)
from five_towers.server.http.schemas import BriefRating, Clock, Short, Summary
from five_towers.server.http.sockets import Connection
from five_towers.server.lobby.seeks import Seeks
from five_towers.server.lobby.service import Contents
from five_towers.server.lobby.service import Lobby as LobbyService

router = APIRouter(prefix="/api/lobby", tags=["lobby"])

TheLobby = Annotated[LobbyService, provided(LobbyService)]
TheSeeks = Annotated[Seeks, provided(Seeks)]


class Seek(BaseModel):
    clock: Clock = None
    variants: Short | None = Field(None, description="For two players.", examples=["swaps=1"])
    rated: StrictBool = Field(False, description="It needs an account, and prefers a near rating.")


class Seeker(BaseModel):
    clock: str | None
    variants: str


class OnlineBot(BaseModel):
    username: str
    rating: BriefRating = Field(description="In the standard game.")


class Lobby(BaseModel):
    challenges: list[Summary]
    playing: list[Summary]
    seeks: list[Seeker] = Field(
        description="Each player who waits for an unrated quick match, of any variant."
    )
    rated_seeks: list[Seeker]
    bots: list[OnlineBot] = Field(description="Up to 12 that have their feed open, the strongest first.")
    online: int = Field(description="How many people have a page or a socket open.")


class LobbyMessage(Lobby):
    type: Literal["lobby"]


@router.get("", response_model=Lobby)
async def lobby(lobby: TheLobby, visitor_id: VisitorId) -> Response:
    return answer((await lobby.contents()).seen_by(visitor_id))


@router.post("/quick", response_model=Summary)
async def quick_match(seeks: TheSeeks, caller: Caller, body: Seek) -> Response:
    """A game on these terms. If `yours` is empty, join it. Otherwise wait in it, or play it."""
    match = await seeks.seek(caller, body.clock, Rules.parse(body.variants or ""), body.rated)
    return answer(summary_of(match, caller.id))


@router.post("/quick/{id}", response_model=Summary)
async def repeat_seek(seeks: TheSeeks, caller: Caller, game_id: GameId) -> Response:
    """Ask again while waiting in this seek. If `yours` is empty, join that game. It never makes a seek."""
    return answer(summary_of(await seeks.repeat(caller, game_id), caller.id))


async def watch(connection: Connection) -> None:
    """The lobby's socket: its contents on connecting, and again whenever they differ."""
    lobby, player = service_of(connection.socket, LobbyService), await identify(connection.socket)
    player_id, last = player.id if player else None, None

    def show(contents: Contents) -> None:
        nonlocal last
        if not connection.outbox and last != (shown := contents.seen_by(player_id)):
            connection.send({"type": "lobby"} | shown)
            last = shown

    await connection.socket.accept()
    async with lobby.watching(player_id, show):
        await connection.listen()
