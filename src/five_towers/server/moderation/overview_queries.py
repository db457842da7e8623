"""What is going on, for an administrator."""

from collections.abc import Collection
from typing import NamedTuple, get_args

from sqlalchemy import ColumnElement, Connection, func, or_, select

from five_towers.match.log import Listing, Status
from five_towers.server.player import Player
from five_towers.server.store.players import PLAYER
from five_towers.server.store.tables import games, players, tournaments
from five_towers.server.usernames import key_of

_ANY_LISTING = games.c.listing.in_(get_args(Listing))
"""It rules nothing out, and lets the lobby's index answer."""


def counts(connection: Connection) -> dict[str, int]:
    unfinished = select(games.c.status, func.count()).where(
        _ANY_LISTING, games.c.status.in_(["playing", "waiting"])
    )
    rows = [
        *connection.execute(unfinished.where(games.c.mode == "online").group_by(games.c.status)),
        *connection.execute(select(players.c.kind, func.count()).group_by(players.c.kind)),
    ]
    return dict.fromkeys(("playing", "waiting", "guest", "account", "bot"), 0) | {
        row[0]: row[1] for row in rows
    }


def online_games(connection: Connection, limit: int) -> list[str]:
    """The unfinished ones, private ones too. Newest first."""
    query = select(games.c.id).where(
        _ANY_LISTING, games.c.status.in_(["playing", "waiting"]), games.c.mode == "online"
    )
    return list(connection.scalars(query.order_by(games.c.status, games.c.created_at.desc()).limit(limit)))


class TournamentRow(NamedTuple):
    id: str
    name: str
    status: Status
    organiser: Player | None


def find_tournaments(connection: Connection, typed: str, limit: int) -> list[TournamentRow]:
    """Those whose name holds the text, or with none those that are not over. Private ones too."""
    query = select(tournaments.c.id, tournaments.c.name, tournaments.c.status, *PLAYER).outerjoin_from(
        tournaments, players, players.c.id == tournaments.c.organiser_id
    )
    is_open = tournaments.c.listed.in_([0, 1]) & tournaments.c.status.in_(["waiting", "playing"])
    query = query.where(_holds(tournaments.c.name, typed) if typed.strip() else is_open)
    rows = connection.execute(query.order_by(tournaments.c.created_at.desc()).limit(limit))
    return [TournamentRow._make([*row[:3], Player(*row[3:]) if row[3] else None]) for row in rows]


def named_like(connection: Connection, typed: str, limit: int) -> list[Player]:
    """Guests too, so it reads every name."""
    accounts = players.c.name_key.contains(key_of(typed), autoescape=True)
    return _players(connection, _holds(players.c.name, typed) | accounts, limit)


def _holds(name: ColumnElement[str], typed: str) -> ColumnElement[bool]:
    text = "".join(filter(str.isprintable, typed)).strip()
    # SQLite's LIKE ignores letter case in ASCII only, and PostgreSQL's never does.
    spellings = {text, text.lower(), text.title(), text.upper()}
    return or_(*(name.contains(spelling, autoescape=True) for spelling in spellings))


def with_ids(connection: Connection, player_ids: Collection[str], limit: int) -> list[Player]:
    return _players(connection, players.c.id.in_(player_ids), limit)


def with_a_role(connection: Connection, limit: int) -> list[Player]:
    return _players(connection, players.c.role.in_(["admin", "muted", "banned"]), limit)


def _players(connection: Connection, which: ColumnElement[bool], limit: int) -> list[Player]:
    query = select(*PLAYER).where(which).order_by(players.c.created_at.desc()).limit(limit)
    return [Player(*row) for row in connection.execute(query)]
