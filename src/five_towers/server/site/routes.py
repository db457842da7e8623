"""The HTML pages. They are empty frames: whatever is about a game comes from the API."""

from fastapi import APIRouter, Request, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from five_towers.learning.lessons import lessons
from five_towers.match.refusals import Refused
from five_towers.server.http.context import GameId, Named, Server, Visitor
from five_towers.server.http.pages import page
from five_towers.server.puzzles.routes import find_puzzle
from five_towers.server.store import backups
from five_towers.server.tournaments.routes import TournamentId
from five_towers.web.build import BUILD, WEB


class Static(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=WEB / "static")
        self._compressed = GZipMiddleware(super().__call__, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._compressed(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # During an upgrade a page may ask for another build's file. It gets this one's, but must not keep it.
        current = scope["path_params"]["build"] == BUILD
        response.headers["cache-control"] = "public, max-age=31536000, immutable" if current else "no-store"
        if path.endswith(".js"):  # Windows' registry may give another type, which browsers refuse to run.
            response.headers["content-type"] = "text/javascript; charset=utf-8"
        return response


router = APIRouter(include_in_schema=False)


def _add_plain(path: str, name: str) -> None:
    async def show(request: Request) -> Response:
        return await page(request, name)

    router.add_api_route(path, show)


for _path, _name in {
    "/": "home",
    "/rules": "rules",
    "/rules/variants": "variants",
    "/lobby": "lobby",
    "/players": "friends",
    "/tournaments": "tournaments",
    "/learn": "lesson",
    "/puzzles": "puzzles",
    "/history": "history",
    "/leaderboard": "leaderboard",
    "/analysis": "analysis",
    "/analysis/editor": "editor",
    "/link": "link",
    "/sign-in": "sign-in",
    "/sign-up": "sign-up",
    "/recover": "recover",
    "/admin": "admin",
    "/invitation": "invitation",
    "/sharing": "sharing",
}.items():
    _add_plain(_path, _name)


@router.get("/me")
async def me(request: Request, server: Server) -> Response:
    daily = server.settings.backups if server.database.file else None
    return await page(request, "me", daily_backups=daily, backup_days=backups.LONGEST.days)


@router.get("/game/{id}")
async def game(request: Request, server: Server, _: Visitor, game_id: GameId) -> Response:
    await server.games.get(game_id)
    return await page(request, "game", id=game_id)


@router.get("/game/{id}/replay")
async def replay(request: Request, server: Server, game_id: GameId) -> Response:
    match = await server.games.get(game_id)
    return await page(request, "replay" if match.outcome else "unfinished", id=game_id)


@router.get("/tournaments/{id}")
async def tournament(request: Request, server: Server, tournament_id: TournamentId) -> Response:
    plan = (await server.tournaments.get(tournament_id)).tournament.plan
    return await page(request, "tournament", id=tournament_id, title=plan.name)


@router.get("/tournaments/{id}/projector")
async def projector(request: Request, server: Server, tournament_id: TournamentId) -> Response:
    plan = (await server.tournaments.get(tournament_id)).tournament.plan
    return await page(request, "projector", id=tournament_id, title=plan.name)


@router.get("/players/{username}")
async def profile(request: Request, player: Named) -> Response:
    return await page(request, "player", username=player.name)


@router.get("/learn/{key}")
async def lesson(request: Request, key: str) -> Response:
    if key not in lessons():
        raise Refused("no_such_lesson")
    return await page(request, "lesson", id=key)


@router.get("/puzzles/{key}")
async def puzzle(request: Request, server: Server, visitor: Visitor, key: str) -> Response:
    """The page of `next` or `daily` asks which puzzle that is."""
    if key not in ("next", "daily"):
        await find_puzzle(server, visitor, key)
    return await page(request, "puzzle", id=key)
