"""All the mined puzzles by id: a turn puzzle's is its number, and a hand puzzle's is `h` and its number."""

from functools import cache
from typing import Literal

from five_towers.learning.hands import HandPuzzle, hand_puzzles
from five_towers.learning.puzzles import Puzzle, puzzles

Theme = Literal[
    "win", "stop", "hand", "chain", "guard", "farmer", "warrior", "merchant", "assassin", "alchemist"
]
THEME_OF_IDEA: dict[str, Theme] = {
    "take_win": "win",
    "break_tower": "warrior",
    "guard_base": "guard",
    "trade_hands": "merchant",
    "keep_merchant": "merchant",
    "keep_alchemist": "alchemist",
    "save_attack": "assassin",
    "save_farmers": "chain",
    "chain_farmers": "farmer",
    "build_tall": "win",
    "use_seer": "hand",
    "skip_to_draw": "win",
}
"""For each idea of a review, the puzzles that are nearest to it."""


@cache
def collection() -> dict[str, Puzzle | HandPuzzle]:
    found: dict[str, Puzzle | HandPuzzle] = {str(n): puzzle for n, puzzle in enumerate(puzzles(), 1)}
    return found | {f"h{n}": puzzle for n, puzzle in enumerate(hand_puzzles(), 1)}


@cache
def ratings_in(theme: Theme | None) -> dict[str, int]:
    """Of the puzzles with this theme, or of all. The result is shared, so do not change it."""
    return {key: puzzle.rating for key, puzzle in collection().items() if not theme or theme in puzzle.themes}
