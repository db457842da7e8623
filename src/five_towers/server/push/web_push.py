"""Encrypting notifications and handing them to push services, in a worker process.

It starts with the first notification. Each is sent in a thread there, so a slow service holds up no other.
"""

import asyncio
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple
from urllib.parse import urlsplit

from five_towers.server.live.worker_pool import WorkerPool

if TYPE_CHECKING:
    from requests import Response, Session

AT_ONCE = 64
TIMEOUT_SECONDS = 10
GATHER_SECONDS = 0.2
SIGNED_FOR_SECONDS = 6 * 3600
"""A signature is used for so long, and lasts twice that. Apple wants a new one at most hourly."""
_AGAIN = (406, 408, 429)
"""Windows' service says 406 for too many."""


class Letter(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    text: bytes
    seconds: int
    """For which the service should keep it, if the device is off."""
    topic: str
    """It replaces an undelivered one with the same."""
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
        self._signatures: dict[tuple[str, str], tuple[float, dict[str, str]]] = {}

    async def exchange(self, letters: dict[int, Letter]) -> dict[int, Receipt]:
        """Start on these, by number. Returns a moment later, with the receipts that have come so far.

        Raises BrokenProcessPool, and then no receipt will come for any letter.
        """
        signed = await asyncio.to_thread(self._signed, letters)
        async with self._worker.worker() as worker:
            return await asyncio.wrap_future(worker.submit(_exchange, signed))

    def _signed(self, letters: dict[int, Letter]) -> dict[int, tuple[Letter, dict[str, str]]]:
        """Each with its headers. They are kept here, since the worker ends when it is idle."""
        from py_vapid import Vapid

        now, signed = time.time(), {}
        self._signatures = {k: v for k, v in self._signatures.items() if 0 <= now - v[0] < SIGNED_FOR_SECONDS}
        for number, letter in letters.items():
            key = "{0.scheme}://{0.netloc}".format(urlsplit(letter.endpoint)), letter.contact
            if key not in self._signatures:
                claims = {"aud": key[0], "sub": key[1], "exp": int(now) + 2 * SIGNED_FOR_SECONDS}
                signer = Vapid.from_raw(self._key.encode())
                signer.conf["no-strict"] = True  # It would refuse some host names, and fail every letter.
                self._signatures[key] = now, signer.sign(claims)
            signed[number] = letter, self._signatures[key][1]
        return signed

    def close(self) -> None:
        self._worker.close()


_sending: dict[int, Future[Receipt]] = {}


def _exchange(letters: dict[int, tuple[Letter, dict[str, str]]]) -> dict[int, Receipt]:
    _sending.update({number: _threads().submit(_send, *signed) for number, signed in letters.items()})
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


def _send(letter: Letter, signature: dict[str, str]) -> Receipt:
    from pywebpush import WebPushException, webpush
    from requests import RequestException, TooManyRedirects

    try:
        webpush(
            {"endpoint": letter.endpoint, "keys": {"p256dh": letter.p256dh, "auth": letter.auth}},
            letter.text,
            ttl=letter.seconds,
            timeout=TIMEOUT_SECONDS,
            # Each is shown to a person, and a dozing Android holds back any that is less urgent.
            headers={"Topic": letter.topic, "Urgency": "high", **signature},
            requests_session=_session(letter.endpoint.startswith("https:")),
        )
    except WebPushException as error:
        if error.response is None:
            return Receipt("refused", "bad keys")
        return _receipt_for(error.response, letter.endpoint)
    except TooManyRedirects:
        return Receipt("refused", "a redirect")
    except Exception as error:
        return Receipt("again" if isinstance(error, RequestException) else "refused", type(error).__name__)
    return Receipt("sent")


def _receipt_for(answer: "Response", endpoint: str) -> Receipt:
    status, retry_after = answer.status_code, answer.headers.get("retry-after", "")
    if status in (404, 410):
        return Receipt("expired")
    if status < 300:
        return Receipt("sent")
    seconds = int(retry_after) if retry_after.isdecimal() and len(retry_after) < 6 else 0
    # Windows' service gives its reason in a header, and the others in the body.
    reason = " ".join((answer.headers.get("x-wns-error-description") or answer.text[:2000]).split())
    reason = reason.replace(endpoint.rpartition("/")[2], "...")[:200]
    cause = f"status {status}" + (f", {reason!r}" if reason else "")
    return Receipt("again" if status in _AGAIN or status >= 500 else "refused", cause, seconds)
