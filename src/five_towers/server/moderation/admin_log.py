"""What administrators have done. An act is logged with it or before it, never after."""

import secrets
from typing import Any

from sqlalchemy import Connection, RowMapping, func, insert, select

from five_towers.server.moderation.model import Act
from five_towers.server.store.tables import admin_log, players, renames, tournaments
from five_towers.server.store.uptime import wall_time


def add(
    connection: Connection,
    admin_id: str | None,
    act: Act,
    player_id: str | None = None,
    game_id: str | None = None,
    tournament_id: str | None = None,
) -> str:
    """With no administrator, it was done from the command line."""
    at = max(wall_time(), (connection.scalar(select(func.max(admin_log.c.at))) or 0) + 1)
    row = {"id": secrets.token_hex(12), "at": at, "act": act, "admin_id": admin_id}
    about = {"player_id": player_id, "game_id": game_id, "tournament_id": tournament_id}
    connection.execute(insert(admin_log), row | about)
    return str(row["id"])


def add_rename(connection: Connection, admin_id: str, player_id: str, old: str, new: str) -> None:
    """The names have a table of their own, which is erased with the player."""
    log_id = add(connection, admin_id, "rename", player_id)
    connection.execute(insert(renames).values(log_id=log_id, player_id=player_id, old_name=old, new_name=new))


def latest(connection: Connection, before: int | None, limit: int) -> list[RowMapping]:
    admin, player = players.alias(), players.alias()
    named: list[Any] = [admin.c.name.label("admin"), player.c.name, player.c.kind]
    named.append(tournaments.c.name.label("tournament"))
    query = (
        select(admin_log, *named, renames.c.old_name, renames.c.new_name)
        .select_from(admin_log)
        .outerjoin(admin, admin.c.id == admin_log.c.admin_id)
        .outerjoin(player, player.c.id == admin_log.c.player_id)
        .outerjoin(renames, renames.c.log_id == admin_log.c.id)
        .outerjoin(tournaments, tournaments.c.id == admin_log.c.tournament_id)
        .where(admin_log.c.at < (before or 2**62))
    )
    return list(connection.execute(query.order_by(admin_log.c.at.desc()).limit(limit)).mappings())
