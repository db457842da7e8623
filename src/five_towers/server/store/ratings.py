"""Players' ratings, what each game did to them, and the leaderboard. Each query walks an index."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Select, exists, func, insert, select, text, update

from five_towers.server.match.log import Result
from five_towers.server.match.rated import Pool
from five_towers.server.store.tables import events, games, players, rating_changes, ratings, seats


class Stored(NamedTuple):
    player_id: str
    pool: Pool
    mean: float
    deviation: float
    won: int
    drawn: int
    lost: int
    bot: int
    at: int
    """When its last game was counted. The deviation is as it was then."""
    settled_until: int

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost


class Change(NamedTuple):
    """What one game did to one rating."""

    player_id: str
    pool: Pool
    number: int
    game_id: str
    seat: int
    at: int
    value: int
    """Afterwards."""
    change: int
    provisional: int
    result: Result = "void"
    """What it counts as, which an organiser may correct."""
    if_won: float = 0
    if_drawn: float = 0
    if_lost: float = 0

    @property
    def worth(self) -> float:
        """`change`, before rounding."""
        return {"won": self.if_won, "drawn": self.if_drawn, "lost": self.if_lost}.get(self.result, 0)


def of_players(connection: Connection, player_ids: Collection[str]) -> dict[tuple[str, Pool], Stored]:
    rows = connection.execute(select(ratings).where(ratings.c.player_id.in_(player_ids)))
    return {(row.player_id, row.pool): Stored(*row) for row in rows}


def uncounted(connection: Connection, game_ids: Sequence[str]) -> list[str]:
    """Those of these games that are rated and have changed no rating yet, in the order given."""
    counted = exists().where(rating_changes.c.game_id == games.c.id)
    query = select(games.c.id).where(games.c.id.in_(game_ids), games.c.rated == 1, ~counted)
    return sorted(connection.scalars(query), key=game_ids.index)


def hold(connection: Connection, player_ids: Collection[str]) -> None:
    """Until the transaction ends, none of these players can be deleted."""
    query = select(players.c.id).where(players.c.id.in_(player_ids)).order_by(players.c.id)
    connection.execute(query.with_for_update())


def save(connection: Connection, rating: Stored, change: Change) -> None:
    """The change's keys refuse a game that was counted before, and a rating that has moved on."""
    connection.execute(insert(rating_changes), change._asdict())
    if change.number == 1:
        connection.execute(insert(ratings), rating._asdict())
    else:
        theirs = (ratings.c.player_id == rating.player_id) & (ratings.c.pool == rating.pool)
        connection.execute(update(ratings).where(theirs), rating._asdict())


def changes_in(connection: Connection, game_id: str) -> dict[int, Change]:
    """By seat."""
    rows = connection.execute(select(rating_changes).where(rating_changes.c.game_id == game_id))
    return {row.seat: Change(*row) for row in rows}


def is_behind(connection: Connection, now: int, player_ids: Collection[str] | None) -> bool:
    """Whether a rated game of one of these players, or with None of anyone, waits to be counted."""
    # Subqueries, so that the database starts from the few events and not from a player's many games.
    rated = select(games.c.rated).where(games.c.id == events.c.game_id).scalar_subquery()
    query = select(events.c.game_id).where(events.c.kind == "ended", events.c.due_at <= now, rated == 1)
    if not (game_ids := connection.scalars(query).all()) or player_ids is None:
        return bool(game_ids)
    seated = connection.scalars(select(seats.c.player_id).where(seats.c.game_id.in_(game_ids)))
    return not set(seated).isdisjoint(player_ids)


def _unfinished_against_cpu(player_id: object) -> Select[int]:
    game = select(games.c.rated).where(games.c.id == seats.c.game_id, games.c.mode == "cpu")
    unfinished = (seats.c.player_id == player_id) & seats.c.result.is_(None)
    return select(func.count()).select_from(seats).where(unfinished, game.scalar_subquery() == 1)


def unfinished_against_cpu(connection: Connection, player_id: str) -> int:
    """Rated games only."""
    return connection.scalar(_unfinished_against_cpu(player_id)) or 0


def best(
    connection: Connection, pool: Pool, bots: bool, now: int, most_unfinished: int, limit: int
) -> list[tuple[str, Stored]]:
    """The user names and ratings of the best players whose ratings are not provisional."""
    player = select(players.c.name).where(players.c.id == ratings.c.player_id, players.c.role != "banned")
    name = player.scalar_subquery()
    query = (
        select(name, ratings)
        # The index is partial, and SQLite takes it only for its own condition, word for word.
        .where(ratings.c.pool == pool, ratings.c.bot == int(bots), text("settled_until > 0"))
        .where(ratings.c.settled_until > now, name.is_not(None))
        .where(_unfinished_against_cpu(ratings.c.player_id).scalar_subquery() <= most_unfinished)
        .order_by(ratings.c.mean.desc())
        .limit(limit)
    )
    return [(name, Stored(*rating)) for name, *rating in connection.execute(query)]
