"""The sentences of reasons.py that change when the move is not the reader's. "They" are the mover."""

from collections.abc import Callable

from five_towers.words.language import _, listed, ngettext

FOR_AN_ONLOOKER: dict[str, Callable[..., str]] = {
    "loses_by_control": lambda: _("It gives an opponent all five bases."),
    "takes_tallest": lambda tower: _("It takes the tallest opposing tower, {tower}.", tower=tower),
    "takes": lambda towers: ngettext(
        "It takes tower {towers}.", "It takes towers {towers}.", len(towers), towers=listed(towers)
    ),
    "destroys_tallest": lambda tower: _(
        "It destroys the base under the tallest opposing tower, {tower}.", tower=tower
    ),
    "destroys": lambda towers: ngettext(
        "It destroys the base under tower {towers}.",
        "It destroys the bases under towers {towers}.",
        len(towers),
        towers=listed(towers),
    ),
    "topples": lambda stones: ngettext(
        "It brings down {count} opposing stone.", "It brings down {count} opposing stones.", stones
    ),
    "claims": lambda towers: ngettext(
        "They claim tower {towers}.", "They claim towers {towers}.", len(towers), towers=listed(towers)
    ),
    "trades": lambda gave, got: ngettext(
        "They trade {count} stone for {got}.", "They trade {count} stones for {got}.", gave, got=got
    ),
    "takes_hand": lambda stones: ngettext(
        "They take a hand of {count} stone.", "They take a hand of {count} stones.", stones
    ),
    "gives_hand": lambda stones: ngettext(
        "They give away {count} stone.", "They give away {count} stones.", stones
    ),
    "picks_up_one": lambda stone: {
        "F": _("They pick up a Farmer from the board."),
        "W": _("They pick up a Warrior from the board."),
        "S": _("They pick up a Seer from the board."),
        "M": _("They pick up a Merchant from the board."),
        "A": _("They pick up an Assassin from the board."),
    }[stone],
    "picks_up": lambda stones: ngettext(
        "They pick up {count} stone from the board.", "They pick up {count} stones from the board.", stones
    ),
    "keeps": lambda stone: {
        "F": _("It adds the Farmer to their hand."),
        "W": _("It adds the Warrior to their hand."),
        "S": _("It adds the Seer to their hand."),
        "M": _("It adds the Merchant to their hand."),
        "A": _("It adds the Assassin to their hand."),
        "L": _("It adds the Alchemist to their hand."),
    }[stone],
    "looks": lambda: _("They get to pick a stone from the bag."),
    "returns": lambda stones: ngettext(
        "It returns {count} stone of their own to the bag.",
        "It returns {count} stones of their own to the bag.",
        stones,
    ),
    "draws": lambda stones: ngettext("They draw {count} stone.", "They draw {count} stones.", stones),
    "skips": lambda: _("It saves their hand."),
    "skips_and_draws": lambda stones: ngettext(
        "It saves their hand and draws {count} stone.",
        "It saves their hand and draws {count} stones.",
        stones,
    ),
    "ends_turn": lambda: _("It ends their turn."),
    "ends_turn_and_draws": lambda stones: ngettext(
        "It ends their turn and draws {count} stone.", "It ends their turn and draws {count} stones.", stones
    ),
    "cuts_their_chance": lambda before, after: _(
        "That cuts the opponent's chance to win next turn from {before}% to {after}%.",
        before=before,
        after=after,
    ),
    "threatens_win": lambda: _("That leaves them a win next turn, unless it is stopped."),
    "cannot_stop_win": lambda: _("The next player holds a win that they cannot stop."),
}

FOR_THE_OPPONENT: dict[str, Callable[..., str]] = {
    "loses_by_control": lambda: _("It gives you all five bases."),
    "takes_tallest": lambda tower: _("It takes your tallest tower, {tower}.", tower=tower),
    "takes": lambda towers: ngettext(
        "It takes your tower {towers}.", "It takes your towers {towers}.", len(towers), towers=listed(towers)
    ),
    "destroys_tallest": lambda tower: _(
        "It destroys the base under your tallest tower, {tower}.", tower=tower
    ),
    "destroys": lambda towers: ngettext(
        "It destroys the base under your tower {towers}.",
        "It destroys the bases under your towers {towers}.",
        len(towers),
        towers=listed(towers),
    ),
    "topples": lambda stones: ngettext(
        "It brings down {count} stone of yours.", "It brings down {count} stones of yours.", stones
    ),
    "cuts_their_chance": lambda before, after: _(
        "That cuts your chance to win next turn from {before}% to {after}%.", before=before, after=after
    ),
    "threatens_win": lambda: _("That leaves them a win next turn, unless you stop it."),
    "cannot_stop_win": lambda: _("You hold a win that they cannot stop."),
}
