"""Finding, following and blocking other players."""

import asyncio
from contextlib import aclosing
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from five_towers.match.refusals import Refused
from five_towers.server.friends.service import Friends
from five_towers.server.http import errors, schemas, sockets
from five_towers.server.http.context import (
    Caller,
    GameId,
    Named,
    VisitorId,
    answer,
    identify,
    provided,
    service_of,
)
from five_towers.server.http.schemas import BriefRating

router = APIRouter(prefix="/api", tags=["friends"])

TheFriends = Annotated[Friends, provided(Friends)]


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
    friends: TheFriends, visitor_id: VisitorId, q: Annotated[str, Query(max_length=100)]
) -> Response:
    """The accounts whose user name begins with `q`, however it is cased or composed."""
    return answer(await friends.search(visitor_id, q))


@router.get("/players/{username}/relation", response_model=Person)
async def relation(friends: TheFriends, visitor_id: VisitorId, named: Named) -> Response:
    (person,) = await friends.describe(visitor_id, [named])
    return answer(person)


@router.get("/me/following", response_model=People)
async def following(friends: TheFriends, visitor_id: VisitorId) -> Response:
    """Those who are online come first."""
    return answer({"players": await friends.following(visitor_id) if visitor_id else []})


@router.post("/players/{username}/follow", status_code=204)
async def follow(friends: TheFriends, caller: Caller, named: Named) -> None:
    await friends.follow(caller.id, named.id)


@router.delete("/players/{username}/follow", status_code=204)
async def unfollow(friends: TheFriends, caller: Caller, named: Named) -> None:
    await friends.unfollow(caller.id, named.id)


@router.post("/players/{username}/block", status_code=204)
async def block(friends: TheFriends, caller: Caller, named: Named) -> None:
    await friends.block(caller.id, named.id)


@router.delete("/players/{username}/block", status_code=204)
async def unblock(friends: TheFriends, caller: Caller, named: Named) -> None:
    await friends.unblock(caller.id, named.id)


@router.post("/games/{id}/block", status_code=204)
async def block_seat(friends: TheFriends, caller: Caller, game_id: GameId, body: BlockSeat) -> None:
    """Block whoever has a seat in a game or a challenge of the caller's. This is how to block a guest."""
    await friends.block_seat(caller.id, game_id, body.seat)


@router.get("/me/blocks", response_model=Blocks)
async def blocks(friends: TheFriends, visitor_id: VisitorId) -> Response:
    """The latest first."""
    found = await friends.blocked(visitor_id) if visitor_id else {}
    return answer(
        {"players": [{"key": key, "name": each.name, "kind": each.kind} for key, each in found.items()]}
    )


@router.delete("/me/blocks/{key}", status_code=204)
async def unblock_by_key(friends: TheFriends, caller: Caller, key: str) -> None:
    if other := (await friends.blocked(caller.id)).get(key):
        await friends.unblock(caller.id, other.id)


async def watch(connection: sockets.Connection) -> None:
    """The socket of those whom the caller follows: all of them on connecting, and again at each change."""
    friends, player = service_of(connection.socket, Friends), await identify(connection.socket)
    if not player:
        raise Refused("needs_token")

    async def tell(player_id: str) -> None:
        try:
            async with aclosing(friends.watch(player_id)) as lists:
                async for people in lists:
                    connection.send({"type": "following", "players": people})
                    await connection.drained()
        except errors.EXPECTED as error:
            connection.dismiss(errors.as_refusal(error))

    await connection.socket.accept()
    telling = asyncio.create_task(tell(player.id))
    try:
        await connection.listen()
    finally:
        telling.cancel()
