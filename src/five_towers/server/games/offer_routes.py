"""What players do off the board: resign, abort, agree a draw, claim, play again, and say hello."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import AfterValidator, BaseModel, Field

from five_towers.match import commands
from five_towers.match.commands import MESSAGES
from five_towers.match.summaries import summary_of
from five_towers.server.games.rematches import Rematches
from five_towers.server.games.service import Games
from five_towers.server.http import schemas
from five_towers.server.http.context import (
    Caller,
    GameId,
    NamedSeat,
    Speaker,
    answer,
    provided,
)

router = APIRouter(prefix="/api/games/{id}", tags=["off the board"])

TheGames = Annotated[Games, provided(Games)]
TheRematches = Annotated[Rematches, provided(Rematches)]


def _known_message(key: str) -> str:
    if key not in MESSAGES:
        raise ValueError(f"the messages are {', '.join(MESSAGES)}")
    return key


class Say(BaseModel):
    message: Annotated[schemas.Short, AfterValidator(_known_message)] = Field(examples=list(MESSAGES))


@router.post("/resign", response_model=schemas.View)
async def resign(games: TheGames, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    return answer(await games.command(game_id, commands.Resign(caller.id, seat)))


@router.post("/abort", response_model=schemas.View)
async def abort(games: TheGames, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """End the game with no result, before one's own first action. A guest in a waiting game only leaves."""
    return answer(await games.command(game_id, commands.Abort(caller.id, seat)))


@router.post("/draw", response_model=schemas.View)
async def offer_draw(games: TheGames, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """Offer a draw, or accept the one on offer."""
    return answer(await games.command(game_id, commands.OfferDraw(caller.id, seat)))


@router.delete("/draw", response_model=schemas.View)
async def decline_draw(games: TheGames, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """Decline a draw, or withdraw one's own offer."""
    return answer(await games.command(game_id, commands.DeclineDraw(caller.id, seat)))


@router.post("/claim", response_model=schemas.View)
async def claim(games: TheGames, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """Claim the win from an opponent who has left on their turn, once the view's `claim_in` is 0."""
    return answer(await games.claim(game_id, caller.id, seat))


@router.post("/messages", response_model=schemas.View)
async def say(
    games: TheGames, caller: Speaker, game_id: GameId, body: Say, seat: NamedSeat = None
) -> Response:
    """Send a preset message to the other players."""
    return answer(await games.say(game_id, caller.id, seat, body.message))


@router.post("/rematch", response_model=schemas.Summary)
async def rematch(rematches: TheRematches, caller: Caller, game_id: GameId) -> Response:
    """The next game, with seats swapped. It is made if need be, and starts when everyone has joined it."""
    return answer(summary_of(await rematches.offer(caller, game_id), caller.id))


@router.delete("/rematch", status_code=204)
async def decline_rematch(rematches: TheRematches, caller: Caller, game_id: GameId) -> None:
    await rematches.decline(caller, game_id)
