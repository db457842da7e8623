"""The address at which other people can reach this server."""

import ipaddress
import socket
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from five_towers.server.settings import Settings

EVERYWHERE = ("0.0.0.0", "::", "")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "vEthernet")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback or host in EVERYWHERE
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_url(settings: Settings) -> str | None:
    """From the settings and the machine's own adapters. None if only this machine can connect."""
    if settings.public_url:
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
    url = network_url(settings)
    return None if url is None or is_loopback(urlsplit(url).hostname or "") else url


def is_private(url: str) -> bool:
    try:
        return ipaddress.ip_address(urlsplit(url).hostname or "").is_private
    except ValueError:
        return False


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=2048)
