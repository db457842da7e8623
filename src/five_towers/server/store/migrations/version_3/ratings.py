"""What each rated game counted as, and what the other results would have been worth."""

from math import sqrt

from alembic import op
from sqlalchemy import Column, Double, Text, text

_SCORES = {"won": 1, "drawn": 0.5, "lost": 0}
_IN_TOURNAMENTS = """
    SELECT own.game_id, own.seat, own.number, own.result, own.change,
        own.value - own.change - coalesce(other.value - other.change, 1400)
    FROM rating_changes own
    JOIN games ON games.id = own.game_id AND games.tournament IS NOT NULL
    LEFT JOIN rating_changes other ON other.game_id = own.game_id AND other.seat != own.seat
"""
_SET = """
    UPDATE rating_changes SET if_won = :won, if_drawn = :drawn, if_lost = :lost
    WHERE game_id = :game_id AND seat = :seat
"""


def upgrade() -> None:
    op.add_column("rating_changes", Column("result", Text, nullable=False, server_default="void"))
    for result in _SCORES:
        op.add_column("rating_changes", Column(f"if_{result}", Double, nullable=False, server_default="0"))
    op.execute("""
        UPDATE rating_changes SET if_won = change, if_drawn = change, if_lost = change, result = coalesce((
            SELECT result FROM seats
            WHERE seats.game_id = rating_changes.game_id AND seats.seat = rating_changes.seat
        ), 'void')
    """)
    connection = op.get_bind()
    # Only a tournament's game can be corrected.
    for game_id, seat, *counted in connection.execute(text(_IN_TOURNAMENTS)).all():
        connection.execute(text(_SET), {"game_id": game_id, "seat": seat} | _stakes(*counted))


def _stakes(number: int, result: str, change: int, lead: int) -> dict[str, float]:
    """Version 2 kept no deviations, so both players' are taken as the usual one before game `number`."""
    variance = max(45**2, 1 / (1 / 200**2 + (number - 1) / 600**2))
    swing = variance / sqrt(174**2 + 2 * variance)
    expected = 1 / (1 + 10 ** (-lead / 400))
    if result in ("won", "lost") and abs(_SCORES[result] - expected) > 0.2:
        swing = change / (_SCORES[result] - expected)
    return {name: change if name == result else swing * (score - expected) for name, score in _SCORES.items()}
