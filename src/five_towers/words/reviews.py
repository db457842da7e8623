"""What decided a game, for what analysis/summary.py finds."""

from collections.abc import Callable

from five_towers.analysis.summary import Decider
from five_towers.words.language import _

_OF_YOU: dict[str, Callable[..., str]] = {
    "missed_win": lambda **facts: _("You had a win on turn {turn}, and missed it.", **facts),
    "left_open_game": lambda **facts: _(
        "The board did not decide it: your chance was still {chance}% when the game ended.", **facts
    ),
    "fault": lambda **facts: _(
        "Your move on turn {turn} decided it: your chance fell from {before}% to {after}%.", **facts
    ),
    "hidden_hand": lambda **facts: _(
        "Your move on turn {turn} was sound for what you knew, but the hidden hand beat it.", **facts
    ),
    "slip_and_hidden_hand": lambda **facts: _(
        "You slipped on turn {turn}, but it was the hidden hand that beat you.", **facts
    ),
    "good_draw": lambda **facts: _("The bag decided it, with your lucky draw on turn {turn}.", **facts),
    "bad_draw": lambda **facts: _("The bag decided it, with your poor draw on turn {turn}.", **facts),
    "good_deal": lambda **facts: _("The bag decided it: you were dealt a strong hand."),
    "bad_deal": lambda **facts: _("The bag decided it: you were dealt a weak hand."),
    "no_mistake": lambda **facts: _(
        "You made no clear mistake, and no one draw decided it: small things added up."
    ),
    "no_one_thing": lambda **facts: _("No one move or draw decided it."),
}
_OF_ANOTHER: dict[str, Callable[..., str]] = {
    "missed_win": lambda **facts: _("{name} had a win on turn {turn}, and missed it.", **facts),
    "left_open_game": lambda **facts: _(
        "The board did not decide it: the chance for {name} was still {chance}% when the game ended.", **facts
    ),
    "fault": lambda **facts: _(
        "A move by {name} on turn {turn} decided it: their chance fell from {before}% to {after}%.", **facts
    ),
    "hidden_hand": lambda **facts: _(
        "A move by {name} on turn {turn} was sound for what they knew, but the hidden hand beat it.", **facts
    ),
    "slip_and_hidden_hand": lambda **facts: _(
        "{name} slipped on turn {turn}, but it was the hidden hand that beat them.", **facts
    ),
    "good_draw": lambda **facts: _(
        "The bag decided it, with a lucky draw for {name} on turn {turn}.", **facts
    ),
    "bad_draw": lambda **facts: _("The bag decided it, with a poor draw for {name} on turn {turn}.", **facts),
    "good_deal": lambda **facts: _("The bag decided it: {name} was dealt a strong hand.", **facts),
    "bad_deal": lambda **facts: _("The bag decided it: {name} was dealt a weak hand.", **facts),
    "no_mistake": lambda **facts: _(
        "{name} made no clear mistake, and no one draw decided it: small things added up.", **facts
    ),
    "no_one_thing": _OF_YOU["no_one_thing"],
    "no_winner": lambda **facts: _("Nobody missed a win, and nobody broke through."),
    "no_play": lambda **facts: _("The game ended before anyone had played."),
}


def summary(found: Decider, name: str | None) -> str:
    """`name` is of the seat that it is about, and None if that is the reader's."""
    sentences = _OF_YOU if name is None and found.seat else _OF_ANOTHER
    return sentences[found.code](name=name, turn=found.turn, **found.facts)
