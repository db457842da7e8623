"""The OpenAPI description. `python -m five_towers.server.description` prints it, for scripts/types."""

import json
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter
from fastapi.openapi.utils import get_openapi
from pydantic.json_schema import models_json_schema

from five_towers.server.api import (
    accounts,
    admin,
    admission,
    analysis,
    challenges,
    coaching,
    exercises,
    feed,
    finished,
    friends,
    game_socket,
    games,
    health,
    history,
    languages,
    lobby,
    new_games,
    offers,
    organising,
    players,
    profiles,
    push,
    ratings,
    reports,
    reviews,
    schemas,
    sessions,
    sharing,
    sockets,
    tournament_files,
    tournament_schemas,
    tournaments,
    training,
)
from five_towers.server.api.context import PROBLEMS

RESOURCES = (
    new_games,
    games,
    finished,
    offers,
    players,
    languages,
    accounts,
    sessions,
    feed,
    push,
    lobby,
    challenges,
    friends,
    sharing,
    history,
    profiles,
    ratings,
    tournaments,
    organising,
    tournament_files,
    coaching,
    reviews,
    analysis,
    exercises,
    training,
    reports,
    admission,
    admin,
    health,
)
SOCKETS = {
    "/api/games/{id}/live": game_socket.watch,
    "/api/me/live": feed.follow,
    "/api/me/following/live": friends.watch,
    "/api/lobby/live": lobby.watch,
    "/api/tournaments/{id}/live": tournaments.watch,
}
MESSAGES = (
    game_socket.ViewMessage,
    game_socket.Patch,
    game_socket.SpectatorsMessage,
    lobby.LobbyMessage,
    feed.OpenMessage,
    feed.ChangeMessage,
    friends.FollowingMessage,
    tournament_schemas.TournamentMessage,
    tournament_schemas.BoardsMessage,
    sockets.ErrorMessage,
    sockets.Pong,
    schemas.Problem,
)
"""OpenAPI has no place for sockets, so what they send is among its components only."""


def describe(root: str = "") -> dict[str, Any]:
    """`root` is the subpath that clients see."""
    routes = APIRouter()
    for resource in RESOURCES:
        routes.include_router(resource.router, responses=PROBLEMS)
    description = get_openapi(
        title="Five Towers",
        version=version("five-towers"),
        description="The sockets are described in docs/api.md.",
        routes=routes.routes,
        servers=[{"url": root}] if root else None,
    )
    _, more = models_json_schema(
        [(message, "serialization") for message in MESSAGES], ref_template="#/components/schemas/{model}"
    )
    components = description["components"]
    components["schemas"] = dict(sorted((more["$defs"] | components["schemas"]).items()))
    return description


if __name__ == "__main__":
    print(json.dumps(describe(), indent=1))
