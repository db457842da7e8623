"""Making and joining games, and challenges by name."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field, StrictBool

from five_towers.match.log import Mode
from five_towers.match.summaries import summary_of
from five_towers.server.games.challenges import Challenges as ChallengesService
from five_towers.server.games.new_games import NewGames
from five_towers.server.games.service import Games
from five_towers.server.http.context import (
    Caller,
    GameId,
    VisitorId,
    answer,
    check_unmuted,
    provided,
)
from five_towers.server.http.schemas import Card, Clock, Hidden, Name, Position, Seat, Short, Summary, View
from five_towers.solo import seating

router = APIRouter(prefix="/api", tags=["games"])

TheGames = Annotated[Games, provided(Games)]
TheNewGames = Annotated[NewGames, provided(NewGames)]
TheChallenges = Annotated[ChallengesService, provided(ChallengesService)]


class NewGame(BaseModel):
    model_config = ConfigDict(extra="allow")

    mode: Mode | None = Field(None, description="Who holds the other seats. Give this or `seats`.")
    seats: list[Short] | None = Field(
        None, min_length=2, max_length=3, description="`me`, `invite` or a level."
    )
    level: Short | None = Field("casual", description="With mode `cpu`.")
    seat: Seat | None = Field(1, description="With a mode: the caller's seat.")
    variants: Short | None = Field(None, examples=["capture swaps=1"])
    position: Position | None = Field(None, description="To start from, against the CPU or on one device.")
    clock: Clock = None
    public: StrictBool = Field(False, description="List it in the lobby, where anyone may join or watch.")
    rated: StrictBool = Field(False, description="For accounts. It then has no hints or takebacks.")
    opponent: Short | None = Field(
        None,
        description="A user name. Only that player can join, and needs no invite. The mode is then `online`.",
    )
    names: list[Name | None] | None = Field(
        None, max_length=3, description="On one device: who has each seat."
    )


class Join(BaseModel):
    invite: Short | None = Field(None, description="Needed for a private game.")
    value: str = Field("", pattern="^[0-9a-f]{0,64}$", description="Random hex digits, mixed into the bag.")


class PlayOn(BaseModel):
    at: int = Field(strict=True, ge=0, lt=2**53, description="How many actions to keep.")
    seat: int | None = Field(
        None, strict=True, ge=1, le=3, description="The caller's. By default, the one to act."
    )
    level: Short = "casual"


class Created(Summary):
    invite: str | None
    ignored: list[str] = Field(description="The fields of the request that were not understood.")


@router.post("/games", status_code=201, response_model=Created)
async def create_game(
    new_games: TheNewGames, challenges: TheChallenges, caller: Caller, body: NewGame
) -> Response:
    if body.opponent is not None:
        check_unmuted(caller)
        body.mode = body.mode or ("online" if body.seats is None else None)
    seated = seating.new_game(
        caller.id, seating.Choices._make(getattr(body, name) for name in seating.Choices._fields)
    )
    if body.opponent is None:
        match = await new_games.start(caller, *seated)
    else:
        match = await challenges.make(caller, body.opponent, *seated)
    more = {"invite": match.setup.invite, "ignored": list(body.model_extra or ())}
    return answer(summary_of(match, caller.id) | more, 201)


@router.post("/games/{id}/join", response_model=View)
async def join(
    games: TheGames, caller: Caller, game_id: GameId, body: Join, hidden: Hidden = False
) -> Response:
    """Take a seat. One who already has a seat keeps it, and gets the same answer."""
    return answer(await games.join(caller, game_id, body.invite, body.value, hidden))


@router.post("/games/{id}/continue", status_code=201, response_model=Summary)
async def play_on(new_games: TheNewGames, caller: Caller, game_id: GameId, body: PlayOn) -> Response:
    """Start a game against the CPU from a point in a finished one, with fresh draws."""
    return answer(
        summary_of(await new_games.play_on(caller, game_id, body.at, body.level, body.seat), caller.id), 201
    )


class Challenges(BaseModel):
    received: list[Card]
    sent: list[Card]


@router.get("/challenges", response_model=Challenges)
async def challenges(challenges: TheChallenges, visitor_id: VisitorId) -> Response:
    """The challenges by name that wait for an answer. To accept one, join it."""
    return answer(await challenges.waiting_for(visitor_id))


@router.delete("/challenges/{id}", status_code=204)
async def drop_challenge(challenges: TheChallenges, caller: Caller, game_id: GameId) -> None:
    """Decline a challenge, or withdraw one's own. 409 if it has been accepted."""
    await challenges.drop(caller.id, game_id)
