"""The push services that this server may send to. A client gives the endpoint, so it is checked."""

import re

KNOWN = (
    "https://fcm.googleapis.com",  # Chrome, Opera, Samsung Internet, and Edge on Android
    "https://jmt17.google.com",  # Chromium
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)

_LISTED = re.compile(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?")
# Narrower than a URL may be, so that no parser can read another host from it.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.:-]+)/[\w.~:/?=&%+,;!$*()-]*", re.ASCII)


def read_services(setting: str) -> tuple[str, ...]:
    """From origins and the word `known`, separated by commas, or from `none`. Raises ValueError."""
    found: list[str] = []
    for entry in setting.lower().replace(",", " ").split():
        if entry == "known":
            found += KNOWN
        elif _LISTED.fullmatch(origin := entry.rstrip("/")):
            found.append(origin)
        elif entry != "none":
            raise ValueError("it should be none, or a list such as known, https://push.example.org")
    return tuple(found)


def service_of(endpoint: str, services: tuple[str, ...]) -> str | None:
    """The endpoint's origin, if it is one of these."""
    if found := _ENDPOINT.fullmatch(endpoint):
        for service in services:
            if re.fullmatch(re.escape(service).replace(r"\*\.", r"(?:[a-z0-9-]+\.)+"), found[1]):
                return found[1]
    return None
