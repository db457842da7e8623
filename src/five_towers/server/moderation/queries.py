"""What an administrator does to a player or a tournament. Each function logs its act, and raises Refused."""

import secrets
from collections.abc import Collection

from sqlalchemy import Connection, select, update

from five_towers.match.names import clean_name
from five_towers.match.refusals import Refused
from five_towers.server.accounts import queries as account_queries
from five_towers.server.moderation import admin_log
from five_towers.server.moderation.model import Act
from five_towers.server.player import AccessMode, Player, Standing, hashed
from five_towers.server.store import players as store_players
from five_towers.server.store import tokens
from five_towers.server.store.tables import installation, players
from five_towers.server.store.tables import tournaments as tournament_rows
from five_towers.server.tournaments import queries as tournament_queries
from five_towers.server.usernames import check_unreserved, clean_username


def any_admin(connection: Connection) -> bool:
    return bool(connection.scalar(select(players.c.id).where(players.c.role == "admin").limit(1)))


def set_admin(connection: Connection, player: Player, admin: bool) -> None:
    """From the command line."""
    if admin != (player.role == "admin"):
        role = {"role": "admin" if admin else "player", "muted": 0, "shut_out": 0}
        if player.role == "banned":
            tournament_queries.wake_those_of(connection, player.id)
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
        (store_players.rename if player.kind == "guest" else account_queries.set_username)(
            connection, player_id, name
        )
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
    account_queries.replace(connection, player_id, password="", recovery=recovery)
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
    store_players.lock(connection, player_id)
    if not (player := store_players.by_id(connection, player_id)):
        raise Refused("player_is_gone")
    if player.role == "admin" and not admins_too:
        raise Refused("player_is_admin")
    return player


_ACTS: dict[AccessMode, Act] = {"open": "open", "closed": "close", "invited": "invite_only"}


def set_mode(connection: Connection, admin_id: str, mode: AccessMode, shut_out: bool) -> None:
    """With `shut_out`, those who are players already need the invitation too."""
    if connection.execute(update(installation).where(installation.c.door != mode).values(door=mode)).rowcount:
        admin_log.add(connection, admin_id, _ACTS[mode])
    if mode != "invited":
        connection.execute(update(players).where(players.c.shut_out == 1).values(shut_out=0))
    elif shut_out:
        connection.execute(update(players).where(players.c.role != "admin").values(shut_out=1))
        admin_log.add(connection, admin_id, "shut_out")


def new_invitation(connection: Connection, admin_id: str) -> str:
    secret = secrets.token_urlsafe(16)
    connection.execute(update(installation).values(invitation=hashed(secret)))
    admin_log.add(connection, admin_id, "new_invitation")
    return secret
