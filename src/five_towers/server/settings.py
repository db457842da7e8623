"""Every setting. Each is also a FIVE_TOWERS_* variable, and docs/hosting.md lists them."""

import re
from typing import Annotated
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import DirectoryPath, Field, PositiveInt, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL

from five_towers.analysis import PLAY_OUTS


def _default_database() -> str:
    path = user_data_path("five-towers", appauthor=False) / "games.sqlite"
    return URL.create(
        "sqlite", database=str(path)
    ).render_as_string()  # A home may have a ? or % in its name.


Span = Annotated[float, Field(gt=0, le=100_000)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="FIVE_TOWERS_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8555
    database: str = Field(default_factory=_default_database)
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1"
    workers: Annotated[int, Field(ge=1, le=256)] = 1
    tunnel: bool = False
    ping_seconds: Span = 20
    cpu_processes: Annotated[int, Field(ge=0, le=256)] = 0
    play_outs: Annotated[int, Field(ge=0, le=100_000)] = PLAY_OUTS
    """How deep hints, analysis and reviews go."""
    backups: Annotated[int, Field(ge=0, le=30)] = 5
    """Daily ones, of a SQLite database."""

    metrics_token: str | None = None
    """What a monitor sends for /metrics."""

    catalogues: DirectoryPath | None = None
    """A folder of more languages."""
    site: DirectoryPath | None = None
    """What scripts/site built, for players to keep."""

    push_services: str = "known"
    push_contact: str | None = None

    claim_seconds: Span = 60
    invite_days: Span = 7
    deserted_days: Span = 90

    max_open_games: PositiveInt = 500
    max_requests: PositiveInt = 10_000
    """From one address in ten seconds."""
    max_sockets: PositiveInt = 20_000
    max_sockets_per_address: PositiveInt = 6_000

    @field_validator("public_url")
    @classmethod
    def _is_a_web_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        # It goes as it is into links, QR codes and a cookie's path. Reading `port` checks its range.
        plain = re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w.~%-]+)*/*", url, re.ASCII | re.IGNORECASE)
        if not plain or not parts.hostname or parts.port == 0:
            raise ValueError("it should look like https://example.org or https://example.org/towers")
        return url.rstrip("/")

    @field_validator("push_services")
    @classmethod
    def _lists_services(cls, setting: str) -> str:
        read_push_services(setting)
        return setting

    @field_validator("push_contact")
    @classmethod
    def _is_an_email_address(cls, contact: str | None) -> str | None:
        if contact is None:
            return None
        address = contact.strip().removeprefix("mailto:")
        if not re.fullmatch(r"[\w.+%-]+@[\w-]+(\.[\w-]+)+", address, re.ASCII):
            raise ValueError("it should look like you@example.org")
        return f"mailto:{address}"

    @property
    def root(self) -> str:
        """The subpath that browsers see, without a final slash."""
        return urlsplit(self.public_url or "").path


KNOWN_PUSH_SERVICES = (
    "https://fcm.googleapis.com",  # Chrome, Opera, Samsung Internet, and Edge on Android
    "https://jmt17.google.com",  # Chromium
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)


_LISTED = re.compile(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?")


def read_push_services(setting: str) -> tuple[str, ...]:
    """From origins and the word `known`, separated by commas, or from `none`. Raises ValueError."""
    found: list[str] = []
    for entry in setting.lower().replace(",", " ").split():
        if entry == "known":
            found += KNOWN_PUSH_SERVICES
        elif _LISTED.fullmatch(origin := entry.rstrip("/")):
            found.append(origin)
        elif entry != "none":
            raise ValueError("it should be none, or a list such as known, https://push.example.org")
    return tuple(found)
