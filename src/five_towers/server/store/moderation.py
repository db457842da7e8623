"""What an administrator does to a player. Each function logs its act, and raises Refused."""

from typing import Literal

from sqlalchemy import Connection, select, update

from five_towers.server.match.names import clean_name
from five_towers.server.match.refusals import Refused
from five_towers.server.match.usernames import clean_username
from five_towers.server.store import accounts, admin_log, passwords, tokens
from five_towers.server.store.accounts import Player
from five_towers.server.store.admin_log import Act
from five_towers.server.store.tables import players

Standing = Literal["player", "muted", "banned"]


def any_admin(connection: Connection) -> bool:
    return bool(connection.scalar(select(players.c.id).where(players.c.role == "admin").limit(1)))


def set_admin(connection: Connection, player: Player, admin: bool) -> None:
    """From the command line."""
    if admin != (player.role == "admin"):
        role = {"role": "admin" if admin else "player", "shut_out": 0}
        connection.execute(update(players).where(players.c.id == player.id).values(role))
        admin_log.add(connection, None, "grant" if admin else "revoke", player.id)


def rename(connection: Connection, admin_id: str, player_id: str, typed: str) -> None:
    """Raises BadName too."""
    player = _subject(connection, player_id, admins_too=player_id == admin_id)
    name = clean_name(typed) if player.kind == "guest" else clean_username(typed)
    if name != player.name:
        (accounts.rename if player.kind == "guest" else passwords.set_username)(connection, player_id, name)
        admin_log.add_rename(connection, admin_id, player_id, player.name, name)


def set_standing(connection: Connection, admin_id: str, player_id: str, role: Standing) -> None:
    was = _subject(connection, player_id).role
    acts: dict[str, Act] = {
        "muted": "mute",
        "banned": "ban",
        "player": "unban" if was == "banned" else "unmute",
    }
    if role != was:
        connection.execute(update(players).where(players.c.id == player_id).values(role=role))
        admin_log.add(connection, admin_id, acts[role], player_id)


def reset_password(connection: Connection, admin_id: str | None, player_id: str, recovery: str) -> Player:
    """No password works until the new recovery code has set one."""
    player = _subject(connection, player_id, admins_too=admin_id is None)
    if player.kind == "guest":
        raise Refused("guest_has_no_password")
    passwords.replace(connection, player_id, password="", recovery=recovery)
    tokens.revoke(connection, player_id)
    admin_log.add(connection, admin_id, "reset_password", player_id)
    return player


def _subject(connection: Connection, player_id: str, admins_too: bool = False) -> Player:
    accounts.lock(connection, player_id)
    if not (player := accounts.by_id(connection, player_id)):
        raise Refused("player_is_gone")
    if player.role == "admin" and not admins_too:
        raise Refused("player_is_admin")
    return player
