"""For an administrator. A game is shown as any spectator sees it, so they gain no hand."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response
from pydantic import BaseModel, Field, StrictBool

from five_towers.match.log import Status
from five_towers.match.names import shown_name
from five_towers.match.refusals import Refused
from five_towers.match.scenes import Json
from five_towers.match.summaries import summary_of
from five_towers.server.accounts import access_queries
from five_towers.server.accounts.password_routes import Recovery
from five_towers.server.accounts.reserved_names import reserved_names
from five_towers.server.accounts.routes import Link
from five_towers.server.accounts.session_routes import Typed
from five_towers.server.http import schemas
from five_towers.server.http.context import Caller, GameId, Server, answer
from five_towers.server.moderation import admin_log, overview_queries, queries, report_queries
from five_towers.server.moderation.queries import Standing
from five_towers.server.moderation.report_routes import (
    GONE,
    OwnReport,
    Remark,
    Someone,
    instant,
    report_json,
    someone,
)
from five_towers.server.player import Player, Role
from five_towers.server.services import Services
from five_towers.server.tournaments import actions
from five_towers.server.tournaments.routes import TournamentId

LISTED = 50


async def _check_admin(caller: Caller) -> None:
    if caller.role != "admin":
        raise Refused("needs_admin")


router = APIRouter(prefix="/api/admin", tags=["administration"], dependencies=[Depends(_check_admin)])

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
    door: access_queries.Mode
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
    door: access_queries.Mode
    shut_out: StrictBool = Field(
        False, description="With `invited`: today's players need the invitation too."
    )


class Logged(BaseModel):
    at: str
    act: admin_log.Act
    admin: str | None = Field(description="Null for the command line.")
    player: Someone | None
    game: str | None
    tournament: TournamentName | None
    old_name: str | None
    new_name: str | None


class Log(BaseModel):
    acts: list[Logged]
    next: int | None = Field(description="Give it as `before` for older ones.")


def _member(server: Services, player: Player | None) -> Json:
    player = player or GONE
    return someone(player) | {"id": player.id, "role": player.role, "online": player.id in server.online}


@router.get("", response_model=Overview)
async def what_is_going_on(server: Server, tournament: Search = "") -> Response:
    """With `tournament`, the tournaments are those whose name holds it, finished ones too."""
    read = server.database.read
    state, games = (
        await read(access_queries.state),
        await server.games.get_many(await read(overview_queries.online_games, LISTED)),
    )
    unanswered = [
        report_json(report) | {"by": _member(server, report.by), "about": _member(server, report.about)}
        for report in await read(report_queries.unanswered, LISTED)
    ]
    return answer(
        {
            "counts": await read(overview_queries.counts) | {"online": server.online.count()},
            "door": state.mode,
            "has_invitation": bool(state.invitation),
            "reports": unanswered,
            "games": [summary_of(match, None) for match in games],
            "tournaments": [
                row._asdict() | {"organiser": _member(server, row.organiser)}
                for row in await read(overview_queries.find_tournaments, tournament, LISTED)
            ],
        }
    )


@router.get("/players", response_model=Members)
async def find_players(server: Server, q: Search = "") -> Response:
    """Those whose name holds `q`. Without it: who is online, and who is muted, banned or an administrator."""
    read = server.database.read
    if q.strip():
        found = await read(overview_queries.named_like, q, LISTED)
    else:
        found = await read(overview_queries.with_ids, server.online.some(20 * LISTED), LISTED)
        found += await read(overview_queries.with_a_role, LISTED)
    return answer({"players": [_member(server, player) for player in dict.fromkeys(found)]})


@router.post("/players/{player}/name", status_code=204)
async def rename_player(server: Server, caller: Caller, player: StoredId, body: NewName) -> None:
    """An account then signs in with the new name."""
    await server.moderation.rename(caller.id, player, body.name, await reserved_names(server))


@router.post("/players/{player}/role", status_code=204)
async def set_role(server: Server, caller: Caller, player: StoredId, body: NewStanding) -> None:
    """Mute or ban a player, or make them a plain `player` again. A mute outlasts a ban."""
    await server.moderation.set_standing(caller.id, player, body.role, body.was)


@router.post("/players/{player}/password", status_code=201, response_model=Recovery)
async def reset_password(server: Server, caller: Caller, player: StoredId) -> Response:
    """They are signed out everywhere, and set a new password with this code."""
    username, code = await server.moderation.reset_password(caller.id, player)
    return answer({"username": username, "recovery_code": code}, 201)


@router.post("/players/{player}/refund", status_code=204)
async def refund_victims(server: Server, caller: Caller, player: StoredId) -> None:
    """Give back the rating that others lost to this player. No loss is given back twice."""
    await server.moderation.refund(caller.id, player)


@router.post("/tournaments/{id}/name", status_code=204)
async def rename_tournament(
    server: Server, caller: Caller, tournament_id: TournamentId, body: NewTournamentName
) -> None:
    await server.tournaments.get(tournament_id)
    await server.moderation.rename_tournament(caller.id, tournament_id, body.name)


@router.post("/tournaments/{id}/end", status_code=204)
async def stop_tournament(server: Server, caller: Caller, tournament_id: TournamentId) -> None:
    """At once. Its games in play are called off."""
    if (await server.tournaments.get(tournament_id)).tournament.progress.status != "over":
        # Logged first, so that no ending can escape the log.
        await server.database.write(admin_log.add, caller.id, "end_tournament", tournament_id=tournament_id)
        await server.tournaments.change(tournament_id, partial(actions.end, True))


@router.post("/games/{id}/abort", status_code=204)
async def abort_game(server: Server, caller: Caller, game_id: GameId) -> None:
    """It ends with no result."""
    await server.moderation.abort(caller.id, game_id)


@router.post("/reports/{report}", status_code=204)
async def answer_report(server: Server, caller: Caller, report: StoredId, body: Answer) -> None:
    await server.database.write(report_queries.answer, caller.id, report, body.answer)


@router.post("/door", status_code=204)
async def set_door(server: Server, caller: Caller, body: NewDoor) -> None:
    """`closed` takes no new players. `invited` serves only players, and takes new ones by invitation."""
    await server.door.change(caller.id, body.door, body.shut_out)


@router.post("/invitation", status_code=201, response_model=Link)
async def make_invitation(server: Server, caller: Caller) -> Response:
    """It replaces the last. Those who came in by that one stay."""
    return answer({"secret": await server.database.write(queries.new_invitation, caller.id)}, 201)


@router.get("/log", response_model=Log)
async def read_log(server: Server, before: Annotated[int | None, Query(ge=0, lt=2**53)] = None) -> Response:
    """Newest first."""
    rows = await server.database.read(admin_log.latest, before, LISTED + 1)
    acts = [
        {
            "at": instant(row["at"]),
            "act": row["act"],
            "admin": row["admin_id"] and (row["admin"] or "Anonymous"),
            "player": row["player_id"] and someone(Player("", row["name"] or "", row["kind"] or "guest")),
            "game": row["game_id"],
            "tournament": row["tournament_id"] and {"id": row["tournament_id"], "name": row["tournament"]},
            "old_name": row["old_name"] and shown_name(row["old_name"]),
            "new_name": row["new_name"],
        }
        for row in rows[:LISTED]
    ]
    return answer({"acts": acts, "next": rows[LISTED - 1]["at"] if len(rows) > LISTED else None})
