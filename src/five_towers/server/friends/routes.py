"""Finding, following and blocking other players."""

import asyncio
from contextlib import aclosing
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from five_towers.match.refusals import Refused
from five_towers.server.friends import queries
from five_towers.server.http import errors, schemas, sockets
from five_towers.server.http.context import (
    Caller,
    GameId,
    Named,
    Server,
    Visitor,
    answer,
    identify,
    services_of,
)
from five_towers.server.http.schemas import BriefRating
from five_towers.server.services import Services
from five_towers.server.store.errors import Unavailable

router = APIRouter(prefix="/api", tags=["friends"])

FOUND = 20


class Person(BaseModel):
    """An account, as the caller sees it."""

    username: str
    kind: Literal["account", "bot"]
    online: bool = Field(description="Whether they have a page or a socket open.")
    rating: BriefRating = Field(description="In the standard game.")
    you: bool
    following: bool = Field(description="Whether the caller follows them.")
    blocked: bool = Field(description="Whether the caller has blocked them.")


class People(BaseModel):
    players: list[Person]


class Found(People):
    more: bool = Field(description="Whether other names begin this way too.")


class FollowingMessage(People):
    type: Literal["following"]


class Blocked(BaseModel):
    key: str = Field(description="To unblock them by.")
    name: str
    kind: Literal["guest", "account", "bot"]


class Blocks(BaseModel):
    players: list[Blocked]


class BlockSeat(BaseModel):
    seat: schemas.Seat


@router.get("/players", response_model=Found)
async def find_players(
    server: Server, visitor: Visitor, q: Annotated[str, Query(max_length=100)]
) -> Response:
    """The accounts whose user name begins with `q`, however it is cased or composed."""
    found = await server.database.read(queries.starting_with, q, FOUND + 1)
    people = await server.friends.describe(visitor.id if visitor else None, found[:FOUND])
    return answer({"players": people, "more": len(found) > FOUND})


@router.get("/players/{username}/relation", response_model=Person)
async def relation(server: Server, visitor: Visitor, named: Named) -> Response:
    (person,) = await server.friends.describe(visitor.id if visitor else None, [named])
    return answer(person)


@router.get("/me/following", response_model=People)
async def following(server: Server, visitor: Visitor) -> Response:
    """Those who are online come first."""
    return answer({"players": await server.friends.following(visitor.id) if visitor else []})


@router.post("/players/{username}/follow", status_code=204)
async def follow(server: Server, caller: Caller, named: Named) -> None:
    await server.friends.change(queries.follow, caller.id, named.id)


@router.delete("/players/{username}/follow", status_code=204)
async def unfollow(server: Server, caller: Caller, named: Named) -> None:
    await server.friends.change(queries.unfollow, caller.id, named.id)


async def _block(server: Services, player_id: str, other_id: str) -> None:
    await server.friends.change(queries.block, player_id, other_id)
    await server.challenges.call_off(player_id, other_id)


@router.post("/players/{username}/block", status_code=204)
async def block(server: Server, caller: Caller, named: Named) -> None:
    await _block(server, caller.id, named.id)


@router.delete("/players/{username}/block", status_code=204)
async def unblock(server: Server, caller: Caller, named: Named) -> None:
    await server.friends.change(queries.unblock, caller.id, named.id)


@router.post("/games/{id}/block", status_code=204)
async def block_seat(server: Server, caller: Caller, game_id: GameId, body: BlockSeat) -> None:
    """Block whoever has a seat in a game or a challenge of the caller's. This is how to block a guest."""
    seated = {
        seat: holder.player_id for seat, holder in enumerate((await server.games.get(game_id)).holders, 1)
    }
    if caller.id not in seated.values():
        raise Refused("not_playing")
    if not (other_id := seated.get(body.seat)):
        raise Refused("nobody_in_seat", seat=body.seat)
    await _block(server, caller.id, other_id)


@router.get("/me/blocks", response_model=Blocks)
async def blocks(server: Server, visitor: Visitor) -> Response:
    """The latest first."""
    found = await server.friends.blocked(visitor.id) if visitor else {}
    return answer(
        {"players": [{"key": key, "name": each.name, "kind": each.kind} for key, each in found.items()]}
    )


@router.delete("/me/blocks/{key}", status_code=204)
async def unblock_by_key(server: Server, caller: Caller, key: str) -> None:
    if other := (await server.friends.blocked(caller.id)).get(key):
        await server.friends.change(queries.unblock, caller.id, other.id)


async def watch(connection: sockets.Connection) -> None:
    """The socket of those whom the caller follows: all of them on connecting, and again at each change."""
    server, player = await services_of(connection.socket), await identify(connection.socket)
    if not player:
        raise Refused("needs_token")

    async def tell(player_id: str) -> None:
        try:
            async with aclosing(server.friends.watch(player_id)) as lists:
                async for people in lists:
                    connection.send({"type": "following", "players": people})
                    await connection.drained()
        except (Refused, Unavailable) as error:
            connection.dismiss(errors.as_refusal(error))

    await connection.socket.accept()
    telling = asyncio.create_task(tell(player.id))
    try:
        await connection.listen()
    finally:
        telling.cancel()
