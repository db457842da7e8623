"""Finding an opponent."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from five_towers.rules.variants import Rules
from five_towers.server.api.context import Caller, Server, Visitor, answer
from five_towers.server.api.schemas import Clock, Short, Summary
from five_towers.server.match.summaries import summary_of
from five_towers.server.pairing.lobby import SHOWN

router = APIRouter(prefix="/api/lobby", tags=["lobby"])


class Seek(BaseModel):
    clock: Clock = None
    variants: Short | None = Field(None, description="For two players.", examples=["swaps=1"])


class Seeker(BaseModel):
    clock: str | None
    variants: str


class Lobby(BaseModel):
    challenges: list[Summary]
    playing: list[Summary]
    seeking: list[str | None] = Field(description="The clock of each player who waits for a standard game.")
    seeks: list[Seeker] = Field(description="Each player who waits for a quick match, of any variant.")


@router.get("", response_model=Lobby)
async def lobby(server: Server, visitor: Visitor) -> Response:
    player_id = visitor.id if visitor else None
    challenges, seeking = await server.lobby.waiting("public"), await server.lobby.waiting("quick")
    seeks = [match.setup for match in seeking if not match.seats_of(player_id)]
    return answer(
        {
            "challenges": [summary_of(match, player_id) for match in challenges[:SHOWN]],
            "playing": [summary_of(match, player_id) for match in await server.lobby.playing()],
            "seeking": [setup.clock for setup in seeks if not setup.variants],
            "seeks": [{"clock": setup.clock, "variants": setup.variants} for setup in seeks],
        }
    )


@router.post("/quick", response_model=Summary)
async def quick_match(server: Server, caller: Caller, body: Seek) -> Response:
    """A game on these terms. If `yours` is empty, join it. Otherwise wait in it for an opponent."""
    match = await server.lobby.quick_match(caller, body.clock, Rules.parse(body.variants or ""))
    return answer(summary_of(match, caller.id))
