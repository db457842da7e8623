"""The OpenAPI description. `python -m five_towers.server.description` prints it, for scripts/types."""

import json
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter
from fastapi.openapi.utils import get_openapi
from pydantic.json_schema import models_json_schema

from five_towers.server.accounts import access_routes, password_routes, session_routes
from five_towers.server.accounts import routes as account_routes
from five_towers.server.feed import routes as feed_routes
from five_towers.server.friends import routes as friend_routes
from five_towers.server.games import new_game_routes, offer_routes, socket_routes
from five_towers.server.games import routes as game_routes
from five_towers.server.history import routes as history_routes
from five_towers.server.http import schemas, sockets
from five_towers.server.http.context import PROBLEMS
from five_towers.server.insights import routes as insight_routes
from five_towers.server.ladder import routes as ladder_routes
from five_towers.server.lessons import routes as lesson_routes
from five_towers.server.lobby import routes as lobby_routes
from five_towers.server.moderation import report_routes
from five_towers.server.moderation import routes as moderation_routes
from five_towers.server.push import routes as push_routes
from five_towers.server.puzzles import routes as puzzle_routes
from five_towers.server.ratings import profile_routes
from five_towers.server.ratings import routes as rating_routes
from five_towers.server.reviews import analysis_routes, hint_routes
from five_towers.server.reviews import routes as review_routes
from five_towers.server.site import monitor_routes, sharing_routes
from five_towers.server.tournaments import download_routes, organiser_routes
from five_towers.server.tournaments import routes as tournament_routes
from five_towers.server.tournaments import schemas as tournament_schemas

RESOURCES = (
    new_game_routes,
    game_routes,
    offer_routes,
    account_routes,
    password_routes,
    session_routes,
    feed_routes,
    push_routes,
    lobby_routes,
    friend_routes,
    sharing_routes,
    history_routes,
    ladder_routes,
    insight_routes,
    profile_routes,
    rating_routes,
    tournament_routes,
    organiser_routes,
    download_routes,
    hint_routes,
    review_routes,
    analysis_routes,
    lesson_routes,
    puzzle_routes,
    report_routes,
    access_routes,
    moderation_routes,
    monitor_routes,
)
SOCKETS = {
    "/api/games/{id}/live": socket_routes.watch,
    "/api/me/live": feed_routes.follow,
    "/api/me/following/live": friend_routes.watch,
    "/api/lobby/live": lobby_routes.watch,
    "/api/tournaments/{id}/live": tournament_routes.watch,
}
MESSAGES = (
    socket_routes.ViewMessage,
    socket_routes.Patch,
    socket_routes.SpectatorsMessage,
    rating_routes.RatingsMessage,
    lobby_routes.LobbyMessage,
    feed_routes.OpenMessage,
    feed_routes.ChangeMessage,
    friend_routes.FollowingMessage,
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
