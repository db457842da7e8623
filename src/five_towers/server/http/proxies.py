"""Reading a request as its browser sent it, whatever a proxy has made of it."""

import re

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from five_towers.match.refusals import Refused
from five_towers.server.addresses import is_loopback
from five_towers.server.http.site import site_of

_FORWARDED_HOST = re.compile(r'(?:^|;)\s*host="?([^";]+)', re.IGNORECASE)
_SITE = re.compile(r"(https?)://([\w.-]+|\[[\da-f:.]+\])(:\d+)?(?=/|$)", re.ASCII)
_OF_A_PROXY = re.compile("forwarded|via|x-forwarded-.*|x-real-ip|.*-(client|connecting)-ip")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def hosts_asked_for(connection: HTTPConnection) -> list[str]:
    """What proxies say that the browser asked for, and last what this server was asked for."""

    def first(name: str) -> str:  # Each proxy of a chain adds to the end.
        return connection.headers.get(name, "").partition(",")[0].strip().lower()

    standard = _FORWARDED_HOST.search(first("forwarded"))
    hosts = [host for host in (first("x-forwarded-host"), standard and standard[1], first("host")) if host]
    port = first("x-forwarded-port")
    return [f"{host}:{port}" if port and not re.search(r":\d+$", host) else host for host in hosts] + hosts


def visited(connection: HTTPConnection) -> str:
    """The scheme and host in this visitor's address bar. Our own pages name themselves as the referrer."""
    hosts = hosts_asked_for(connection)[:1]
    for url in (
        connection.headers.get("referer", ""),
        *(f"{connection.scope['scheme']}://{h}" for h in hosts),
    ):
        if found := _SITE.match(url):
            return found[0].removesuffix(_DEFAULT_PORTS[found[1]])
    return ""


def is_from_this_machine(connection: HTTPConnection) -> bool:
    """A proxy or a tunnel connects from loopback too, but passes on its own name or adds a header."""
    site = _SITE.fullmatch(f"http://{connection.headers.get('host', '')}")
    return bool(
        connection.client
        and is_loopback(connection.client.host)
        and site
        and is_loopback(site[2].strip("[]"))
        and not any(map(_OF_A_PROXY.fullmatch, connection.headers))
    )


def check_origin(connection: HTTPConnection) -> None:
    """Refuse what a page on another site makes a browser send. Programs send no Origin.

    Such a page can add no header of its own, since no preflight is ever granted. So these are believed
    from anyone, whether or not it is a trusted proxy.
    """
    origin, public = connection.headers.get("origin"), site_of(connection).settings.public_url
    if origin is None or connection.headers.get("sec-fetch-site") == "same-origin":
        return
    scheme, _, host = origin.lower().partition("://")
    ours = [*hosts_asked_for(connection), *([public.lower().split("/")[2]] if public else [])]
    if not host or {host, host + _DEFAULT_PORTS.get(scheme, "")}.isdisjoint(ours):
        raise Refused("foreign_origin")


class Subpath:
    """Takes the public URL's path off a request, if the proxy has not."""

    def __init__(self, app: ASGIApp, root: str) -> None:
        self._app, self._root = app, root

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if f"{path}/".startswith(f"{self._root}/"):
            scope = {**scope, "path": path.removeprefix(self._root) or "/"}
        await self._app(scope, receive, send)
