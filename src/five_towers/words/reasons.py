"""Why a turn is good: a sentence for each fact that analysis/reasons.py finds."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal

from five_towers.words.language import _, listed, ngettext
from five_towers.words.reasons_of_others import FOR_AN_ONLOOKER, FOR_THE_OPPONENT

Reader = Literal["mover", "opponent", "onlooker"]
"""Who is called "you": the one who moves, their only opponent, or nobody."""

_SENTENCES: dict[str, Callable[..., str]] = {
    # The end of the game
    "wins_by_center": lambda: _("It wins now, by reaching the center."),
    "wins_by_control": lambda: _("It wins now, by taking all five bases."),
    "loses_by_control": lambda: _("It gives them all five bases."),
    "ends_in_draw": lambda: _("It ends the game in a draw."),
    # Their towers
    "takes_tallest": lambda tower: _("It takes their tallest tower, {tower}.", tower=tower),
    "takes": lambda towers: ngettext(
        "It takes their tower {towers}.",
        "It takes their towers {towers}.",
        len(towers),
        towers=listed(towers),
    ),
    "destroys_tallest": lambda tower: _(
        "It destroys the base under their tallest tower, {tower}.", tower=tower
    ),
    "destroys": lambda towers: ngettext(
        "It destroys the base under their tower {towers}.",
        "It destroys the bases under their towers {towers}.",
        len(towers),
        towers=listed(towers),
    ),
    "topples": lambda stones: ngettext(
        "It brings down {count} stone of theirs.", "It brings down {count} stones of theirs.", stones
    ),
    # Your towers
    "claims": lambda towers: ngettext(
        "You claim tower {towers}.", "You claim towers {towers}.", len(towers), towers=listed(towers)
    ),
    "raises": lambda tower, height: ngettext(
        "Tower {tower} rises to {count} stone.", "Tower {tower} rises to {count} stones.", height, tower=tower
    ),
    "fills_gap": lambda tower: _("It fills the gap in tower {tower}.", tower=tower),
    # Your hand
    "trades": lambda gave, got: ngettext(
        "You trade {count} stone for their {got}.", "You trade {count} stones for their {got}.", gave, got=got
    ),
    "takes_hand": lambda stones: ngettext(
        "You take their hand of {count} stone.", "You take their hand of {count} stones.", stones
    ),
    "gives_hand": lambda stones: ngettext(
        "You give them {count} stone.", "You give them {count} stones.", stones
    ),
    "picks_up_one": lambda stone: {
        "F": _("You pick up a Farmer from the board."),
        "W": _("You pick up a Warrior from the board."),
        "S": _("You pick up a Seer from the board."),
        "M": _("You pick up a Merchant from the board."),
        "A": _("You pick up an Assassin from the board."),
    }[stone],
    "picks_up": lambda stones: ngettext(
        "You pick up {count} stone from the board.", "You pick up {count} stones from the board.", stones
    ),
    "keeps": lambda stone: {
        "F": _("It adds the Farmer to your hand."),
        "W": _("It adds the Warrior to your hand."),
        "S": _("It adds the Seer to your hand."),
        "M": _("It adds the Merchant to your hand."),
        "A": _("It adds the Assassin to your hand."),
        "L": _("It adds the Alchemist to your hand."),
    }[stone],
    "looks": lambda: _("You get to pick a stone from the bag."),
    "returns": lambda stones: ngettext(
        "It returns {count} stone of yours to the bag.",
        "It returns {count} stones of yours to the bag.",
        stones,
    ),
    "draws": lambda stones: ngettext("You draw {count} stone.", "You draw {count} stones.", stones),
    # A quiet turn
    "skips": lambda: _("It saves your hand."),
    "skips_and_draws": lambda stones: ngettext(
        "It saves your hand and draws {count} stone.", "It saves your hand and draws {count} stones.", stones
    ),
    "ends_turn": lambda: _("It ends your turn."),
    "ends_turn_and_draws": lambda stones: ngettext(
        "It ends your turn and draws {count} stone.", "It ends your turn and draws {count} stones.", stones
    ),
    # What follows
    "cuts_their_chance": lambda before, after: _(
        "That cuts their chance to win next turn from {before}% to {after}%.", before=before, after=after
    ),
    "cuts_next_players_chance": lambda before, after: _(
        "That cuts the next player's chance to win next turn from {before}% to {after}%.",
        before=before,
        after=after,
    ),
    "threatens_win": lambda: _("That leaves you a win next turn, unless they stop it."),
    "cannot_stop_win": lambda: _(
        "They hold a win that you cannot stop, so you can only hope that they miss it."
    ),
    "allows_win": lambda: _("That lets the next player win."),
    "recycles": lambda stone, chance: {
        "F": _(
            "That puts a Farmer in the bag, and the chance to draw it at once is {chance}%.", chance=chance
        ),
        "A": _(
            "That puts an Assassin in the bag, and the chance to draw it at once is {chance}%.", chance=chance
        ),
        "L": _(
            "That puts the Alchemist in the bag, and the chance to draw it at once is {chance}%.",
            chance=chance,
        ),
    }[stone],
    "refills_bag": lambda stones: ngettext(
        "That refills the bag, so that there is {count} stone to draw.",
        "That refills the bag, so that there are {count} stones to draw.",
        stones,
    ),
    "thins_bag": lambda: _("More weak stones in the bag make a winning stone less likely in the next draws."),
    "keeps_room": lambda: _("That keeps the tower low, with room to place there again."),
}


_FOR: dict[Reader, Mapping[str, Callable[..., str]]] = {
    "mover": _SENTENCES,
    "onlooker": _SENTENCES | FOR_AN_ONLOOKER,
    "opponent": _SENTENCES | FOR_AN_ONLOOKER | FOR_THE_OPPONENT,
}


def sentences(facts: Iterable[Mapping[str, Any]], reader: Reader = "mover") -> str:
    """One sentence for each fact, or "" if there are none."""
    return " ".join(_sentence(reader, **fact) for fact in facts)


def _sentence(reader: Reader, /, code: str, **facts: object) -> str:
    return _FOR[reader][code](**facts)
