"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.exceptions import HTTPException

from five_towers.server import metrics, pages
from five_towers.server.api import (
    coaching,
    errors,
    exercises,
    games,
    history,
    live,
    lobby,
    offers,
    players,
    sharing,
)
from five_towers.server.api.context import PROBLEMS, Server, answer
from five_towers.server.api.guards import Allowances, Guards
from five_towers.server.play.errors import Refused
from five_towers.server.play.services import Services, running
from five_towers.server.settings import Settings
from five_towers.server.store.database import Database


def create_app(settings: Settings, database: Database) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        async with running(settings, database) as services:
            yield {"services": services}

    app = FastAPI(
        title="Five Towers",
        version=version("five-towers"),
        description="The socket at `/api/games/{id}/live` sends views and takes actions. See docs/api.md.",
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        servers=[{"url": settings.root}] if settings.root else None,
        docs_url=None,  # These two pages load scripts from other hosts.
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.allowances = Allowances(settings)
    app.add_middleware(Guards, allowances=app.state.allowances)
    for kind in (*errors.EXPECTED, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.include_router(live.router)
    for routes in (games, offers, players, lobby, sharing, history, coaching, exercises):
        app.include_router(routes.router, responses=PROBLEMS)
    app.add_api_route("/healthz", health, responses=PROBLEMS, tags=["operating"])
    app.add_api_route("/metrics", report, include_in_schema=False)
    app.include_router(pages.router)
    app.mount("/static/{build}", pages.Static())
    return app


async def health(server: Server) -> Response:
    """200 while the database takes writes."""
    if not server.caretaker.healthy:
        raise Refused(503, "The database is unavailable.")
    return answer({"status": "ok"})


def report() -> Response:
    return Response(metrics.report(), media_type=CONTENT_TYPE_LATEST)


async def _refuse(request: Request, error: Exception) -> Response:
    headers = None
    if isinstance(error, HTTPException):
        detail = "There is nothing at this address." if error.status_code == 404 else error.detail
        refusal, headers = Refused(error.status_code, detail), error.headers
    else:
        refusal = errors.as_refusal(error)
    if request.scope["path"].startswith(("/api/", "/healthz")):
        response = answer({"detail": refusal.detail}, refusal.status)
    else:
        response = pages.page(request, "problem", refusal.status, detail=refusal.detail)
    response.headers.update(headers or ({"www-authenticate": "Bearer"} if refusal.status == 401 else {}))
    return response
