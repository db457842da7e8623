"""Bots in the lobby: which of them are listed, and which listed games they may join."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection

from five_towers.rules.json_values import Json
from five_towers.server.lobby import queries
from five_towers.server.ratings.queries import ratings_of

CONSIDERED = 500


class ListedBot(NamedTuple):
    player_id: str
    entry: Json


def listed_bots(connection: Connection, online: Collection[str]) -> list[ListedBot]:
    """Settled ratings first, so that new accounts crowd out none of those, and then the strongest."""
    names = queries.bots_among(connection, sorted(online)[:CONSIDERED])
    ratings = ratings_of(connection, names, "standard")
    order = sorted(
        names, key=lambda id_: (ratings[id_].provisional, -ratings[id_].value, names[id_].casefold())
    )
    briefs = {id_: {"value": each.value, "provisional": each.provisional} for id_, each in ratings.items()}
    return [ListedBot(id_, {"username": names[id_], "rating": briefs[id_]}) for id_ in order]
