"""Listing, seeing and playing games."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from five_towers.match import commands, finished
from five_towers.server.games.service import Games
from five_towers.server.http.context import (
    Caller,
    GameId,
    NamedSeat,
    Visitor,
    VisitorId,
    answer,
    provided,
)
from five_towers.server.http.pages import page
from five_towers.server.http.schemas import Act, Card, Event, Hidden, Scene, Step, Summary, View

router = APIRouter(prefix="/api", tags=["games"])

TheGames = Annotated[Games, provided(Games)]
pages = APIRouter(include_in_schema=False)


class Cards(BaseModel):
    games: list[Card]


class TakeBack(BaseModel):
    step: Step


@router.get("/games", response_model=Cards)
async def games_in_progress(games: TheGames, visitor_id: VisitorId) -> Response:
    """The caller's unfinished games, the most urgent first. A challenge counts once it is accepted."""
    return answer({"games": await games.unfinished(visitor_id) if visitor_id else []})


@router.get("/games/{id}", response_model=View)
async def get_view(
    games: TheGames, visitor_id: VisitorId, game_id: GameId, seat: NamedSeat = None, hidden: Hidden = False
) -> Response:
    return answer(games.view(await games.open(game_id, visitor_id, seat, hidden), visitor_id, seat))


@router.delete("/games/{id}", status_code=204)
async def discard(games: TheGames, caller: Caller, game_id: GameId) -> None:
    """Erase a game that no other person plays in."""
    await games.discard(game_id, caller.id)


@router.post("/games/{id}/actions", response_model=View)
async def act(games: TheGames, caller: Caller, game_id: GameId, body: Act) -> Response:
    """409 if `step` is stale, 403 if it is not the caller's turn, 422 if an action is illegal."""
    before, _, match = await games.change(game_id, commands.Act(caller.id, body.listed(), body.step))
    return answer(games.view(match, caller.id, before.to_act))


@router.post("/games/{id}/takeback", response_model=View)
async def take_back(games: TheGames, caller: Caller, game_id: GameId, body: TakeBack) -> Response:
    """Undo the last action of this turn, unless the bag has shown a stone since. Not online, or if rated."""
    match = (await games.change(game_id, commands.TakeBack(caller.id, body.step))).after
    return answer(games.view(match, caller.id, match.to_act))


class OpenScene(Scene):
    hands: list[str]


class OpenEvent(Event):
    after: OpenScene


class Replay(Summary):
    start: OpenScene
    log: list[OpenEvent]
    choices: dict[str, int] = Field(description="The seat to act after each number of actions, where one is.")
    positions: dict[str, str] = Field(
        description="The position after each number of actions that starts a turn."
    )
    actions: list[str] = Field(description="With every draw face up.")


class Proof(BaseModel):
    secret: str
    values: list[str]
    given: int
    bag: str = Field(description="What the bag held at the start.")
    log: list[Event] = Field(description="With every draw face up.")


@router.get("/games/{id}/record", response_class=PlainTextResponse)
async def record(games: TheGames, _: Visitor, game_id: GameId) -> Response:
    """The `.ftg` text. 403 until the game is over."""
    text = str(finished.record_of(await games.get(game_id)))
    return PlainTextResponse(
        text, headers={"content-disposition": f'attachment; filename="five-towers-{game_id}.ftg"'}
    )


@router.get("/games/{id}/replay", response_model=Replay)
async def replay(games: TheGames, visitor_id: VisitorId, game_id: GameId) -> Response:
    """Every event with all hands open. 403 until the game is over."""
    return answer(finished.replay_of(await games.get(game_id), visitor_id))


@router.get("/games/{id}/proof", response_model=Proof)
async def proof(games: TheGames, _: Visitor, game_id: GameId) -> Response:
    """All that is needed to check the draws without knowing the rules. 403 until the game is over."""
    return answer(finished.proof_of(await games.get(game_id)))


@pages.get("/game/{id}")
async def game_page(request: Request, games: TheGames, _: Visitor, game_id: GameId) -> Response:
    await games.get(game_id)
    return await page(request, "game", id=game_id)


@pages.get("/game/{id}/replay")
async def replay_page(request: Request, games: TheGames, game_id: GameId) -> Response:
    return await page(request, "replay" if (await games.get(game_id)).outcome else "unfinished", id=game_id)
