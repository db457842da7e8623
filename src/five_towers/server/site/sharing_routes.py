"""What a page needs in order to hand someone a link."""

from typing import Annotated

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from five_towers.server import addresses
from five_towers.server.http import proxies
from five_towers.server.http.context import TheSite, Visitor, answer

router = APIRouter(prefix="/api", tags=["sharing"])


class Address(BaseModel):
    url: str | None = Field(description="Where other devices can reach this server. Null if they cannot.")
    local: bool = Field(description="Whether that address works on the home network only.")
    tunnel: bool = Field(description="Whether the host asked for a tunnel, which may not be open.")


class Text(BaseModel):
    text: Annotated[str, Field(min_length=1, max_length=300, pattern="^[ -~]+$")]


class Modules(BaseModel):
    rows: list[str] = Field(description="1 for a dark module, 0 for a light one.")


@router.get("/address", response_model=Address)
async def address(request: Request, site: TheSite, _: Visitor) -> Response:
    url = site.tunnel.url or addresses.shareable_url(proxies.visited(request), site.settings)
    return answer(
        {"url": url, "local": bool(url and addresses.is_private(url)), "tunnel": site.settings.tunnel}
    )


@router.post("/qr", response_model=Modules)
def qr_code(_: Visitor, body: Text) -> Response:
    """A link as a QR code. It is a POST so that the link's secret stays out of a proxy's log."""
    return answer({"rows": ["".join(map(str, row)) for row in segno.make_qr(body.text, error="m").matrix]})
