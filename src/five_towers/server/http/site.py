"""What serving any request may need, whichever feature it is for."""

from typing import NamedTuple

from starlette.requests import HTTPConnection

from five_towers.server.live.presence import Presence
from five_towers.server.settings import Settings
from five_towers.server.store.database import Database
from five_towers.server.tunnel import Tunnel
from five_towers.words.languages import Languages


class Site(NamedTuple):
    settings: Settings
    languages: Languages
    database: Database
    presence: Presence
    push_key: str | None
    tunnel: Tunnel


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.scope["state"]["services"][Site]
    return site
