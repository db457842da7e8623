"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from urllib.parse import unquote

from fastapi import Depends, FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from five_towers.server import description
from five_towers.server.accounts.access_routes import check_access, serve_if_admitted
from five_towers.server.http import errors, pages
from five_towers.server.http.context import refuse
from five_towers.server.http.languages import InLanguage
from five_towers.server.http.limits import Allowances, LimitsMiddleware
from five_towers.server.http.proxies import Subpath
from five_towers.server.http.sockets import Sockets
from five_towers.server.services import running
from five_towers.server.settings import Settings
from five_towers.server.site import install_routes, monitor_routes, solo_routes
from five_towers.server.site import routes as site_routes
from five_towers.server.store.database import Database
from five_towers.solo import problems

OPEN_TO_ALL = (
    site_routes.router,
    install_routes.router,
    solo_routes.router,
    monitor_routes.metrics_router,
    *(resource.pages for resource in description.RESOURCES if hasattr(resource, "pages")),
)
"""Pages need no invitation, as what is on them does."""


def create_app(settings: Settings, database: Database) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        async with running(settings, database) as services:
            yield {"services": services}

    app = FastAPI(
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,  # These two pages load scripts from other hosts.
        redoc_url=None,
        redirect_slashes=False,
    )
    app.openapi = cache(lambda: description.describe(settings.root))  # type: ignore[method-assign]
    allowances = Allowances(settings)
    app.add_middleware(LimitsMiddleware, allowances=allowances)
    for kind in errors.EXPECTED:
        app.add_exception_handler(kind, _refuse)
    for resource in description.RESOURCES:
        app.include_router(resource.router, dependencies=[Depends(check_access)])
    for router in OPEN_TO_ALL:
        app.include_router(router)
    app.mount("/static/{build}", site_routes.Static())
    sockets = {path: partial(serve_if_admitted, session) for path, session in description.SOCKETS.items()}
    whole = InLanguage(Sockets(app, allowances, sockets))
    root = unquote(settings.root)
    return Subpath(whole, root) if root and not _is_like_a_route(root) else whole


def _is_like_a_route(root: str) -> bool:
    """Under a path such as /game, there is no telling whether a proxy has stripped it."""
    routes = [route for router in OPEN_TO_ALL for route in router.routes]
    paths = ["/api", "/static", "/healthz", *(getattr(route, "path", "/") for route in routes)]
    return root.split("/")[1] in {path.split("/")[1] for path in paths}


async def _refuse(request: Request, error: Exception) -> Response:
    refusal = errors.as_refusal(error)
    response = refuse(refusal)
    if not request.scope["path"].startswith(("/api/", "/healthz")):
        response = await pages.page(
            request, "problem", response.status_code, detail=lambda: problems.problem(refusal)["detail"]
        )
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    elif response.status_code == 401:
        response.headers["www-authenticate"] = "Bearer"
    return response
