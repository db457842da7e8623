"""Players and their tokens. Only a token's hash is ever stored."""

import hashlib
import secrets
from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from five_towers.server.match.log import Holder
from five_towers.server.match.refusals import Refused
from five_towers.server.store.tables import players, puzzle_results, seats, solvers, tokens
from five_towers.server.store.uptime import wall_time

TokenKind = Literal["device", "link", "linked"]
"""A player's first token, the secret in their private link, or a token that the link gave out."""


class Player(NamedTuple):
    id: str
    name: str

    @property
    def holder(self) -> Holder:
        return Holder(self.id, name=self.name)


def _hashed(token: str) -> str:
    # A token has 256 random bits, so a fast hash without salt is enough.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _issue(connection: Connection, player_id: str, kind: TokenKind) -> str:
    token = secrets.token_urlsafe(32)
    connection.execute(insert(tokens), {"hash": _hashed(token), "player_id": player_id, "kind": kind})
    return token


def lock(connection: Connection, player_id: str) -> bool:
    """Whether they exist. If so, no other transaction changes their tokens or puzzles until this ends."""
    return bool(connection.scalar(select(players.c.id).where(players.c.id == player_id).with_for_update()))


def create(connection: Connection, name: str) -> tuple[Player, str]:
    player = Player(secrets.token_hex(12), name)
    connection.execute(insert(players), {**player._asdict(), "created_at": wall_time()})
    return player, _issue(connection, player.id, "device")


_BY_TOKEN = (
    select(players.c.id, players.c.name, tokens.c.kind)
    .join(tokens, tokens.c.player_id == players.c.id)
    .where(tokens.c.hash == bindparam("hash"))
)


def find(connection: Connection, token: str, *, link: bool = False) -> Player | None:
    """Whose token this is. A link's secret and a device's token never pass for each other."""
    row = connection.execute(_BY_TOKEN, {"hash": _hashed(token)}).first()
    return Player(row.id, row.name) if row and (row.kind == "link") == link else None


def rename(connection: Connection, player_id: str, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(name=name))


def erase(connection: Connection, player_id: str) -> bool:
    """Remove a player's name, tokens and puzzles. Returns whether there was such a player."""
    found = connection.execute(delete(players).where(players.c.id == player_id)).rowcount
    for table in (tokens, solvers, puzzle_results):
        connection.execute(delete(table).where(table.c.player_id == player_id))
    return bool(found)


def unseat(connection: Connection, player_id: str, game_ids: Sequence[str]) -> None:
    theirs = (seats.c.player_id == player_id) & seats.c.game_id.in_(game_ids)
    connection.execute(update(seats).where(theirs).values(player_id=None, news=None))


def has_link(connection: Connection, player_id: str) -> bool:
    query = select(tokens.c.hash).where(tokens.c.player_id == player_id, tokens.c.kind == "link")
    return connection.scalar(query) is not None


def new_link(connection: Connection, player_id: str) -> str:
    """The secret for a private link. Any earlier link stops working. Raises Refused."""
    if not lock(connection, player_id):
        raise Refused("player_deleted")
    connection.execute(delete(tokens).where(tokens.c.player_id == player_id, tokens.c.kind == "link"))
    return _issue(connection, player_id, "link")


def follow_link(connection: Connection, secret: str) -> tuple[Player, str] | None:
    if player := find(connection, secret, link=True):
        lock(connection, player.id)
    # Looked for again, since a deletion or a revocation may have had the lock first.
    player = find(connection, secret, link=True)
    return (player, _issue(connection, player.id, "linked")) if player else None


def revoke_link(connection: Connection, player_id: str, keep: str) -> None:
    """End the link and sign out the devices that used it, except the one with this token."""
    lock(connection, player_id)
    through_link = tokens.c.kind.in_(["link", "linked"]) & (tokens.c.hash != _hashed(keep))
    connection.execute(delete(tokens).where(tokens.c.player_id == player_id, through_link))
