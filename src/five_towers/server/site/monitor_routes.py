"""What monitors ask."""

import hmac
from typing import Annotated

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST

from five_towers.match.refusals import Refused
from five_towers.server import metrics
from five_towers.server.http.context import (
    TheSite,
    answer,
    provided,
    refuse,
    token_of,
)
from five_towers.server.http.proxies import is_from_this_machine
from five_towers.server.live.upkeep import Upkeep
from five_towers.server.player import hashed
from five_towers.server.settings import Settings

router = APIRouter(tags=["operating"])

TheUpkeep = Annotated[Upkeep, provided(Upkeep)]
metrics_router = APIRouter(include_in_schema=False)
"""A monitor is no player, so it is not asked for an invitation."""


@router.get("/healthz")
async def health(upkeep: TheUpkeep) -> Response:
    """200 while the database takes writes."""
    if not upkeep.healthy:
        raise Refused("database_unavailable")
    return answer({"status": "ok"})


@metrics_router.get("/metrics")
def report(request: Request, site: TheSite) -> Response:
    if not _is_the_hosts_monitor(request, site.settings):
        return refuse(Refused("metrics_are_private"))
    return Response(metrics.report(), media_type=CONTENT_TYPE_LATEST)


def _is_the_hosts_monitor(request: Request, settings: Settings) -> bool:
    if settings.metrics_token:
        return hmac.compare_digest(hashed(token_of(request) or ""), hashed(settings.metrics_token))
    # With a public address, a tunnel that adds no header may be bringing visitors in from loopback.
    return not settings.public_url and is_from_this_machine(request)
