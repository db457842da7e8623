"""Who may come in: anyone, no new players, or only those who have opened the invitation."""

import hmac
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from five_towers.match.refusals import Refused
from five_towers.server.player import AccessMode, Device, Player, hashed
from five_towers.server.store import players as store_players
from five_towers.server.store.tables import installation, players


class State(NamedTuple):
    mode: AccessMode
    invitation: str | None
    """The hash of its secret."""


def state(connection: Connection) -> State:
    return State(*connection.execute(select(installation.c.door, installation.c.invitation)).one())


def new_guest(
    connection: Connection, name: str, device: Device, secret: str | None = None
) -> tuple[Player, str]:
    """Raises Refused."""
    if state(connection).mode == "closed":
        raise Refused("server_closed")
    _check_invited(connection, secret)
    return store_players.create(connection, name, device)


def admit(connection: Connection, player_id: str, secret: str) -> None:
    """Raises Refused."""
    _check_invited(connection, secret)
    _let_in(connection, player_id)


def stay_in(connection: Connection, old_id: str, new_id: str) -> None:
    """A device that has been let in stays in when it signs in as another player."""
    old = store_players.by_id(connection, old_id)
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
