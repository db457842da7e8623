"""What monitors ask."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST

from five_towers.server import metrics
from five_towers.server.api.context import Server, answer
from five_towers.server.match.refusals import Refused

router = APIRouter(tags=["operating"])


@router.get("/healthz")
async def health(server: Server) -> Response:
    """200 while the database takes writes."""
    if not server.upkeep.healthy:
        raise Refused("database_unavailable")
    return answer({"status": "ok"})


@router.get("/metrics", include_in_schema=False)
def report() -> Response:
    return Response(metrics.report(), media_type=CONTENT_TYPE_LATEST)
