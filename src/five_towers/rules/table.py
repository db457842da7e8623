"""The public half of a game: all that someone standing at the table can see (rules 2.3).

The flow of play follows from public facts alone, so a State is a Table plus every hand, and a
View is a Table plus one hand.
"""

from enum import StrEnum
from typing import NamedTuple

from five_towers.rules import board
from five_towers.rules.board import Towers
from five_towers.rules.outcome import Outcome
from five_towers.rules.stones import TOTAL, all_but
from five_towers.rules.variants import Rules

DEALT = 3
LAST_TURN = 200


class Phase(StrEnum):
    """What the game is waiting for."""

    DEAL = "deal"  # chance
    TURN = "turn"  # a placement or a skip
    FARMER = "farmer"  # one more placement
    WARRIOR = "warrior"
    SEER = "seer"  # whether to look
    PULL = "pull"  # chance, face up
    KEEP = "keep"
    MERCHANT = "merchant"
    ASSASSIN = "assassin"
    ALCHEMIST = "alchemist"
    DRAW = "draw"  # chance
    OVER = "over"


CHANCE_PHASES = frozenset((Phase.DEAL, Phase.PULL, Phase.DRAW))


class Table(NamedTuple):
    rules: Rules
    towers: Towers
    hand_sizes: tuple[int, ...]
    bag_size: int
    seat: int = 1
    """Whose turn it is, or who is being dealt to."""
    turn: int = 1
    skips: int = 0
    """Skips in succession that were made with the bag already empty."""
    phase: Phase = Phase.TURN
    space: str = ""
    """Where the stone whose effect is being resolved was placed."""
    owed: int = 0
    """Stones that chance has yet to take from the bag."""
    held: str = ""
    """Stones lying face up: the Seer's pull, or what the Alchemist has taken so far."""
    swapped: tuple[str, ...] = ()
    center: str = ""
    outcome: Outcome | None = None

    @classmethod
    def before_deal(cls, rules: Rules) -> "Table":
        return cls(rules, board.EMPTY, (0,) * rules.players, TOTAL, phase=Phase.DEAL, owed=DEALT)

    @property
    def to_act(self) -> int | None:
        return None if self.outcome or self.phase in CHANCE_PHASES else self.seat

    def face_up(self) -> str:
        return board.stones_on(self.towers) + self.held + self.center

    def face_down(self) -> str:
        """The stones that are in a hand or in the bag."""
        return all_but(self.face_up())

    def swappable(self) -> list[str]:
        """The spaces still open to the Alchemist (rules 4.6 and 7.3), whatever is in the hand."""
        if len(self.swapped) == self.rules.swaps:
            return []
        return [at for at in board.occupied(self.towers) if at != self.space and at not in self.swapped]
