"""Listing, seeing and playing games."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from five_towers.match import commands, finished, permissions
from five_towers.match.refusals import Refused
from five_towers.server.games.service import answer_with_view
from five_towers.server.http.context import Caller, GameId, NamedSeat, Server, Visitor, answer
from five_towers.server.http.schemas import Act, Card, Event, Hidden, Scene, Step, Summary, View

router = APIRouter(prefix="/api", tags=["games"])


class Cards(BaseModel):
    games: list[Card]


class TakeBack(BaseModel):
    step: Step


@router.get("/games", response_model=Cards)
async def games_in_progress(server: Server, visitor: Visitor) -> Response:
    """The caller's unfinished games, the most urgent first. A challenge counts once it is accepted."""
    cards = await server.open_games.cards(visitor.id) if visitor else []
    return answer({"games": [card for card in cards if card["status"] != "over" and card["yours"]]})


@router.get("/games/{id}", response_model=View)
async def get_view(
    server: Server, visitor: Visitor, game_id: GameId, seat: NamedSeat = None, hidden: Hidden = False
) -> Response:
    player_id = visitor.id if visitor else None
    match = await server.games.get_for(game_id, None if hidden else player_id)
    permissions.check_own_seat(match, player_id, seat)
    return answer_with_view(server, match, player_id, seat)


@router.delete("/games/{id}", status_code=204)
async def discard(server: Server, caller: Caller, game_id: GameId) -> None:
    """Erase a game that no other person plays in."""
    match = await server.games.get(game_id)
    permissions.seat_of(match, caller.id)
    if not match.policy.discard:
        raise Refused("cannot_discard_rated" if match.policy.binding else "cannot_discard")
    await server.games.erase(game_id)
    server.feeds.refresh(caller.id)


@router.post("/games/{id}/actions", response_model=View)
async def act(server: Server, caller: Caller, game_id: GameId, body: Act) -> Response:
    """409 if `step` is stale, 403 if it is not the caller's turn, 422 if an action is illegal."""
    before, _, match = await server.games.change(game_id, commands.Act(caller.id, body.listed(), body.step))
    return answer_with_view(server, match, caller.id, before.to_act)


@router.post("/games/{id}/takeback", response_model=View)
async def take_back(server: Server, caller: Caller, game_id: GameId, body: TakeBack) -> Response:
    """Undo the last action of this turn, unless the bag has shown a stone since. Not online."""
    match = (await server.games.change(game_id, commands.TakeBack(caller.id, body.step))).after
    return answer_with_view(server, match, caller.id, match.to_act)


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
async def record(server: Server, _: Visitor, game_id: GameId) -> Response:
    """The `.ftg` text. 403 until the game is over."""
    text = str(finished.record_of(await server.games.get(game_id)))
    return PlainTextResponse(
        text, headers={"content-disposition": f'attachment; filename="five-towers-{game_id}.ftg"'}
    )


@router.get("/games/{id}/replay", response_model=Replay)
async def replay(server: Server, visitor: Visitor, game_id: GameId) -> Response:
    """Every event with all hands open. 403 until the game is over."""
    return answer(finished.replay_of(await server.games.get(game_id), visitor.id if visitor else None))


@router.get("/games/{id}/proof", response_model=Proof)
async def proof(server: Server, _: Visitor, game_id: GameId) -> Response:
    """All that is needed to check the draws without knowing the rules. 403 until the game is over."""
    return answer(finished.proof_of(await server.games.get(game_id)))
