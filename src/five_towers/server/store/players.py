"""Players: guests, accounts and bots."""

import secrets
from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from five_towers.server import player as server_player
from five_towers.server.player import Device, Player
from five_towers.server.store import player_data, tokens
from five_towers.server.store.tables import players, seats
from five_towers.server.store.tables import tokens as token_rows
from five_towers.server.store.uptime import wall_time
from five_towers.server.usernames import key_of

PLAYER = tuple(players.c[name] for name in Player._fields)
"""Select these to make a Player."""


def lock(connection: Connection, player_id: str) -> bool:
    """Whether they exist. If so, no other transaction changes their tokens or puzzles until this ends."""
    return bool(connection.scalar(select(players.c.id).where(players.c.id == player_id).with_for_update()))


def create(connection: Connection, name: str, device: Device | None = None) -> tuple[Player, str]:
    """A guest, and their token."""
    player = Player(secrets.token_hex(12), name)
    connection.execute(insert(players), {**player._asdict(), "created_at": wall_time()})
    return player, tokens.issue(connection, player.id, "device", device)


_BY_TOKEN = (
    select(token_rows.c.kind, token_rows.c.seen_at, *PLAYER)
    .join_from(players, token_rows, token_rows.c.player_id == players.c.id)
    .where(token_rows.c.hash == bindparam("hash"))
)


def find(connection: Connection, token: str, *, link: bool = False) -> Player | None:
    """Whose token this is. A link's secret and a device's token never pass for each other."""
    return find_with_last_use(connection, token, link=link)[0]


def find_with_last_use(
    connection: Connection, token: str, *, link: bool = False
) -> tuple[Player | None, int]:
    row = connection.execute(_BY_TOKEN, {"hash": server_player.hashed(token)}).first()
    return (Player(*row[2:]), row[1] or 0) if row and (row[0] == "link") == link else (None, 0)


def by_id(connection: Connection, player_id: str) -> Player | None:
    row = connection.execute(select(*PLAYER).where(players.c.id == player_id)).first()
    return Player(*row) if row else None


def by_username(connection: Connection, typed: str) -> Player | None:
    """The account or bot of this name, however it is cased or composed."""
    row = connection.execute(select(*PLAYER).where(players.c.name_key == key_of(typed))).first()
    return Player(*row) if row else None


def rename(connection: Connection, player_id: str, name: str) -> None:
    guest = (players.c.id == player_id) & (players.c.kind == "guest")
    connection.execute(update(players).where(guest).values(name=name))


def language_of(connection: Connection, player_id: str) -> str | None:
    code: str | None = connection.scalar(select(players.c.language).where(players.c.id == player_id))
    return code


def set_language(connection: Connection, player_id: str, code: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(language=code))


def erase(connection: Connection, player_id: str) -> bool:
    """Remove a player and all but their games. Returns whether there was such a player."""
    found = connection.execute(delete(players).where(players.c.id == player_id)).rowcount
    tokens.revoke(connection, player_id)
    player_data.erase(connection, player_id)
    return bool(found)


def unseat(connection: Connection, player_id: str, game_ids: Sequence[str]) -> None:
    theirs = (seats.c.player_id == player_id) & seats.c.game_id.in_(game_ids)
    connection.execute(update(seats).where(theirs).values(player_id=None, news=None))
