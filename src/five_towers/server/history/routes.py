"""A player's own games."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse, StreamingResponse
from pydantic import BaseModel, Field

from five_towers.cpu import LEVELS
from five_towers.match.log import ID_PATTERN
from five_towers.match.names import shown_name
from five_towers.match.refusals import Refused
from five_towers.match.summaries import summary_of
from five_towers.server.history import queries
from five_towers.server.http import schemas
from five_towers.server.http.context import Caller, GameId, Server, answer
from five_towers.server.http.limits import IMPORT_PATH
from five_towers.server.http.schemas import Score
from five_towers.words.causes import explained
from five_towers.words.imports import already_there, unclear_date

router = APIRouter(prefix=IMPORT_PATH, tags=["history"])

PAGE = 20
RECENT = 200
"""The latest online games, in which opponents' names are looked for."""
_Name = Annotated[str | None, Query(max_length=400, pattern=r"^[^\x00]*$")]
_TEXT_BODY = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}


class Page(schemas.Games):
    next: str | None = Field(description="Give it as `before` for the next page.")


class Opponents(BaseModel):
    names: list[str] = Field(description="The latest first. Each can be given as `opponent`.")


class Imported(BaseModel):
    games: list[str]
    known: list[str] = Field(description="Those of `games` that the caller had already.")
    notes: list[str] = Field(
        description="About games that were there already, and text that was passed over."
    )


@router.get("", response_model=Page)
async def my_games(
    server: Server,
    caller: Caller,
    before: Annotated[str | None, Query(pattern=rf"^[0-9]{{1,15}}\.{ID_PATTERN}$")] = None,
    opponent: _Name = None,
    level: _Name = None,
    result: Literal["won", "lost", "drawn"] | None = None,
    kind: queries.Kind | None = None,
) -> Response:
    """Newest first. `opponent` is a person's whole name, and `level` a CPU's. Filters combine."""
    if level and level not in LEVELS:
        raise Refused("no_such_level", level=level, levels=list(LEVELS))
    time, _, game_id = (before or "").partition(".")
    start, wanted = (
        queries.Place(int(time), game_id) if before else None,
        queries.Filter(opponent, level, result, kind),
    )
    places = await server.database.read(queries.history, caller.id, start, PAGE + 1, wanted)
    found = await server.games.get_many(place.game_id for place in places[:PAGE])
    following = "{}.{}".format(*places[PAGE - 1]) if len(places) > PAGE else None
    # A seat that is only kept for them is an offer, and shows on the game before.
    played = [summary_of(match, caller.id) for match in found if match.seats_held_by(caller.id)]
    return answer({"games": played, "next": following})


@router.get("/opponents", response_model=Opponents)
async def opponents(server: Server, caller: Caller) -> Response:
    """The people whom the caller has played lately."""
    names = await server.database.read(queries.recent_opponents, caller.id, RECENT)
    return answer({"names": [name for name in names if name == shown_name(name)]})


@router.delete("/{id}", status_code=204)
async def delete_game(server: Server, caller: Caller, game_id: GameId) -> None:
    """Take a finished game out of the caller's history. It stays for any other person who played in it."""
    match = await server.games.get(game_id)
    if not match.seats_held_by(caller.id):
        raise Refused("not_in_history")
    if not match.outcome:
        raise Refused("still_in_play")
    if match.policy.discard:
        await server.games.erase(game_id)
    elif await server.database.write(queries.hide, caller.id, game_id):
        await server.feeds.mark_seen(caller.id, game_id, match.version)
    else:
        raise Refused("not_in_history")
    server.feeds.refresh(caller.id)


@router.get("/scores", response_model=dict[str, Score])
async def scores(server: Server, caller: Caller, assisted: bool = False) -> Response:
    """Against each level, in standard games that were played from the deal.

    Games with a hint or the stone counter are kept apart, and `assisted` asks for those.
    """
    found = await server.database.read(queries.scores, caller.id)
    return answer(
        {level: {result: found[level, result, assisted] for result in Score.model_fields} for level in LEVELS}
    )


@router.get("/record", response_class=PlainTextResponse)
async def download_all(server: Server, caller: Caller) -> Response:
    """Every finished game, as one `.ftg` file."""
    headers = {"content-disposition": 'attachment; filename="five-towers.ftg"'}
    return StreamingResponse(server.transfers.export(caller.id), media_type="text/plain", headers=headers)


@router.post("", status_code=201, response_model=Imported, openapi_extra=_TEXT_BODY)
async def import_games(request: Request, server: Server, caller: Caller) -> Response:
    """The body is a `.ftg` file. Every game in it is imported, or none is."""
    imported = await server.transfers.import_file(caller.id, await request.body())
    server.feeds.refresh(caller.id)
    notes = [already_there(len(imported.known))] if imported.known else []
    notes += [
        *map(explained, imported.notes),
        *(unclear_date(*unclear) for unclear in imported.unclear_dates),
    ]
    return answer({"games": imported.ids, "known": imported.known, "notes": notes}, 201)
