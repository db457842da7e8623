"""Encrypting notifications and handing them to push services, in a worker process.

It starts with the first notification. Each is sent in a thread there, so a slow service holds up no other.
"""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from five_towers.server.live.worker_pool import WorkerPool

if TYPE_CHECKING:
    from requests import Session

AT_ONCE = 64
TIMEOUT_SECONDS = 10
GATHER_SECONDS = 0.2


class Letter(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    text: bytes
    seconds: int
    """For which the service should keep it, if the device is off."""
    topic: str
    """It replaces an undelivered one with the same."""
    urgent: bool
    contact: str
    """Whom the service can write to about this server."""


class Receipt(NamedTuple):
    fate: Literal["sent", "expired", "again", "refused"]
    """`expired` is said of the subscription, and `again` of a fault that may pass."""
    cause: str = ""
    """For the log, so never the endpoint."""
    wait_seconds: int = 0


class WebPush:
    def __init__(self, private_key: str) -> None:
        self._key, self._worker = private_key, WorkerPool(1)

    async def exchange(self, letters: dict[int, Letter]) -> dict[int, Receipt]:
        """Start on these, by number. Returns a moment later, with the receipts that have come so far.

        Raises BrokenProcessPool, and then no receipt will come for any letter.
        """
        async with self._worker.worker() as worker:
            return await asyncio.wrap_future(worker.submit(_exchange, self._key, letters))

    def close(self) -> None:
        self._worker.close()


_sending: dict[int, Future[Receipt]] = {}


def _exchange(key: str, letters: dict[int, Letter]) -> dict[int, Receipt]:
    _sending.update({number: _threads().submit(_send, key, letter) for number, letter in letters.items()})
    done, _ = wait(_sending.values(), GATHER_SECONDS)
    return {number: _sending.pop(number).result() for number, sent in list(_sending.items()) if sent in done}


@cache
def _threads() -> ThreadPoolExecutor:
    import pywebpush  # noqa: F401  Before there are threads to import it at once.

    return ThreadPoolExecutor(AT_ONCE, "push")


@cache
def _session(secure: bool) -> "Session":
    from requests import Session
    from requests.adapters import HTTPAdapter

    session = Session()
    session.max_redirects = 0
    session.trust_env = secure  # A service without TLS is the host's own, and not behind its proxy.
    session.mount("https://" if secure else "http://", HTTPAdapter(pool_maxsize=AT_ONCE))
    return session


def _send(key: str, letter: Letter) -> Receipt:
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush
    from requests import RequestException, TooManyRedirects

    try:
        webpush(
            {"endpoint": letter.endpoint, "keys": {"p256dh": letter.p256dh, "auth": letter.auth}},
            letter.text,
            vapid_private_key=Vapid.from_raw(key.encode()),
            vapid_claims={"sub": letter.contact},  # It adds this service's name, so they cannot be shared.
            ttl=letter.seconds,
            timeout=TIMEOUT_SECONDS,
            headers={"Topic": letter.topic, "Urgency": "high" if letter.urgent else "normal"},
            requests_session=_session(letter.endpoint.startswith("https:")),
        )
    except WebPushException as error:
        if error.response is None:
            return Receipt("refused", "bad keys")
        return _receipt_for(error.response.status_code, error.response.headers.get("retry-after", ""))
    except TooManyRedirects:
        return Receipt("refused", "a redirect")
    except Exception as error:
        return Receipt("again" if isinstance(error, RequestException) else "refused", type(error).__name__)
    return Receipt("sent")


def _receipt_for(status: int, retry_after: str) -> Receipt:
    if status in (404, 410):
        return Receipt("expired")
    if status < 300:
        return Receipt("sent")
    seconds = int(retry_after) if retry_after.isdecimal() and len(retry_after) < 6 else 0
    return Receipt(
        "again" if status in (408, 429) or status >= 500 else "refused", f"status {status}", seconds
    )
