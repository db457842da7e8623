"""An account's user name, password and recovery code. Only hashes come here."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update
from sqlalchemy.exc import IntegrityError

from five_towers.match.log import PlayerKind
from five_towers.match.refusals import Refused
from five_towers.server.player import Player
from five_towers.server.store import players as store_players
from five_towers.server.store.tables import installation, passwords, players
from five_towers.server.usernames import key_of, look_of


def check_free(connection: Connection, username: str, but: str | None = None) -> None:
    """Raises Refused if a player other than `but` has this name, or one that looks the same."""
    others = select(players.c.name).where(players.c.id != (but or ""))
    if connection.scalar(others.where(players.c.name_key == key_of(username))):
        raise Refused("username_taken")
    if alike := connection.scalar(others.where(players.c.name_look == look_of(username))):
        raise Refused("username_looks_taken", other=alike)


def set_username(connection: Connection, player_id: str, username: str) -> None:
    """Raises Refused."""
    connection.execute(select(installation.c.id).with_for_update())  # No key keeps look-alikes apart.
    check_free(connection, username, player_id)
    named = {"name": username, "name_key": key_of(username), "name_look": look_of(username)}
    try:
        connection.execute(update(players).where(players.c.id == player_id).values(named))
    except IntegrityError:  # Another node was quicker.
        raise Refused("username_taken") from None


def register(
    connection: Connection, player_id: str, username: str, kind: PlayerKind, password: str, recovery: str
) -> None:
    """Make a guest an account. Raises Refused."""
    if not store_players.lock(connection, player_id):
        raise Refused("unknown_token")
    if connection.scalar(select(players.c.kind).where(players.c.id == player_id)) != "guest":
        raise Refused("has_account")
    set_username(connection, player_id, username)
    connection.execute(update(players).where(players.c.id == player_id).values(kind=kind))
    connection.execute(insert(passwords).values(player_id=player_id, password=password, recovery=recovery))


class Credentials(NamedTuple):
    player: Player
    password: str
    recovery: str


def credentials(connection: Connection, username: str) -> Credentials | None:
    query = select(passwords.c.password, passwords.c.recovery, *store_players.PLAYER)
    query = query.join_from(players, passwords, passwords.c.player_id == players.c.id)
    row = connection.execute(query.where(players.c.name_key == key_of(username))).first()
    return Credentials(Player(*row[2:]), row.password, row.recovery) if row else None


def check_current(connection: Connection, proved: Credentials) -> None:
    """Locks the player. Raises Refused if what was proved has changed since, or they are gone."""
    store_players.lock(connection, proved.player.id)
    query = select(passwords.c.password, passwords.c.recovery)
    if connection.execute(query.where(passwords.c.player_id == proved.player.id)).first() != proved[1:]:
        raise Refused("wrong_password")
    if proved.player.role == "banned":
        raise Refused("banned")


def replace(connection: Connection, player_id: str, **hashes: str) -> None:
    """Of the `password`, the `recovery` code, or both."""
    connection.execute(update(passwords).where(passwords.c.player_id == player_id).values(hashes))
