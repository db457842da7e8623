"""The address at which other people can reach this server."""

import errno
import ipaddress
import socket
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from five_towers.server.settings import Settings

EVERYWHERE = ("0.0.0.0", "::", "")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "vEthernet")


def is_loopback(host: str) -> bool:
    """Whether a link to this host would lead whoever opens it to their own machine."""
    host = host.lower().removesuffix(".")
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_url(settings: Settings) -> str | None:
    """From the settings and the machine's own adapters. None if only this machine can connect."""
    if settings.public_url and not is_loopback(urlsplit(settings.public_url).hostname or ""):
        return settings.public_url
    if settings.host not in EVERYWHERE:
        return None if is_loopback(settings.host) else url_of(settings.host, settings.port)
    found = [
        (adapter.nice_name.startswith(_VIRTUAL), not entry.ip.startswith("192.168."), entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str) and not entry.ip.startswith(("127.", "169.254."))
    ]
    return url_of(min(found)[-1], settings.port) if found else None


def shareable_url(connection: HTTPConnection, settings: Settings) -> str | None:
    """For links that are meant for someone else, so never a loopback address."""
    if not settings.public_url and not is_loopback(connection.url.hostname or "localhost"):
        return f"{connection.url.scheme}://{connection.url.netloc}"  # It has worked for this visitor.
    return network_url(settings)


def is_private(url: str) -> bool:
    """Whether this address means nothing outside its own network."""
    host = urlsplit(url).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".home.arpa", ".internal"))


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()  # The addresses that are handed out are IPv4.
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (TypeError, UnicodeError):
        raise OSError(errno.EINVAL, "that is not a host name") from None
