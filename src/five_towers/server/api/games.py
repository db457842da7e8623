"""Listing, seeing and playing games."""

from fastapi import APIRouter, Response
from pydantic import BaseModel

from five_towers.server.api.context import Caller, GameId, NamedSeat, Server, Visitor, answer
from five_towers.server.api.schemas import Act, Card, Hidden, Step, View
from five_towers.server.api.viewing import answer_with_view
from five_towers.server.match import commands, permissions
from five_towers.server.match.refusals import Refused

router = APIRouter(prefix="/api/games", tags=["games"])


class Cards(BaseModel):
    games: list[Card]


class TakeBack(BaseModel):
    step: Step


@router.get("", response_model=Cards)
async def games_in_progress(server: Server, visitor: Visitor) -> Response:
    """The caller's unfinished games, the most urgent first. A challenge counts once it is accepted."""
    cards = await server.open_games.cards(visitor.id) if visitor else []
    return answer({"games": [card for card in cards if card["status"] != "over" and card["yours"]]})


@router.get("/{id}", response_model=View)
async def get_view(
    server: Server, visitor: Visitor, game_id: GameId, seat: NamedSeat = None, hidden: Hidden = False
) -> Response:
    player_id = visitor.id if visitor else None
    match = await server.games.get_for(game_id, None if hidden else player_id)
    permissions.check_own_seat(match, player_id, seat)
    return answer_with_view(server, match, player_id, seat)


@router.delete("/{id}", status_code=204)
async def discard(server: Server, caller: Caller, game_id: GameId) -> None:
    """Erase a game that no other person plays in."""
    match = await server.games.get(game_id)
    permissions.seat_of(match, caller.id)
    if not match.policy.discard:
        raise Refused("cannot_discard_rated" if match.policy.binding else "cannot_discard")
    await server.games.erase(game_id)
    server.feeds.refresh(caller.id)


@router.post("/{id}/actions", response_model=View)
async def act(server: Server, caller: Caller, game_id: GameId, body: Act) -> Response:
    """409 if `step` is stale, 403 if it is not the caller's turn, 422 if an action is illegal."""
    before, _, match = await server.games.change(game_id, commands.Act(caller.id, body.listed(), body.step))
    return answer_with_view(server, match, caller.id, before.to_act)


@router.post("/{id}/takeback", response_model=View)
async def take_back(server: Server, caller: Caller, game_id: GameId, body: TakeBack) -> Response:
    """Undo the last action of this turn, unless the bag has shown a stone since. Not online."""
    match = (await server.games.change(game_id, commands.TakeBack(caller.id, body.step))).after
    return answer_with_view(server, match, caller.id, match.to_act)
