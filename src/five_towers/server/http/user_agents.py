"""Enough of a User-Agent for a player to tell their own devices apart. The header itself is not kept."""

from starlette.requests import HTTPConnection

from five_towers.server.player import Device

# Browsers name one another too, so the first that is found counts.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "AppleWebKit": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "CrOS": "ChromeOS",
    "Linux": "Linux",
}


def device_of(connection: HTTPConnection) -> Device:
    agent = connection.headers.get("user-agent", "")
    return Device(
        *(next((n for sign, n in names.items() if sign in agent), None) for names in (_BROWSERS, _SYSTEMS))
    )
