"""A player's own games."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse, StreamingResponse
from pydantic import BaseModel, Field

from five_towers.match.log import ID_PATTERN
from five_towers.server.history.service import History
from five_towers.server.http import schemas
from five_towers.server.http.context import (
    Caller,
    GameId,
    answer,
    provided,
)
from five_towers.server.http.limits import IMPORT_PATH
from five_towers.server.http.schemas import Score
from five_towers.solo.history import files, model

router = APIRouter(prefix=IMPORT_PATH, tags=["history"])

TheHistory = Annotated[History, provided(History)]

_Name = Annotated[str | None, Query(max_length=400, pattern=r"^[^\x00]*$")]
_TEXT_BODY = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}


class Row(schemas.Summary):
    accuracy: int | None = Field(description="The caller's, once the game is reviewed.")


class Page(BaseModel):
    games: list[Row]
    next: str | None = Field(description="Give it as `before` for the next page.")


class Opponents(BaseModel):
    names: list[str] = Field(description="The latest first. Each can be given as `opponent`.")


class Imported(BaseModel):
    games: list[str]
    known: list[str] = Field(description="Those of `games` that the caller had already.")
    notes: list[str] = Field(
        description="About games that were there already, and text that was passed over."
    )
    puzzles: list[str] = Field(description="Those solved in a backup, to give to `/api/training/solved`.")
    lessons: list[str] = Field(description="Those done in a backup.")


@router.get("", response_model=Page)
async def my_games(
    history: TheHistory,
    caller: Caller,
    before: Annotated[str | None, Query(pattern=rf"^[0-9]{{1,15}}\.{ID_PATTERN}$")] = None,
    opponent: _Name = None,
    level: _Name = None,
    result: Literal["won", "lost", "drawn"] | None = None,
    kind: model.Kind | None = None,
) -> Response:
    """Newest first. `opponent` is a person's whole name, and `level` a CPU's. Filters combine."""
    return answer(await history.page(caller.id, before, model.Filter(opponent, level, result, kind)))


@router.get("/opponents", response_model=Opponents)
async def opponents(history: TheHistory, caller: Caller) -> Response:
    """The people whom the caller has played lately."""
    return answer({"names": await history.opponents(caller.id)})


@router.delete("/{id}", status_code=204)
async def delete_game(history: TheHistory, caller: Caller, game_id: GameId) -> None:
    """Take a finished game out of the caller's history. It stays for any other person who played in it."""
    await history.delete(caller.id, game_id)


@router.get("/scores", response_model=dict[str, Score])
async def scores(history: TheHistory, caller: Caller, assisted: bool = False) -> Response:
    """Against each level, in standard games that were played from the deal.

    Games with a hint or the stone counter are kept apart, and `assisted` asks for those.
    """
    return answer(await history.scores(caller.id, assisted))


@router.get("/record", response_class=PlainTextResponse)
async def download_all(history: TheHistory, caller: Caller) -> Response:
    """Every finished game, as one `.ftg` file."""
    headers = {"content-disposition": 'attachment; filename="five-towers.ftg"'}
    return StreamingResponse(history.export(caller.id), media_type="text/plain", headers=headers)


@router.post("", status_code=201, response_model=Imported, openapi_extra=_TEXT_BODY)
async def import_games(request: Request, history: TheHistory, caller: Caller) -> Response:
    """The body is a `.ftg` file, which is imported whole or not at all, or a device's backup."""
    return answer(files.answer_to(await history.import_file(caller.id, await request.body())), 201)
