"""Where a device's notifications go."""

from typing import NamedTuple


class Subscription(NamedTuple):
    token_hash: str
    player_id: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str
    """The host name under which the device knows this server."""
