"""The cookie that holds a browser's token.

A browser gives one host name's cookies to all its ports, so each database has a cookie of its own name.
Browsers that last came under database version 1 hold one without that name. It still signs in, and is
then replaced.
"""

import hmac
import secrets
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.responses import Response

from five_towers.server.http.site import site_of
from five_towers.server.player import Player
from five_towers.server.store import players
from five_towers.server.store.errors import Unavailable

SHARED_NAME = "five_towers"
SECONDS = 400 * 24 * 3600
"""The most that browsers allow. Each page that is opened renews it."""
PASSES = 5
"""How many accounts one browser is known to."""


def token_in(connection: HTTPConnection) -> str | None:
    return connection.cookies.get(_own_name(connection)) or connection.cookies.get(SHARED_NAME)


def has_own(connection: HTTPConnection) -> bool:
    return bool(connection.cookies.get(_own_name(connection)))


async def holder_of(connection: HTTPConnection) -> Player | None:
    """Raises Unavailable."""
    token = token_in(connection)
    return await site_of(connection).database.read(players.find, token) if token else None


async def remember(connection: HTTPConnection, response: Response, token: str) -> None:
    """Sign this browser in. A cookie of the shared name gives way, unless it is another server's."""
    _set(connection, response, _own_name(connection), token, SECONDS)
    if await _holds_shared(connection):
        _set(connection, response, SHARED_NAME, "", 0)


async def renew(connection: HTTPConnection, response: Response) -> None:
    if (token := token_in(connection)) and (has_own(connection) or await _holds_shared(connection)):
        await remember(connection, response, token)


def forget(connection: HTTPConnection, response: Response, token: str | None) -> None:
    """After this token has been revoked."""
    _set(connection, response, _own_name(connection), "", 0)
    if token and connection.cookies.get(SHARED_NAME) == token:
        _set(connection, response, SHARED_NAME, "", 0)


def passes_in(connection: HTTPConnection) -> list[str]:
    return connection.cookies.get(f"{_own_name(connection)}_known", "").split(".")[:PASSES]


def keep_pass(connection: HTTPConnection, response: Response, password_hash: str) -> None:
    """This browser knew a password, so others' guesses never slow it. That outlives signing out."""
    others = [old for old in passes_in(connection) if old.isalnum() and not is_pass_for(password_hash, old)]
    passes = ".".join([pass_for(password_hash), *others][:PASSES])
    _set(connection, response, f"{_own_name(connection)}_known", passes, SECONDS)


def language_in(connection: HTTPConnection) -> str:
    return connection.cookies.get(f"{_own_name(connection)}_language", "")


def keep_language(connection: HTTPConnection, response: Response, code: str) -> None:
    _set(connection, response, f"{_own_name(connection)}_language", code, SECONDS if code else 0)


def _own_name(connection: HTTPConnection) -> str:
    return f"{SHARED_NAME}_{site_of(connection).database.installation}"


async def _holds_shared(connection: HTTPConnection) -> bool:
    if SHARED_NAME in connection.cookies and connection.cookies[SHARED_NAME] == token_in(connection):
        with suppress(Unavailable):
            return has_own(connection) or bool(await holder_of(connection))
    return False


def _set(connection: HTTPConnection, response: Response, name: str, token: str, seconds: int) -> None:
    root, secure = site_of(connection).settings.root, connection.scope["scheme"] == "https"
    if token.isascii() and token.isprintable():  # A renewal sends back whatever it was sent.
        response.set_cookie(
            name, token, seconds, path=root or "/", secure=secure, httponly=True, samesite="lax"
        )


def pass_for(password_hash: str, nonce: str | None = None) -> str:
    """Shows that a device once knew this password. It signs nobody in."""
    nonce = nonce or secrets.token_hex(8)
    return nonce + hmac.new(password_hash.encode(), nonce.encode(), "sha256").hexdigest()[:32]


def is_pass_for(password_hash: str, given: str) -> bool:
    return (
        bool(password_hash)
        and given.isascii()
        and hmac.compare_digest(given, pass_for(password_hash, given[:16]))
    )
