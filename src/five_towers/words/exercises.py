"""The titles of lessons and puzzles, and what is said of an attempt."""

from collections.abc import Mapping
from typing import Any

from five_towers.learning.lessons import Lesson
from five_towers.learning.puzzles import Puzzle
from five_towers.rules.stones import NAMES
from five_towers.words.language import _, ngettext


def title(exercise: Lesson | Puzzle) -> str:
    if isinstance(exercise, Lesson):
        return _(exercise.title)
    return _("Win this turn") if exercise.goal == "win" else _("Stop the threat")


def sentence(code: str, facts: Mapping[str, Any]) -> str:
    """For the `code` and `facts` of a Judgement."""
    match code:
        case "lesson":
            return _(facts["text"])
        case "find_the_win":
            return _("There is a win on the board. Find it.")
        case "stop_the_threat":
            return _("Make sure they cannot win next turn, whatever they hold.")
        case "won":
            return _("That wins.")
        case "win_missed":
            return _("That ends your turn, and the win is gone.")
        case "threat_stopped":
            return _("Whatever they hold, they cannot win next turn.")
        case "threat_remains":
            return _threat(**facts)
    raise KeyError(code)


def _threat(farmers: int, stone: str, others: int) -> str:
    """They need this many Farmers, then this stone if one is named, and this many of any kind."""
    if not stone:
        if not farmers:
            return _("They could still win with any stone.")
        return ngettext(
            "They could still win with a Farmer and any stone.",
            "They could still win with {count} Farmers and any stone.",
            farmers,
        )
    name = _(NAMES[stone])
    if not farmers:
        if not others:
            return _("They could still win with the {stone}.", stone=name)
        return ngettext(
            "They could still win with the {stone} and any stone.",
            "They could still win with the {stone} and {count} other stones.",
            others,
            stone=name,
        )
    if not others:
        return ngettext(
            "They could still win with a Farmer and the {stone}.",
            "They could still win with {count} Farmers and the {stone}.",
            farmers,
            stone=name,
        )
    if others == 1:
        return ngettext(
            "They could still win with a Farmer, the {stone} and any stone.",
            "They could still win with {count} Farmers, the {stone} and any stone.",
            farmers,
            stone=name,
        )
    return ngettext(
        "They could still win with a Farmer, the {stone} and {others} other stones.",
        "They could still win with {count} Farmers, the {stone} and {others} other stones.",
        farmers,
        stone=name,
        others=others,
    )
