"""The ideas of analysis/ideas.py: a name and advice for each, and a sentence for each fact.

The sentences speak of no "you", so they serve a hint and any reader of a review alike.
"""

from collections.abc import Callable, Mapping
from typing import Any

from five_towers.words.language import _, ngettext


def title(idea: str) -> str:
    return {
        "take_win": _("Taking a win"),
        "break_tower": _("Breaking a tower"),
        "guard_base": _("Guarding a base"),
        "trade_hands": _("Trading hands"),
        "keep_merchant": _("Keeping the Merchant"),
        "keep_alchemist": _("Keeping the Alchemist"),
        "save_attack": _("Saving an attack"),
        "save_farmers": _("Saving Farmers"),
        "chain_farmers": _("Chaining Farmers"),
        "build_tall": _("Building one tall tower"),
        "use_seer": _("Using the Seer"),
        "skip_to_draw": _("Skipping to draw"),
        "other": _("A fine point"),
    }[idea]


def advice(idea: str) -> str:
    """For someone who has made a habit of missing it."""
    return {
        "take_win": _("Before each turn, read the line under your name, and count your stones."),
        "break_tower": _("Before you build, look for a tower that your Warrior or Assassin can reach."),
        "guard_base": _("While the Alchemist is unseen, count their hand against your bases."),
        "trade_hands": _("When their hand is the bigger, play out your Farmers and then the Merchant."),
        "keep_merchant": _("Before you trade, count what you would give and what you would get."),
        "keep_alchemist": _("Hold the Alchemist until it wins, or takes a tower that matters."),
        "save_attack": _("Build with other stones, and hold a Warrior or an Assassin for a real target."),
        "save_farmers": _("Build with other stones, and gather Farmers for one long chain."),
        "chain_farmers": _("A Farmer is a free stone. Look for a turn that plays it first."),
        "build_tall": _("Put your stones on one tower, where no Warrior can reach its foot."),
        "use_seer": _("Play your Seers, always look, and keep a stone that can win or defend."),
        "skip_to_draw": _("When every stone in your hand is worth keeping, skip and draw three."),
    }[idea]


def _allows(by: str, farmers: int, known: int, risk: int) -> str:
    if by == "several":
        return _("That allows a win next turn in more than one way: the risk is {risk}%.", risk=risk)
    if known:
        return {
            "center": ngettext(
                "That leaves the center to a hand that has a Farmer: the risk is {risk}%.",
                "That leaves the center to a hand that has {count} Farmers: the risk is {risk}%.",
                known,
                risk=risk,
            ),
            "bases": ngettext(
                "That leaves the last bases to a hand that has a Farmer: the risk is {risk}%.",
                "That leaves the last bases to a hand that has {count} Farmers: the risk is {risk}%.",
                known,
                risk=risk,
            ),
            "alchemist": _("That allows a win by the Alchemist: the risk is {risk}%.", risk=risk),
        }[by]
    if not farmers and by != "alchemist":
        return {
            "center": _("That lets any stone win in the center: the risk is {risk}%.", risk=risk),
            "bases": _("That lets any stone win on the last base: the risk is {risk}%.", risk=risk),
        }[by]
    return {
        "center": _("That allows a chain of Farmers to the center: the risk is {risk}%.", risk=risk),
        "bases": _("That allows a chain of Farmers across the free bases: the risk is {risk}%.", risk=risk),
        "alchemist": _("That allows a win by the Alchemist: the risk is {risk}%.", risk=risk),
    }[by]


def _threat(by: str, risk: int, **_others: int) -> str:
    return {
        "several": _("As it stands, the risk of losing next turn is {risk}%.", risk=risk),
        "center": _("As it stands, the risk of a win in the center is {risk}%.", risk=risk),
        "bases": _("As it stands, the risk of a win on the free bases is {risk}%.", risk=risk),
        "alchemist": _("As it stands, the risk of a win by the Alchemist is {risk}%.", risk=risk),
    }[by]


def _gave(stones: int, farmers: int, got: int) -> str:
    if farmers:
        return ngettext(
            "That trades away a Farmer, in a hand of {stones} for a hand of {got}.",
            "That trades away {count} Farmers, in a hand of {stones} for a hand of {got}.",
            farmers,
            stones=stones,
            got=got,
        )
    return _(
        "That spends the Merchant, to trade a hand of {stones} for a hand of {got}.", stones=stones, got=got
    )


def _stone(stone: str) -> str:
    return {
        "F": _("the Farmer"),
        "W": _("the Warrior"),
        "S": _("the Seer"),
        "M": _("the Merchant"),
        "A": _("the Assassin"),
        "L": _("the Alchemist"),
    }[stone]


