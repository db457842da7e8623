"""Turning a device's notifications on and off."""

import asyncio
import re
from base64 import b64decode, urlsafe_b64encode
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from five_towers.match.refusals import Refused
from five_towers.server import player
from five_towers.server.http.context import (
    Caller,
    TheSite,
    provided,
    token_of,
)
from five_towers.server.http.proxies import visited
from five_towers.server.push.model import Subscription
from five_towers.server.push.service import Notifications

router = APIRouter(prefix="/api", tags=["notifications"])

TheNotifications = Annotated[Notifications, provided(Notifications)]

Key = Annotated[str, Field(max_length=100, description="In base64url.")]


class PushKey(BaseModel):
    public_key: str | None = Field(description="In base64url. Null if the host has turned push off.")


class PushKeys(BaseModel):
    p256dh: Key
    auth: Key


class PushSubscription(BaseModel):
    """What a browser's `PushSubscription.toJSON()` gives, and a language."""

    endpoint: Annotated[str, Field(max_length=2048)]
    keys: PushKeys
    language: Annotated[str, Field(max_length=35, pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*$")] = "en"


@router.get("/push")
async def push_key(notifications: TheNotifications) -> PushKey:
    """The `applicationServerKey` to subscribe with."""
    return PushKey(public_key=notifications.public_key)


@router.post("/me/push", status_code=204)
async def subscribe(
    request: Request, notifications: TheNotifications, site: TheSite, caller: Caller, body: PushSubscription
) -> None:
    """Send this token's notifications to this subscription, in place of any earlier one."""
    p256dh, auth = await asyncio.to_thread(_checked, body.keys)
    host = _host(site.settings.public_url or visited(request))
    await notifications.subscribe(
        Subscription(_device(request), caller.id, body.endpoint, p256dh, auth, body.language, host)
    )


@router.delete("/me/push", status_code=204)
async def unsubscribe(request: Request, notifications: TheNotifications, caller: Caller) -> None:
    await notifications.unsubscribe(_device(request))


@router.post("/me/push/test", status_code=204)
async def send_a_test(request: Request, notifications: TheNotifications, caller: Caller) -> None:
    """Send a notification to this token's subscription, to see that they arrive."""
    await notifications.test(_device(request))


def _device(request: Request) -> str:
    return player.hashed(token_of(request) or "")


def _host(url: str) -> str:
    """A host name that can stand for this server in what it signs."""
    try:
        host = urlsplit(url).hostname or ""
    except ValueError:
        host = ""
    return host if re.fullmatch(r"[a-z0-9-]{1,63}(\.[a-z0-9-]{1,63}){1,8}", host) else "localhost"


def _checked(keys: PushKeys) -> tuple[str, str]:
    """Both, without padding. It runs in a thread because its first call loads a library. Raises Refused."""
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, auth = (b64decode(key.rstrip("=") + "==", b"-_") for key in (keys.p256dh, keys.auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        raise Refused("bad_push_keys") from None
    if (len(point), len(auth)) != (65, 16):
        raise Refused("bad_push_keys")
    return urlsafe_b64encode(point).decode().rstrip("="), urlsafe_b64encode(auth).decode().rstrip("=")
