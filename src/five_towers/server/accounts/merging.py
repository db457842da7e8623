"""Giving an account all that a guest has."""

from sqlalchemy import Connection, exists, select, update

from five_towers.server.puzzles import queries as puzzle_queries
from five_towers.server.store import player_data
from five_towers.server.store import players as store_players
from five_towers.server.store.tables import jobs, players, seats


def lock_both(connection: Connection, guest_id: str, account_id: str) -> bool:
    """In the order in which games lock their players. Returns whether the guest is still one."""
    query = select(players.c.id, players.c.kind).where(players.c.id.in_([guest_id, account_id]))
    return (guest_id, "guest") in connection.execute(query.order_by(players.c.id).with_for_update()).all()


def merge(connection: Connection, guest_id: str, account_id: str) -> tuple[int, int]:
    """Returns how many games came along, and how many stayed.

    A game in which the two meet stays as it is, so that one player never has both sides. The guest
    lives on only if something of theirs stays.
    """
    other = seats.alias()
    meet = exists().where(other.c.game_id == seats.c.game_id, other.c.player_id == account_id)
    theirs = seats.c.player_id == guest_id
    moving = update(seats).where(theirs, ~meet).values(player_id=account_id).returning(seats.c.game_id)
    moved, stayed = (
        set(connection.scalars(moving)),
        set(connection.scalars(select(seats.c.game_id).where(theirs))),
    )
    puzzle_queries.merge(connection, guest_id, account_id)
    named = player_data.move(connection, guest_id, account_id)
    if not (stayed or named or connection.scalar(select(jobs.c.id).where(jobs.c.player_id == guest_id))):
        store_players.erase(connection, guest_id)
    return len(moved), len(stayed)
