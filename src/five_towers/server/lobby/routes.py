"""Finding an opponent."""

from typing import Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, StrictBool

from five_towers.match.summaries import summary_of
from five_towers.rules.variants import Rules
from five_towers.server.http.context import Caller, GameId, Server, Visitor, answer, identify, services_of
from five_towers.server.http.schemas import BriefRating, Clock, Short, Summary
from five_towers.server.http.sockets import Connection
from five_towers.server.lobby.service import Contents

router = APIRouter(prefix="/api/lobby", tags=["lobby"])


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
    seeking: list[str | None] = Field(description="The clock of each player who waits for a standard game.")
    seeks: list[Seeker] = Field(
        description="Each player who waits for an unrated quick match, of any variant."
    )
    rated_seeks: list[Seeker]
    bots: list[OnlineBot] = Field(description="Up to 12 that have their feed open, the strongest first.")
    online: int = Field(description="How many people have a page or a socket open.")


class LobbyMessage(Lobby):
    type: Literal["lobby"]


@router.get("", response_model=Lobby)
async def lobby(server: Server, visitor: Visitor) -> Response:
    return answer((await server.lobby.contents()).seen_by(visitor.id if visitor else None))


@router.post("/quick", response_model=Summary)
async def quick_match(server: Server, caller: Caller, body: Seek) -> Response:
    """A game on these terms. If `yours` is empty, join it. Otherwise wait in it, or play it."""
    match = await server.seeks.seek(caller, body.clock, Rules.parse(body.variants or ""), body.rated)
    return answer(summary_of(match, caller.id))


@router.post("/quick/{id}", response_model=Summary)
async def repeat_seek(server: Server, caller: Caller, game_id: GameId) -> Response:
    """Ask again while waiting in this seek. If `yours` is empty, join that game. It never makes a seek."""
    return answer(summary_of(await server.seeks.repeat(caller, game_id), caller.id))


async def watch(connection: Connection) -> None:
    """The lobby's socket: its contents on connecting, and again whenever they differ."""
    server, player = await services_of(connection.socket), await identify(connection.socket)
    player_id, last = player.id if player else None, None

    def show(contents: Contents) -> None:
        nonlocal last
        if not connection.outbox and last != (shown := contents.seen_by(player_id)):
            connection.send({"type": "lobby"} | shown)
            last = shown

    with server.online.visit(player_id):
        contents = await server.lobby.contents()
        await connection.socket.accept()
        show(contents)
        server.lobby.listeners.append(show)
        try:
            await connection.listen()
        finally:
            server.lobby.listeners.remove(show)
