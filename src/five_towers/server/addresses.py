"""The address at which other people can reach this server."""

import errno
import ipaddress
import re
import socket
from contextlib import suppress
from urllib.parse import urlsplit

import ifaddr

from five_towers.server.settings import Settings

EVERYWHERE = ("0.0.0.0", "::", "")
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|lx[cd]|podman|ppp|tap|tun|utun|veth|virbr|wg|zt)|docker|vbox|vmnet"
    r"|bluetooth|hamachi|hyper-v|loopback|tailscale|tunnel|virtual|vmware|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
"""Interfaces on Linux and macOS, then the words by which Windows describes an adapter."""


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


def own_host(settings: Settings) -> str:
    """At which this machine itself reaches the server."""
    return "127.0.0.1" if settings.host in EVERYWHERE else settings.host


def network_url(settings: Settings) -> str | None:
    """From the settings and the machine's own adapters. None if only this machine can connect."""
    if settings.public_url and not is_loopback(urlsplit(settings.public_url).hostname or ""):
        return settings.public_url
    if settings.host not in EVERYWHERE:
        return None if is_loopback(settings.host) else url_of(settings.host, settings.port)
    # A machine is its own virtual networks' gateway, so an address that ends in .1 is seldom the one.
    found = [
        (_is_virtual(adapter, entry), entry.ip.endswith(".1"), not entry.ip.startswith("192.168."), entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str) and not entry.ip.startswith(("127.", "169.254."))
    ]
    return url_of(min(found)[-1], settings.port) if found else None


def _is_virtual(adapter: ifaddr.Adapter, entry: ifaddr.IP) -> bool:
    """On Windows the adapter has its maker's description, and the address has the connection's name."""
    return bool(_VIRTUAL.search(adapter.nice_name) or _VIRTUAL.search(entry.nice_name))


def shareable_url(visited: str, settings: Settings) -> str | None:
    """For links that are meant for someone else, so never a loopback address."""
    with suppress(ValueError):
        if not settings.public_url and not is_loopback(urlsplit(visited).hostname or "localhost"):
            return visited  # It has worked for this visitor.
    return network_url(settings)


def trusted_proxies(settings: Settings) -> list[str]:
    """Each IPv4 address is also given as a socket that listens on `::` sees it."""
    listed = [entry.strip() for entry in settings.trusted_proxies.split(",")]
    if settings.tunnel:  # Cloudflare adds the visitor's address after any that the visitor claims.
        listed = [*(entry for entry in listed if entry != "*"), own_host(settings), "127.0.0.1", "::1"]
    mapped = []
    for entry in listed:
        with suppress(ValueError):
            network = ipaddress.IPv4Network(entry)
            mapped.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return listed + mapped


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
