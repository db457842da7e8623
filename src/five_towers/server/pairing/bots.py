"""Bots in the lobby: which of them are listed, and which listed games they may join."""

import hmac
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection

from five_towers.server.match.refusals import Refused
from five_towers.server.match.scenes import Json
from five_towers.server.match.state import Match
from five_towers.server.players.ratings import ratings_of
from five_towers.server.store import lobby
from five_towers.server.store.accounts import Player

CONSIDERED = 500


class ListedBot(NamedTuple):
    player_id: str
    entry: Json


def listed_bots(connection: Connection, online: Collection[str]) -> list[ListedBot]:
    """Settled ratings first, so that new accounts crowd out none of those, and then the strongest."""
    names = lobby.bots_among(connection, sorted(online)[:CONSIDERED])
    ratings = ratings_of(connection, names, "standard")
    order = sorted(
        names, key=lambda id_: (ratings[id_].provisional, -ratings[id_].value, names[id_].casefold())
    )
    briefs = {id_: {"value": each.value, "provisional": each.provisional} for id_, each in ratings.items()}
    return [ListedBot(id_, {"username": names[id_], "rating": briefs[id_]}) for id_ in order]


def check_asked(player: Player, match: Match, invite: str | None) -> None:
    """Someone who posts a game in the lobby expects a person. A bot needs its invite. Raises Refused."""
    if player.kind == "bot" and any(holder.kind in ("guest", "account") for holder in match.holders):
        given, wanted = (invite or "").encode(errors="replace"), (match.setup.invite or "-").encode()
        if not hmac.compare_digest(given, wanted):
            raise Refused("listed_for_people")
