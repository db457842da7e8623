"""Listing, declining and withdrawing challenges. new_games.py makes and accepts them."""

from fastapi import APIRouter, Response
from pydantic import BaseModel

from five_towers.server.api.context import Caller, GameId, Server, Visitor, answer
from five_towers.server.api.schemas import Card
from five_towers.server.match.commands import DropChallenge

router = APIRouter(prefix="/api/challenges", tags=["challenges"])


class Challenges(BaseModel):
    received: list[Card]
    sent: list[Card]


@router.get("", response_model=Challenges)
async def challenges(server: Server, visitor: Visitor) -> Response:
    """The challenges by name that wait for an answer. To accept one, join it."""
    cards = await server.open_games.cards(visitor.id) if visitor else []
    waiting = [card for card in cards if card["challenge"] and card["status"] == "waiting"]
    received = [card for card in waiting if card["challenge"]["for_you"]]
    return answer({"received": received, "sent": [card for card in waiting if card["yours"]]})


@router.delete("/{id}", status_code=204)
async def drop_challenge(server: Server, caller: Caller, game_id: GameId) -> None:
    """Decline a challenge, or withdraw one's own. 409 if it has been accepted."""
    await server.games.change(game_id, DropChallenge(caller.id))
