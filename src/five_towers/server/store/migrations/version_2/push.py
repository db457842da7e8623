"""Web push: this server's keys, each device's subscription, and what has yet to be sent."""

from base64 import urlsafe_b64encode

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text


def upgrade() -> None:
    keys = op.create_table(
        "push_keys", Column("public", Text, primary_key=True), Column("private", Text, nullable=False)
    )
    op.bulk_insert(keys, [_new_keys()])
    texts = ("player_id", "endpoint", "p256dh", "auth", "language", "site")
    op.create_table(
        "push_subscriptions",
        Column("token_hash", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in texts),
    )
    op.create_index("push_subscriptions_by_player", "push_subscriptions", ["player_id"])
    op.create_index("push_subscriptions_by_auth", "push_subscriptions", ["auth"])
    op.create_table(
        "pushes",
        Column("token_hash", Text, primary_key=True),
        Column("game_id", Text, primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("failures", Integer, nullable=False),
        Column("due_at", BigInteger, nullable=False),
    )
    op.create_index("pushes_by_due", "pushes", ["due_at"])


def _new_keys() -> dict[str, str]:
    # Every start reads this module, and only the first needs these.
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.generate_private_key(ec.SECP256R1())
    raw = {
        "public": key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint),
        "private": key.private_numbers().private_value.to_bytes(32),
    }
    return {name: urlsafe_b64encode(value).decode().rstrip("=") for name, value in raw.items()}
