"""The titles of lessons and puzzles, and what is said of an attempt."""

from collections.abc import Mapping
from typing import Any

from five_towers.learning.hands import HandPuzzle
from five_towers.learning.lessons import Lesson
from five_towers.learning.misses import Refutation
from five_towers.learning.puzzles import Puzzle
from five_towers.rules.actions import Action, Kind
from five_towers.rules.board import CENTER
from five_towers.rules.outcome import Termination
from five_towers.rules.stones import NAMES, kinds_in
from five_towers.words.language import _, listed, ngettext


def title(exercise: Lesson | Puzzle | HandPuzzle) -> str:
    return _(exercise.title) if isinstance(exercise, Lesson) else theme_title(exercise.goal)


def theme_title(theme: str) -> str:
    return {
        "win": _("Win this turn"),
        "stop": _("Stop the threat"),
        "hand": _("Read their hand"),
        "chain": _("Stop a Farmer chain"),
        "guard": _("Guard against the Alchemist"),
        "farmer": _("Farmer chains"),
        "warrior": _("Warrior strikes"),
        "merchant": _("Merchant trades"),
        "assassin": _("Assassin strikes"),
        "alchemist": _("Alchemist swaps"),
        "blunder": _("Find a better turn"),
    }[theme]


def sentence(code: str, facts: Mapping[str, Any]) -> str:
    """For the `code` and `facts` of a Judgement."""
    match code:
        case "lesson":
            text = facts["text"]  # Older versions of Babel would take the key for a message.
            return _(text)
        case "find_the_win":
            return _("There is a win on the board. Find it.")
        case "stop_the_threat":
            return _("Make sure they cannot win next turn, whatever they hold.")
        case "won":
            return _("That wins.")
        case "win_missed":
            return _near_miss(**facts)
        case "threat_stopped":
            return _("Whatever they hold, they cannot win next turn.")
        case "threat_remains":
            return _threat(**facts)
        case "mend_the_blunder":
            return _("Your game went wrong here. Find a better way to play this turn.")
        case "good_enough":
            return _("A review would find no fault with that.")
        case "best_turn":
            return _("That is the best turn that the review found.")
        case "gives_up":
            return _(
                "That gives up {points} points of win chance. The board shows what could follow.", **facts
            )
        case "read_the_hand":
            return _("Watch these turns. Then name every stone that they must still hold.")
        case "hand_read":
            return " ".join(_clue(*clue) for clue in facts["clues"])
        case "hand_short":
            return ngettext(
                "Nothing there is wrong, but you can be sure of one more stone.",
                "Nothing there is wrong, but you can be sure of {count} more stones.",
                len(facts["stones"]),
            )
        case "hand_unsure":
            named, hand = _stones(facts["stones"]), _stones(facts["hand"])
            unsure = _("They need not hold {named}. This fits all you saw: {hand}.", named=named, hand=hand)
            spent = (c for c in facts["clues"] if c.how == "spent" and set(c.stones) & set(facts["stones"]))
            return " ".join([unsure, *(_clue(*clue) for clue in spent)])
    raise KeyError(code)


def refutation_in_words(refutation: Refutation) -> str:
    hand = _stones(refutation.hand)
    placed = [_space(action.spaces[0]) for action in refutation.line if action.kind is Kind.PLACE]
    if swapped := [action.spaces[0] for action in refutation.line if action.kind is Kind.SWAP]:
        return _(
            "With {hand}, they place on {placed}, swap for {swapped}, and own all five bases.",
            hand=hand,
            placed=listed(placed),
            swapped=listed(swapped),
        )
    return _("With {hand}, they place on {placed}, and win.", hand=hand, placed=listed(placed))


def _space(space: str) -> str:
    return _("the center") if space == CENTER else space


def _stones(stones: str) -> str:
    counted = {
        "F": lambda count: ngettext("a Farmer", "{count} Farmers", count),
        "W": lambda count: ngettext("a Warrior", "{count} Warriors", count),
        "S": lambda count: ngettext("a Seer", "{count} Seers", count),
        "M": lambda count: ngettext("a Merchant", "{count} Merchants", count),
        "A": lambda count: ngettext("an Assassin", "{count} Assassins", count),
        "L": lambda count: ngettext("the Alchemist", "{count} Alchemists", count),
    }
    return listed([counted[kind](stones.count(kind)) for kind in kinds_in(stones)])


def _clue(turn: int, how: str, stones: str) -> str:
    facts = {"turn": turn, "stones": _stones(stones)}
    match how:
        case "kept":
            return _("Turn {turn}: they kept {stones}.", **facts)
        case "traded":
            return _("Turn {turn}: a trade gave them {stones}.", **facts)
        case "took":
            return _("Turn {turn}: they took {stones}.", **facts)
    return _("Turn {turn}: they used {stones}.", **facts)


def _near_miss(right: int, action: Action, why: str, by: str, short: int) -> str:
    facts = {
        "stone": _(NAMES.get(action.stone, "")),
        "space": _space(action.spaces[0]) if action.spaces else "",
    }
    lost = {
        "skipped": _("Skipping gave the win up."),
        "stopped": _("The win was still there when you stopped."),
        "wrong_space": _("The {stone} was right, but not on {space}.", **facts),
        "not_a_farmer": _("The {stone} came too soon: only a Farmer lets you place again.", **facts),
        "wrong_stone": _("No win goes on from the {stone}.", **facts),
        "wrong_swap": _("The swap on {space} cost a stone and took no base.", **facts),
        "wrong_target": _("Destroying {space} did not win the last base.", **facts),
    }[why]
    if by == Termination.CENTER:
        near = ngettext(
            "You ended one stone short of the center.", "You ended {count} stones short of the center.", short
        )
    else:
        near = ngettext(
            "You ended one base short of all five.", "You ended {count} bases short of all five.", short
        )
    began = ngettext("Your first move was right.", "Your first {count} moves were right.", right)
    return " ".join([began, lost, near][not right :])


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
