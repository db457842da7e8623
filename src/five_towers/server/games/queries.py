"""Finding challenges and quick games. Until a challenge is accepted, its opponent's seat is `hidden`."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from five_towers.match.log import Setup, Status
from five_towers.match.policy import policy_of
from five_towers.match.refusals import Refused
from five_towers.server.store.tables import games, players, seats

_makers = seats.alias("makers")
_MADE_BY = (_makers.c.game_id == seats.c.game_id) & (_makers.c.seat != seats.c.seat)
_KEPT = seats.c.hidden == 1


class Received(NamedTuple):
    game_id: str
    maker_id: str
    maker_kind: str
    waiting: bool


def received(connection: Connection, player_id: str, since: int | None = None) -> list[Received]:
    """Those that wait for this player, and those made after `since` that came to nothing."""
    query = (
        select(seats.c.game_id, players.c.id, players.c.kind)
        .select_from(seats.join(_makers, _MADE_BY).join(players, players.c.id == _makers.c.player_id))
        .where(seats.c.player_id == player_id, _KEPT)
        .distinct()
    )
    found = [
        Received(*row, waiting=True) for row in connection.execute(query.where(seats.c.result.is_(None)))
    ]
    if since is not None:
        # A plain comparison would tempt the database to take the index by result, and read them all.
        lapsed = query.where(seats.c.created_at > since, seats.c.result.concat("") == "unplayed")
        found += [Received(*row, waiting=False) for row in connection.execute(lapsed)]
    return found


def waiting(connection: Connection) -> list[tuple[str, str | None]]:
    """The id and the clock of every challenge that waits."""
    query = select(games.c.id, games.c.clock).where(
        games.c.listing.in_(["private", "public"]), games.c.status == "waiting", games.c.invite.is_(None)
    )
    query = query.join(seats, seats.c.game_id == games.c.id).where(_KEPT)
    return [(game_id, clock) for game_id, clock in connection.execute(query)]


def quick_games(connection: Connection, player_id: str, status: Status) -> list[Setup]:
    """A player's seeks, or their quick games in play."""
    query = select(*(games.c[name] for name in Setup._fields)).join(seats, seats.c.game_id == games.c.id)
    query = query.where(seats.c.player_id == player_id, seats.c.result.is_(None))
    return [
        Setup(*row)
        for row in connection.execute(query.where(games.c.listing == "quick", games.c.status == status))
    ]


def exclusive_games(connection: Connection, player_id: str) -> list[str]:
    """Those in play that allow a player no other of their kind."""
    return [setup.id for setup in quick_games(connection, player_id, "playing") if policy_of(setup).exclusive]


def was_played(connection: Connection, game_id: str) -> bool:
    """Of a game that is over."""
    query = select(seats.c.result).where(seats.c.game_id == game_id, seats.c.seat == 1)
    return bool(connection.scalar(query) != "unplayed")


class OneQuickGame(NamedTuple):
    """A condition on a write: afterwards, none of these players is in two games that each forbid another."""

    player_ids: set[str]

    def check(self, connection: Connection) -> None:
        if any(len(exclusive_games(connection, player_id)) > 1 for player_id in self.player_ids):
            raise Refused("in_a_quick_game")
