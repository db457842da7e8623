"""How a game ends."""

from enum import StrEnum
from typing import NamedTuple


class Termination(StrEnum):
    CENTER = "center"
    CONTROL = "control"
    STALEMATE = "stalemate"
    TURN_LIMIT = "turn-limit"
    # The rest happen off the board, so a State never has them.
    RESIGNATION = "resignation"
    TIMEOUT = "timeout"
    ABANDONMENT = "abandonment"
    AGREEMENT = "agreement"
    ABORTED = "aborted"


class Outcome(NamedTuple):
    winner: int | None
    reason: Termination
