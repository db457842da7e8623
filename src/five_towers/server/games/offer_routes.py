"""What players do off the board: resign, abort, agree a draw, claim, play again, and say hello."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import AfterValidator, BaseModel, Field

from five_towers.match import commands
from five_towers.match.commands import MESSAGES
from five_towers.match.summaries import summary_of
from five_towers.server.friends import queries as friend_queries
from five_towers.server.games.service import answer_with_view
from five_towers.server.http import schemas
from five_towers.server.http.context import Caller, GameId, NamedSeat, Server, Speaker, answer
from five_towers.server.services import Services

router = APIRouter(prefix="/api/games/{id}", tags=["off the board"])


def _known_message(key: str) -> str:
    if key not in MESSAGES:
        raise ValueError(f"the messages are {', '.join(MESSAGES)}")
    return key


class Say(BaseModel):
    message: Annotated[schemas.Short, AfterValidator(_known_message)] = Field(examples=list(MESSAGES))


async def _run(server: Services, game_id: str, command: commands.BySeat) -> Response:
    before, _, match = await server.games.change(game_id, command)
    if before.status == "waiting":
        await server.events.settle()  # A rematch that is called off is no longer on offer.
        server.feeds.refresh(command.player_id)  # They may have left their seat.
    return answer_with_view(server, match, command.player_id, command.seat)


@router.post("/resign", response_model=schemas.View)
async def resign(server: Server, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    return await _run(server, game_id, commands.Resign(caller.id, seat))


@router.post("/abort", response_model=schemas.View)
async def abort(server: Server, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """End the game with no result, before one's own first action. A guest in a waiting game only leaves."""
    return await _run(server, game_id, commands.Abort(caller.id, seat))


@router.post("/draw", response_model=schemas.View)
async def offer_draw(server: Server, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """Offer a draw, or accept the one on offer."""
    return await _run(server, game_id, commands.OfferDraw(caller.id, seat))


@router.delete("/draw", response_model=schemas.View)
async def decline_draw(server: Server, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """Decline a draw, or withdraw one's own offer."""
    return await _run(server, game_id, commands.DeclineDraw(caller.id, seat))


@router.post("/claim", response_model=schemas.View)
async def claim(server: Server, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """Claim the win from an opponent who has left on their turn, once the view's `claim_in` is 0."""
    attendance = server.presence.attendance(await server.games.get(game_id))
    return await _run(server, game_id, commands.Claim(caller.id, seat, attendance))


@router.post("/messages", response_model=schemas.View)
async def say(
    server: Server, caller: Speaker, game_id: GameId, body: Say, seat: NamedSeat = None
) -> Response:
    """Send a preset message to the other players."""
    seated = [holder.player_id for holder in (await server.games.get(game_id)).holders if holder.player_id]
    blockers = await server.database.read(friend_queries.blockers_among, caller.id, seated)
    return await _run(server, game_id, commands.Say(caller.id, seat, body.message, blockers))


@router.post("/rematch", response_model=schemas.Summary)
async def rematch(server: Server, caller: Caller, game_id: GameId) -> Response:
    """The next game, with seats swapped. It is made if need be, and starts when everyone has joined it."""
    return answer(summary_of(await server.rematches.offer(caller, game_id), caller.id))


@router.delete("/rematch", status_code=204)
async def decline_rematch(server: Server, caller: Caller, game_id: GameId) -> None:
    await server.rematches.decline(caller, game_id)
