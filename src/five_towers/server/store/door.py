"""Who may come in: anyone, no new players, or only those who have opened the invitation."""

import hmac
import secrets
from typing import Literal, NamedTuple

from sqlalchemy import Connection, select, update

from five_towers.server.match.refusals import Refused
from five_towers.server.store import accounts, admin_log
from five_towers.server.store.accounts import Player
from five_towers.server.store.admin_log import Act
from five_towers.server.store.tables import installation, players
from five_towers.server.store.tokens import Device, hashed

Mode = Literal["open", "closed", "invited"]
_ACTS: dict[Mode, Act] = {"open": "open", "closed": "close", "invited": "invite_only"}


class State(NamedTuple):
    mode: Mode
    invitation: str | None
    """The hash of its secret."""


def state(connection: Connection) -> State:
    return State(*connection.execute(select(installation.c.door, installation.c.invitation)).one())


def set_mode(connection: Connection, admin_id: str, mode: Mode, shut_out: bool) -> None:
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


def new_guest(
    connection: Connection, name: str, device: Device, secret: str | None = None
) -> tuple[Player, str]:
    """Raises Refused."""
    if state(connection).mode == "closed":
        raise Refused("server_closed")
    _check_invited(connection, secret)
    return accounts.create(connection, name, device)


def admit(connection: Connection, player_id: str, secret: str) -> None:
    """Raises Refused."""
    _check_invited(connection, secret)
    _let_in(connection, player_id)


def stay_in(connection: Connection, old_id: str, new_id: str) -> None:
    """A device that has been let in stays in when it signs in as another player."""
    old = accounts.by_id(connection, old_id)
    if old and not old.shut_out and old.role != "banned":
        _let_in(connection, new_id)


def _let_in(connection: Connection, player_id: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(shut_out=0))


def _check_invited(connection: Connection, secret: str | None) -> None:
    mode, invitation = state(connection)
    if mode == "invited" and secret is None:
        raise Refused("needs_invitation")
    if mode == "invited" and not hmac.compare_digest(invitation or "", hashed(secret or "")):
        raise Refused("invitation_replaced")
