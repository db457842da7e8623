"""Every reason for which the rules refuse an action: a code, its facts, and its sentence in English."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from five_towers.rules.errors import IllegalAction
from five_towers.rules.stones import NAMES


class Plural(NamedTuple):
    """A sentence with two forms, chosen by the number in one of its facts."""

    fact: str
    one: str
    many: str


# Codes are public, and so is each {fact}. A {stone} is a letter among the facts and a name in the sentence.
SENTENCES: dict[str, str | Plural] = {
    "game_over": "the game is over",
    "turn_over": "the turn is over",
    # The wrong kind of action
    "turn_expected": "a turn starts by placing a stone or skipping",
    "farmer_expected": "your Farmer lets you place one more stone, or you can stop",
    "warrior_expected": "first choose your Warrior's targets, or stop",
    "seer_expected": "first let your Seer look into the bag, or stop",
    "keep_expected": "you must keep one of the stones that your Seer pulled",
    "merchant_expected": "your Merchant must trade hands with an opponent",
    "assassin_expected": "first choose your Assassin's target, or stop",
    "alchemist_expected": "your Alchemist can swap a stone, or you can stop",
    # Draws
    "turn_before_draw": "no stone is due from the bag: a turn starts by placing a stone or skipping",
    "farmer_before_draw": (
        "no stone is due from the bag: your Farmer lets you place one more stone, or you can stop"
    ),
    "warrior_before_draw": "no stone is due from the bag: first choose your Warrior's targets, or stop",
    "seer_before_draw": "no stone is due from the bag: first let your Seer look into the bag, or stop",
    "keep_before_draw": "no stone is due from the bag: you must keep one of the stones that your Seer pulled",
    "merchant_before_draw": "no stone is due from the bag: your Merchant must trade hands with an opponent",
    "assassin_before_draw": "no stone is due from the bag: first choose your Assassin's target, or stop",
    "alchemist_before_draw": "no stone is due from the bag: your Alchemist can swap a stone, or you can stop",
    "draw_expected": Plural(
        "owed",
        "seat {seat} must first take {owed} more stone from the bag",
        "seat {seat} must first take {owed} more stones from the bag",
    ),
    "draw_not_named": "the stone that was drawn must be named",
    "not_in_bag": "there is no {stone} left in the bag",
    # The hand
    "not_in_hand": "you have no {stone} in your hand",
    "not_yet_in_hand": "stones taken from the board join your hand only after the last swap",
    "not_pulled": "your Seer pulled no {stone}",
    "trade_with_self": "you cannot trade with yourself",
    # Placing
    "center_closed": "the center opens only when you own a full tower of five stones",
    "base_first": "tower {tower} is empty, so it starts at its base, {space}",
    "space_taken": "there is already a stone on {space}",
    "gap_first": "fill the gap at {space} before building on tower {tower}",
    "not_next_space": "the next free space on tower {tower} is {space}",
    "opponents_tower": Plural(
        "opponents", "tower {tower} belongs to your opponent", "tower {tower} belongs to an opponent"
    ),
    "capture_elsewhere": Plural(
        "opponents",
        "tower {tower} belongs to your opponent: to capture it, leave one gap and place on {space}",
        "tower {tower} belongs to an opponent: to capture it, leave one gap and place on {space}",
    ),
    "capture_unsupported": Plural(
        "opponents",
        "tower {tower} belongs to your opponent, and you have no neighbouring tower "
        "that is two stones taller and has no gap",
        "tower {tower} belongs to an opponent, and you have no neighbouring tower "
        "that is two stones taller and has no gap",
    ),
    "reclaim_wrong_stone": "only a Warrior or an Assassin can reclaim a tower",
    "reclaim_unsupported": (
        "to reclaim tower {tower}, you need a neighbouring tower with a stone on ring {ring}"
    ),
    # Destroying
    "too_many_targets": "an Assassin destroys only one stone",
    "target_center": "there is no stone on the center",
    "target_empty": "there is no stone on {space}",
    "target_not_adjacent": "{space} is not next to your Warrior on {warrior}",
    # Swapping
    "swap_center": "the Alchemist can never swap into the center",
    "swap_empty": "there is no stone on {space} to swap with",
    "swap_self": "the Alchemist cannot swap itself",
    "swap_repeated": "{space} has already been swapped this turn",
}


class Refusal(NamedTuple):
    code: str
    facts: Mapping[str, Any]

    def __str__(self) -> str:
        sentence, facts = SENTENCES[self.code], dict(self.facts)
        if isinstance(sentence, Plural):
            sentence = sentence.one if facts[sentence.fact] == 1 else sentence.many
        if "stone" in facts:
            facts["stone"] = NAMES[facts["stone"]]
        return sentence.format_map(facts)

    def error(self) -> IllegalAction:
        return IllegalAction(str(self), code=self.code, facts=self.facts)


def refused(code: str, **facts: str | int) -> Refusal:
    return Refusal(code, facts)
