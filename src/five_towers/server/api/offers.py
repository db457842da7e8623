"""What players do off the board: resign, abort, agree a draw, claim, play again, and say hello."""

from collections.abc import Callable

from fastapi import APIRouter, Response

from five_towers.server.api import schemas
from five_towers.server.api.context import Caller, GameId, NamedSeat, Server, answer
from five_towers.server.play import commands, starting, views
from five_towers.server.play.match import Match
from five_towers.server.play.services import Services
from five_towers.server.store.accounts import Player

router = APIRouter(prefix="/api/games/{id}", tags=["off the board"])


async def _run(
    server: Services, caller: Player, game_id: str, seat: int | None, command: Callable[[Match, int], None]
) -> Response:
    match = await server.hall.change(
        game_id, lambda draft: command(draft, commands.seat_of(draft, caller.id, seat))
    )
    return answer(views.view_of(server, match, caller.id, views.seat_to_show(match, caller.id, seat)))


@router.post("/resign", response_model=schemas.View)
async def resign(server: Server, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    return await _run(server, caller, game_id, seat, commands.resign)


@router.post("/abort", response_model=schemas.View)
async def abort(server: Server, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """End the game with no result, before one's own first action."""
    return await _run(server, caller, game_id, seat, commands.abort)


@router.post("/draw", response_model=schemas.View)
async def offer_draw(server: Server, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """Offer a draw, or accept the one on offer."""
    return await _run(server, caller, game_id, seat, commands.offer_draw)


@router.delete("/draw", response_model=schemas.View)
async def decline_draw(server: Server, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """Decline a draw, or withdraw one's own offer."""
    return await _run(server, caller, game_id, seat, commands.decline_draw)


@router.post("/claim", response_model=schemas.View)
async def claim(server: Server, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """Claim the win from an opponent who has left on their turn, once the view's `claim_in` is 0."""
    wait = server.presence.claim_wait
    return await _run(server, caller, game_id, seat, lambda draft, by: commands.claim(draft, wait(draft, by)))


@router.post("/messages", response_model=schemas.View)
async def say(
    server: Server, caller: Caller, game_id: GameId, body: schemas.Say, seat: NamedSeat = None
) -> Response:
    """Send a preset message to the other players."""
    return await _run(server, caller, game_id, seat, lambda draft, by: commands.say(draft, by, body.message))


@router.post("/rematch", response_model=schemas.Summary)
async def rematch(server: Server, caller: Caller, game_id: GameId) -> Response:
    """The next game, with seats swapped. It is made if need be, and starts when everyone has joined it."""
    return answer(views.summary_of(await starting.rematch(server.hall, game_id, caller), caller.id))


@router.delete("/rematch", status_code=204)
async def decline_rematch(server: Server, caller: Caller, game_id: GameId) -> None:
    await starting.decline_rematch(server.hall, game_id, caller)
