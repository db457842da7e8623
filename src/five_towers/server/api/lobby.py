"""Finding an opponent."""

from fastapi import APIRouter, Response

from five_towers.server.api import schemas
from five_towers.server.api.context import Caller, Server, Visitor, answer
from five_towers.server.play import views
from five_towers.server.play.lobby import SHOWN

router = APIRouter(prefix="/api/lobby", tags=["lobby"])


@router.get("", response_model=schemas.Lobby)
async def lobby(server: Server, visitor: Visitor) -> Response:
    player_id = visitor.id if visitor else None
    challenges, seeking = await server.lobby.waiting("public"), await server.lobby.waiting("quick")
    return answer(
        {
            "challenges": [views.summary_of(match, player_id) for match in challenges[:SHOWN]],
            "playing": [views.summary_of(match, player_id) for match in await server.lobby.playing()],
            "seeking": [match.setup.clock for match in seeking if not match.seats_of(player_id)],
        }
    )


@router.post("/quick", response_model=schemas.Summary)
async def quick_match(server: Server, caller: Caller, body: schemas.Seek) -> Response:
    """A standard game with this clock. If `yours` is empty, join it. Otherwise wait in it for an opponent."""
    return answer(views.summary_of(await server.lobby.quick_match(caller, body.clock), caller.id))