_COSTS: dict[str, Callable[..., str]] = {
    "missed_win": lambda: _("That lets a win go."),
    "allows": _allows,
    "threat": _threat,
    "spares": lambda tower: _("That leaves tower {tower} standing.", tower=tower),
    "hits_less": lambda stones: ngettext(
        "That takes just one stone off the tower.", "That takes just {count} stones off the tower.", stones
    ),
    "few_bases": lambda bases: (
        ngettext("That holds only one base.", "That holds only {count} bases.", bases)
        if bases
        else _("That holds no base.")
    ),
    "gave": _gave,
    "gave_alchemist": lambda: _("That hands over the Alchemist."),
    "gave_merchant": lambda: _("That hands over another Merchant, which can trade straight back."),
    "no_trade_made": lambda got: _("That leaves the other side its hand of {got}.", got=got),
    "own_fell": lambda stones: ngettext(
        "That brings down a stone of its own side.",
        "That brings down {count} stones of its own side.",
        stones,
    ),
    "few_placed": lambda stones: (
        ngettext("That places just one stone.", "That places just {count} stones.", stones)
        if stones
        else _("That places nothing more.")
    ),
    "low": lambda height: (
        _("That leaves the tallest tower at {height}.", height=height) if height else _("That holds no base.")
    ),
    "exposed": lambda height: (
        _("That lets one Warrior cut the tallest tower down to {height}.", height=height)
        if height
        else _("That lets one Warrior bring the whole tower down.")
    ),
    "returned": lambda stone: _("That lets {stone} go back into the bag.", stone=_stone(stone)),
    "no_look": lambda: _("That takes no look into the bag."),
    "spent": lambda stone: _("That spends {stone} too soon.", stone=_stone(stone)),
    "few_farmers": lambda farmers: (
        ngettext("That leaves just one Farmer in hand.", "That leaves just {count} Farmers in hand.", farmers)
        if farmers
        else _("That leaves no Farmer in hand.")
    ),
    "few_drawn": lambda draws: (
        _("That spends from the hand, and draws only {draws}.", draws=draws)
        if draws
        else _("That spends from the hand, and draws nothing.")
    ),
}

_GAINS: dict[str, Callable[..., str]] = {
    "wins": lambda by, stones: (
        ngettext("One stone wins in the center.", "A chain of {count} stones reaches the center.", stones)
        if by == "center"
        else _("All five bases can be taken this turn.")
    ),
    "breaks": lambda tower, stones: ngettext(
        "Breaking tower {tower} costs the other side a stone.",
        "Breaking tower {tower} costs the other side {count} stones.",
        stones,
        tower=tower,
    ),
    "breaks_several": lambda towers, stones: _(
        "Breaking {towers} towers costs the other side {stones} stones.", towers=towers, stones=stones
    ),
    "frees_alchemist": lambda tower: _(
        "Breaking tower {tower} puts the Alchemist back in the bag.", tower=tower
    ),
    "takes": lambda tower, stones: _("Taking tower {tower} turns it against its builder.", tower=tower),
    "bases": lambda bases: ngettext(
        "Holding a base makes a win by all five harder for the other side.",
        "Holding {count} bases makes a win by all five harder for the other side.",
        bases,
    ),
    "leaves_free": lambda bases: ngettext(
        "Leaving a base free gives the other side more to cover.",
        "Leaving {count} bases free gives the other side more to cover.",
        bases,
    ),
    "withholds_alchemist": lambda: _("Not trading keeps the Alchemist for a later win."),
    "no_trade": lambda: _("Keeping the Merchant keeps the hand, and the trade for later."),
    "trades": lambda gave, got: _("Trading takes a hand of {got} for a hand of {gave}.", gave=gave, got=got),
    "trades_last": lambda gave, got: (
        _("Spending Farmers first and trading last gives only {gave} for {got}.", gave=gave, got=got)
        if gave
        else _("Spending Farmers first and trading last takes a hand of {got} for nothing.", got=got)
    ),
    "spares_own": lambda: _("The better turn leaves more of its own stones standing."),
    "chains": lambda stones: ngettext(
        "The Farmer allows another stone this turn.", "Farmers put {count} stones down in one turn.", stones
    ),
    "rises": lambda height: (
        _("Building it to {height} brings the center closer.", height=height)
        if height > 1
        else _("Claiming a base starts a tower.")
    ),
    "shelters": lambda height: _(
        "Built this way, a tower of {height} survives any one Warrior.", height=height
    ),
    "keeps": lambda stone: {
        "F": _("The Farmer adds a stone to a chain."),
        "W": _("The Warrior can break a tower."),
        "S": _("The Seer brings another look."),
        "M": _("The Merchant can take the other hand."),
        "A": _("The Assassin can break any tower."),
        "L": _("The Alchemist can take bases."),
    }[stone],
    "looks": lambda: _("A Seer's look adds a stone of one's choice to the draw."),
    "holds": lambda stone: (
        _("In the hand, the Alchemist can win by taking the last bases.")
        if stone == "L"
        else _("In the hand, it can break a tower when that matters more.")
    ),
    "farmers": lambda farmers: ngettext(
        "Holding a Farmer prepares a chain.", "Holding {count} Farmers prepares a long chain.", farmers
    ),
    "skips": lambda draws: _("Skipping keeps every stone and draws {draws}.", draws=draws),
    "enough": lambda: _("Nothing more is worth doing this turn."),
    "subtle": lambda: _("The difference shows only when the game is played on."),
    "lost": lambda: _("Nothing stops the win in the other hand, unless it is overlooked."),
}


def drawback(cost: Mapping[str, Any] | None) -> str:
    """What the worse turn allowed or gave up."""
    return (
        _COSTS[cost["code"]](**{key: value for key, value in cost.items() if key != "code"}) if cost else ""
    )


def remedy(gain: Mapping[str, Any]) -> str:
    """What the better turn does about it."""
    told = _GAINS[gain["code"]](**{key: value for key, value in gain.items() if key not in ("code", "risk")})
    if "risk" not in gain:
        return told
    return _("{sentence}, and cuts the risk to {risk}%.", sentence=told.rstrip("."), risk=gain["risk"])


def sentences(cost: Mapping[str, Any] | None, gain: Mapping[str, Any]) -> str:
    return f"{drawback(cost)} {remedy(gain)}".lstrip()
