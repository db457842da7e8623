"""A game that is over: its record, its replay and the proof of its draws. Each is 403 until then."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from five_towers.server.api.context import GameId, Server, Visitor, answer
from five_towers.server.api.schemas import Event, Scene, Summary
from five_towers.server.match import finished

router = APIRouter(prefix="/api/games/{id}", tags=["games"])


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


@router.get("/record", response_class=PlainTextResponse)
async def record(server: Server, _: Visitor, game_id: GameId) -> Response:
    """The `.ftg` text. 403 until the game is over."""
    text = str(finished.record_of(await server.games.get(game_id)))
    return PlainTextResponse(
        text, headers={"content-disposition": f'attachment; filename="five-towers-{game_id}.ftg"'}
    )


@router.get("/replay", response_model=Replay)
async def replay(server: Server, visitor: Visitor, game_id: GameId) -> Response:
    """Every event with all hands open. 403 until the game is over."""
    return answer(finished.replay_of(await server.games.get(game_id), visitor.id if visitor else None))


@router.get("/proof", response_model=Proof)
async def proof(server: Server, _: Visitor, game_id: GameId) -> Response:
    """All that is needed to check the draws without knowing the rules. 403 until the game is over."""
    return answer(finished.proof_of(await server.games.get(game_id)))
