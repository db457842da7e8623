"""Where each device's notifications go. A subscription belongs to one token, and goes with it."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, insert, select, update

from five_towers.match.refusals import Refused
from five_towers.server.push.model import Subscription
from five_towers.server.store.tables import push_keys, push_subscriptions, pushes, seats, tokens
from five_towers.server.store.tokens import forget_devices


class Keys(NamedTuple):
    public: str
    private: str


_rows = push_subscriptions.c
_SIGNED_IN = (tokens.c.hash == _rows.token_hash) & (tokens.c.player_id == _rows.player_id)
_SEATED = (
    select(seats.c.game_id, seats.c.seat, _rows.token_hash)
    .join(push_subscriptions, _rows.player_id == seats.c.player_id)
    .where(seats.c.game_id.in_(bindparam("ids", expanding=True)), _rows.expired == 0)
)


def keys(connection: Connection) -> Keys:
    return Keys(*connection.execute(select(push_keys.c.public, push_keys.c.private)).one())


def find(connection: Connection, token_hashes: Sequence[str]) -> dict[str, Subscription]:
    """Those whose device is still signed in."""
    query = select(*(_rows[name] for name in Subscription._fields)).join(tokens, _SIGNED_IN)
    rows = connection.execute(query.where(_rows.token_hash.in_(token_hashes), _rows.expired == 0))
    return {row.token_hash: Subscription(*row) for row in rows}


def seated(connection: Connection, game_ids: Sequence[str]) -> list[tuple[str, int, str]]:
    """The game, the seat and the token's hash, for each subscribed device of these games' players."""
    return [(*row,) for row in connection.execute(_SEATED, {"ids": game_ids}).all()]


def keep(connection: Connection, subscription: Subscription) -> None:
    """It replaces this token's, and any that the same browser made under another token. Raises Refused."""
    token_hash = subscription.token_hash
    if not connection.scalar(select(tokens.c.hash).where(tokens.c.hash == token_hash).with_for_update()):
        raise Refused("unknown_token")
    same_browser = (_rows.auth == subscription.auth) & (_rows.endpoint == subscription.endpoint)
    if connection.scalar(select(exists().where(same_browser, _rows.expired == 1))):
        raise Refused("push_expired")
    earlier = select(_rows.token_hash).where(same_browser, _rows.token_hash != token_hash)
    forget_devices(connection, list(connection.scalars(earlier)))
    connection.execute(delete(push_subscriptions).where(_rows.token_hash == token_hash))
    connection.execute(insert(push_subscriptions), subscription._asdict())


def expire(connection: Connection, subscription: Subscription) -> None:
    """Unless the device has made another meanwhile. It is remembered, since its browser may not know."""
    same = (_rows.token_hash == subscription.token_hash) & (_rows.endpoint == subscription.endpoint)
    if connection.execute(update(push_subscriptions).where(same).values(expired=1)).rowcount:
        connection.execute(delete(pushes).where(pushes.c.token_hash == subscription.token_hash))
