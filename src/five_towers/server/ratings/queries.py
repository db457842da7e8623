"""Players' ratings, what each game did to them, and the leaderboard. Each query walks an index."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, Select, exists, func, insert, select, text, update

from five_towers.match.log import Setup
from five_towers.match.rated import POOLS, Pool
from five_towers.server.ratings.model import Change, Rating, Stored
from five_towers.server.ratings.profile_queries import COUNTED
from five_towers.server.store.tables import (
    events,
    games,
    pairings,
    players,
    rating_changes,
    ratings,
    seats,
    tournaments,
)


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


def amend(connection: Connection, old: Change, new: Change) -> None:
    """A counted game is now worth something else. The rating and its later graph move by as much."""
    if new == old:
        return
    was = of_players(connection, [old.player_id])[old.player_id, old.pool]
    mean = was.mean + new.worth - old.worth
    tally = {key: getattr(was, key) + (new.result == key) - (old.result == key) for key in COUNTED}
    theirs = (ratings.c.player_id == old.player_id) & (ratings.c.pool == old.pool)
    connection.execute(update(ratings).where(theirs).values(mean=mean, **tally))
    steps, shift = rating_changes.c, round(mean) - round(was.mean)
    own = update(rating_changes).where(steps.player_id == old.player_id, steps.pool == old.pool)
    revised = {"result": new.result, "if_drawn": new.if_drawn, "if_lost": new.if_lost}
    connection.execute(own.where(steps.number == old.number).values(change=steps.change + shift, **revised))
    connection.execute(own.where(steps.number >= old.number).values(value=steps.value + shift))


def last_number(connection: Connection, player_id: str, pool: Pool) -> int:
    """How many points their graph has. A game that was corrected to count for nobody keeps its own."""
    steps = rating_changes.c
    query = select(func.max(steps.number)).where(steps.player_id == player_id, steps.pool == pool)
    return connection.scalar(query) or 0


def meetings(connection: Connection, player_id: str, other_id: str, since: int) -> int:
    """How many games against the other have been counted for this player since then."""
    steps = rating_changes.c
    theirs = func.coalesce(seats.c.player_id, "") == other_id  # So that the seat is found by its game.
    query = select(func.count()).where(steps.player_id == player_id, steps.at > since)
    return connection.scalar(query.where(exists().where(seats.c.game_id == steps.game_id, theirs))) or 0


def lost_to(connection: Connection, player_id: str) -> list[Change]:
    """What this player's games took from their opponents."""
    steps = rating_changes.c
    query = select(rating_changes).join(seats, seats.c.game_id == steps.game_id)
    rows = connection.execute(query.where(seats.c.player_id == player_id, steps.player_id != player_id))
    return [change for row in rows if (change := Change(*row)).worth < 0]


def correction_of(connection: Connection, setup: Setup) -> tuple[str | None, str | None]:
    """What a tournament's game counts as, if it has been corrected, and the organiser."""
    if not setup.tournament:
        return None, None
    query = select(pairings.c.corrected, tournaments.c.organiser_id).where(
        tournaments.c.id == pairings.c.tournament_id,
        pairings.c.tournament_id == setup.tournament,
        pairings.c.game_id == setup.id,
    )
    verdict, organiser_id = connection.execute(query.limit(1)).first() or (None, None)
    return verdict, organiser_id


def changes_in(connection: Connection, game_id: str) -> dict[int, Change]:
    """By seat."""
    rows = connection.execute(select(rating_changes).where(rating_changes.c.game_id == game_id))
    return {row.seat: Change(*row) for row in rows}


def just_ended(connection: Connection) -> Sequence[str]:
    """The rated games whose end has yet to be handled."""
    # A subquery, so that the database starts from the few events and not from the many games.
    rated = select(games.c.rated).where(games.c.id == events.c.game_id).scalar_subquery()
    query = select(events.c.game_id).where(events.c.kind == "ended", rated == 1)
    return connection.scalars(query.order_by(events.c.due_at)).all()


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


def ratings_of(connection: Connection, player_ids: Collection[str], pool: Pool) -> dict[str, Rating]:
    """Each player's as it stands. One who has played no rated game has the starting rating."""
    found = of_players(connection, player_ids)
    return {player_id: Rating.of(found.get((player_id, pool))) for player_id in player_ids}


def in_each_pool(connection: Connection, player_id: str) -> dict[Pool, Rating]:
    found = of_players(connection, [player_id])
    return {pool: Rating.of(found.get((player_id, pool))) for pool in POOLS.values()}
