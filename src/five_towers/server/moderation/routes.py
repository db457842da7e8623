"""For an administrator."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response
from pydantic import BaseModel, Field, StrictBool

from five_towers.match.log import Status
from five_towers.match.refusals import Refused
from five_towers.server import player as server_player
from five_towers.server.accounts.password_routes import Recovery
from five_towers.server.accounts.routes import Link
from five_towers.server.accounts.session_routes import Typed
from five_towers.server.http import schemas
from five_towers.server.http.context import Caller, GameId, answer, provided
from five_towers.server.moderation import model
from five_towers.server.moderation.overview import Overview as OverviewService
from five_towers.server.moderation.report_routes import (
    OwnReport,
    Remark,
    Someone,
    TheReports,
)
from five_towers.server.moderation.service import Moderation
from five_towers.server.player import Role, Standing
from five_towers.server.tournaments.routes import TournamentId


async def _check_admin(caller: Caller) -> None:
    if caller.role != "admin":
        raise Refused("needs_admin")


router = APIRouter(prefix="/api/admin", tags=["administration"], dependencies=[Depends(_check_admin)])

TheModeration = Annotated[Moderation, provided(Moderation)]
TheOverview = Annotated[OverviewService, provided(OverviewService)]

Search = Annotated[str, Query(max_length=100)]
StoredId = Annotated[str, Path(pattern="^[0-9a-f]{24}$")]


class Member(Someone):
    id: str = Field(description="Empty once they have deleted their data.")
    role: Role
    online: bool


class OpenReport(OwnReport):
    by: Member
    about: Member


class Totals(BaseModel):
    online: int = Field(description="Players and visitors with a page open.")
    playing: int = Field(description="Online games.")
    waiting: int
    guest: int
    account: int
    bot: int


class TournamentName(BaseModel):
    id: str
    name: str


class RunningTournament(TournamentName):
    status: Status
    organiser: Member


class Overview(BaseModel):
    counts: Totals
    door: server_player.AccessMode
    has_invitation: bool
    reports: list[OpenReport] = Field(description="Unanswered, oldest first.")
    games: list[schemas.Summary] = Field(description="Unfinished online games, private ones too.")
    tournaments: list[RunningTournament]


class Members(BaseModel):
    players: list[Member]


class NewName(BaseModel):
    name: Typed


class NewStanding(BaseModel):
    role: Standing
    was: Standing | None = Field(None, description="The role to change. If it is another by now, 409.")


class NewTournamentName(BaseModel):
    name: schemas.Name


class Answer(BaseModel):
    answer: Remark = Field("", description="The player who reported sees it.")


class NewDoor(BaseModel):
    door: server_player.AccessMode
    shut_out: StrictBool = Field(
        False, description="With `invited`: today's players need the invitation too."
    )


class Logged(BaseModel):
    at: str
    act: model.Act
    admin: str | None = Field(description="Null for the command line.")
    player: Someone | None
    game: str | None
    tournament: TournamentName | None
    old_name: str | None
    new_name: str | None


class Log(BaseModel):
    acts: list[Logged]
    next: int | None = Field(description="Give it as `before` for older ones.")


@router.get("", response_model=Overview)
async def what_is_going_on(overview: TheOverview, tournament: Search = "") -> Response:
    """With `tournament`, the tournaments are those whose name holds it, finished ones too."""
    return answer(await overview.everything(tournament))


@router.get("/players", response_model=Members)
async def find_players(overview: TheOverview, q: Search = "") -> Response:
    """Those whose name holds `q`. Without it: who is online, and who is muted, banned or an administrator."""
    return answer({"players": await overview.players(q)})


@router.post("/players/{player}/name", status_code=204)
async def rename_player(moderation: TheModeration, caller: Caller, player: StoredId, body: NewName) -> None:
    """An account then signs in with the new name."""
    await moderation.rename(caller.id, player, body.name)


@router.post("/players/{player}/role", status_code=204)
async def set_role(moderation: TheModeration, caller: Caller, player: StoredId, body: NewStanding) -> None:
    """Mute or ban a player, or make them a plain `player` again. A mute outlasts a ban."""
    await moderation.set_standing(caller.id, player, body.role, body.was)


@router.post("/players/{player}/password", status_code=201, response_model=Recovery)
async def reset_password(moderation: TheModeration, caller: Caller, player: StoredId) -> Response:
    """They are signed out everywhere, and set a new password with this code."""
    username, code = await moderation.reset_password(caller.id, player)
    return answer({"username": username, "recovery_code": code}, 201)


@router.post("/players/{player}/refund", status_code=204)
async def refund_victims(moderation: TheModeration, caller: Caller, player: StoredId) -> None:
    """Give back the rating that others lost to this player. No loss is given back twice."""
    await moderation.refund(caller.id, player)


@router.post("/tournaments/{id}/name", status_code=204)
async def rename_tournament(
    moderation: TheModeration, caller: Caller, tournament_id: TournamentId, body: NewTournamentName
) -> None:
    await moderation.rename_tournament(caller.id, tournament_id, body.name)


@router.post("/tournaments/{id}/end", status_code=204)
async def stop_tournament(moderation: TheModeration, caller: Caller, tournament_id: TournamentId) -> None:
    """At once. Its games in play are called off."""
    await moderation.end_tournament(caller.id, tournament_id)


@router.post("/games/{id}/abort", status_code=204)
async def abort_game(moderation: TheModeration, caller: Caller, game_id: GameId) -> None:
    """It ends with no result."""
    await moderation.abort(caller.id, game_id)


@router.post("/reports/{report}", status_code=204)
async def answer_report(reports: TheReports, caller: Caller, report: StoredId, body: Answer) -> None:
    await reports.answer(caller.id, report, body.answer)


@router.post("/door", status_code=204)
async def set_door(moderation: TheModeration, caller: Caller, body: NewDoor) -> None:
    """`closed` takes no new players. `invited` serves only players, and takes new ones by invitation."""
    await moderation.set_access(caller.id, body.door, body.shut_out)


@router.post("/invitation", status_code=201, response_model=Link)
async def make_invitation(moderation: TheModeration, caller: Caller) -> Response:
    """It replaces the last. Those who came in by that one stay."""
    return answer({"secret": await moderation.new_invitation(caller.id)}, 201)


@router.get("/log", response_model=Log)
async def read_log(
    overview: TheOverview, before: Annotated[int | None, Query(ge=0, lt=2**53)] = None
) -> Response:
    """Newest first."""
    return answer(await overview.log(before))
