"""What an administrator does to a player or a tournament. Each function logs its act, and raises Refused."""

from collections.abc import Collection
from typing import Literal

from sqlalchemy import Connection, select, update

from five_towers.server.match.names import clean_name
from five_towers.server.match.refusals import Refused
from five_towers.server.match.usernames import check_unreserved, clean_username
from five_towers.server.store import accounts, admin_log, passwords, tokens, tournaments
from five_towers.server.store.accounts import Player
from five_towers.server.store.tables import players
from five_towers.server.store.tables import tournaments as tournament_rows

Standing = Literal["player", "muted", "banned"]


def any_admin(connection: Connection) -> bool:
    return bool(connection.scalar(select(players.c.id).where(players.c.role == "admin").limit(1)))


def set_admin(connection: Connection, player: Player, admin: bool) -> None:
    """From the command line."""
    if admin != (player.role == "admin"):
        role = {"role": "admin" if admin else "player", "muted": 0, "shut_out": 0}
        if player.role == "banned":
            tournaments.wake_those_of(connection, player.id)
        connection.execute(update(players).where(players.c.id == player.id).values(role))
        admin_log.add(connection, None, "grant" if admin else "revoke", player.id)


def rename(
    connection: Connection, admin_id: str, player_id: str, typed: str, reserved: Collection[str]
) -> None:
    """Raises BadName too."""
    player = subject(connection, player_id, admins_too=player_id == admin_id)
    name = clean_name(typed) if player.kind == "guest" else clean_username(typed)
    if name != player.name:
        if player.kind != "guest":
            check_unreserved(name, reserved)
        (accounts.rename if player.kind == "guest" else passwords.set_username)(connection, player_id, name)
        admin_log.add_rename(connection, admin_id, player_id, player.name, name)


def set_standing(
    connection: Connection, admin_id: str, player_id: str, role: Standing, seen: Standing | None
) -> bool:
    """Returns whether a ban began or ended. A mute from before a ban is still there after it.

    `seen` is the role that the administrator means to change, so that a late press cannot undo another act.
    """
    was = subject(connection, player_id).role
    if role == was:
        return False
    if seen and seen != was:
        raise Refused("role_has_changed")
    theirs = players.c.id == player_id
    was_muted = was == "muted" or bool(connection.scalar(select(players.c.muted).where(theirs)))
    if was == "banned" and was_muted:
        role = "muted"
    muted_too = int(role == "banned" and was_muted)
    connection.execute(update(players).where(theirs).values(role=role, muted=muted_too))
    if ban_changed := "banned" in (role, was):
        admin_log.add(connection, admin_id, "ban" if role == "banned" else "unban", player_id)
    if role != "banned" and was_muted != (role == "muted"):
        admin_log.add(connection, admin_id, "unmute" if was_muted else "mute", player_id)
    return ban_changed


def reset_password(connection: Connection, admin_id: str | None, player_id: str, recovery: str) -> Player:
    """No password works until the new recovery code has set one."""
    player = subject(connection, player_id, admins_too=admin_id is None)
    if player.kind == "guest":
        raise Refused("guest_has_no_password")
    passwords.replace(connection, player_id, password="", recovery=recovery)
    tokens.revoke(connection, player_id)
    admin_log.add(connection, admin_id, "reset_password", player_id)
    return player


def rename_tournament(connection: Connection, admin_id: str, tournament_id: str, name: str) -> None:
    """One that is over too. Its version moves, so that no node keeps the old name."""
    rows = tournament_rows.c
    renaming = update(tournament_rows).where(rows.id == tournament_id, rows.name != name)
    if connection.execute(renaming.values(name=name, version=rows.version + 1)).rowcount:
        admin_log.add(connection, admin_id, "rename_tournament", tournament_id=tournament_id)


def subject(connection: Connection, player_id: str, admins_too: bool = False) -> Player:
    """Locks the player whom an act is about."""
    accounts.lock(connection, player_id)
    if not (player := accounts.by_id(connection, player_id)):
        raise Refused("player_is_gone")
    if player.role == "admin" and not admins_too:
        raise Refused("player_is_admin")
    return player
