"""A server's address and a tournament's link, as people type or paste them."""

import ipaddress
import re
from typing import NamedTuple
from urllib.parse import urlsplit

from five_towers.bots.errors import CannotPlay

_ID = r"[\w-]{1,64}"
_DEEPEST = 8
_HOME_NAMES = (".local", ".lan", ".home", ".internal", ".home.arpa", ".localhost")


class Address(NamedTuple):
    roots: list[str]
    """Where the app may be, the deepest first: a page's path cannot be told from a subpath by its looks."""
    tournament: str | None


def read_address(typed: str) -> Address:
    """A fragment may hold a secret, so no message repeats what was typed. Raises CannotPlay."""
    text = typed.strip().strip("<>\"'")
    try:
        parts = urlsplit(text if re.match(r"\w+://", text) else "//" + text.removeprefix("//"))
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if not re.fullmatch(r"[\w.:-]+", host) or parts.scheme not in ("", "http", "https") or port == 0:
        raise CannotPlay("A server's address looks like 127.0.0.1:8555 or https://example.org/towers.")
    if parts.username or parts.password:
        raise CannotPlay("A server's address cannot hold a user name or a password. Use --token.")
    scheme = parts.scheme or _scheme_for(host, port)
    origin = f"{scheme}://{f'[{host}]' if ':' in host else host}"
    origin += f":{port}" if port not in (None, {"http": 80, "https": 443}[scheme]) else ""
    path, tournament = parts.path, None
    if found := re.match(f"(.*)/tournaments?/({_ID})(/|$)", path, re.ASCII):
        path, tournament = found[1], found[2]
    steps = [step for step in path.split("/") if step][:_DEEPEST]
    return Address(["/".join([origin, *steps[:depth]]) for depth in range(len(steps), -1, -1)], tournament)


def read_tournament(typed: str) -> Address:
    """An id alone has no roots. Raises CannotPlay."""
    if re.fullmatch(_ID, typed.strip(), re.ASCII):
        return Address([], typed.strip())
    if re.search("/tournaments?/", typed) and (address := read_address(typed)).tournament:
        return address
    raise CannotPlay("--tournament takes a tournament's link, or the id at the end of it.")


def is_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def _scheme_for(host: str, port: int | None) -> str:
    """A public name on the usual port never falls back to plain HTTP, where its token could be read."""
    if port:
        return "https" if port in (443, 8443) else "http"
    at_home = "." not in host or host.endswith(_HOME_NAMES) or host.replace(".", "").isdigit()
    return "http" if at_home else "https"
