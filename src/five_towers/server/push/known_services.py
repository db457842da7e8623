"""The push services that this server may send to. A client gives the endpoint, so it is checked."""

import re

# Narrower than a URL may be, so that no parser can read another host from it.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.:-]+)/[\w.~:/?=&%+,;!$*()-]*", re.ASCII)


def service_of(endpoint: str, services: tuple[str, ...]) -> str | None:
    """The endpoint's origin, if it is one of these."""
    if found := _ENDPOINT.fullmatch(endpoint):
        for service in services:
            if re.fullmatch(re.escape(service).replace(r"\*\.", r"(?:[a-z0-9-]+\.)+"), found[1]):
                return found[1]
    return None
