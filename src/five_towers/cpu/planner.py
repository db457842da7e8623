"""The one planner behind every level that has a style. It plans its own turn, and needs no compiled code."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import accumulate
from math import inf
from operator import mul
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from five_towers.cpu import novice
from five_towers.cpu.threats import Need, Threat
from five_towers.cpu.traits import Holding, Traits, prospects, standing
from five_towers.rules import board, flow
from five_towers.rules.actions import LOOK, STOP, Action, Kind
from five_towers.rules.knowledge import Knowledge
from five_towers.rules.legality import choices
from five_towers.rules.stones import (
    ALCHEMIST,
    ASSASSIN,
    FARMER,
    MERCHANT,
    SEER,
    WARRIOR,
    all_but,
    without,
)
from five_towers.rules.table import LAST_TURN, Phase, Table
from five_towers.rules.view import View
from five_towers.rules.wins import winning_line

if TYPE_CHECKING:
    from five_towers.cpu.turn_search import TurnSearch

DEFEAT = 1000.0
"""Leaving an opponent a certain win, which nothing on the board makes up for."""
SACRIFICE = 100.0
"""Destroying a stone of its own. That looks like a blunder, so only a certain defeat is worse."""
PATIENCE = 60
"""After this turn it stops guarding, or two Warriors could knock each other down until the turn limit."""
FAVOURITES = (ALCHEMIST, ASSASSIN, FARMER, WARRIOR, SEER, MERCHANT)
"""Its Seer keeps the first of these that it can, and its Alchemist gives up the last."""
WHOLE_GAME = LAST_TURN

_PLANNED = (Phase.FARMER, Phase.WARRIOR, Phase.MERCHANT, Phase.ASSASSIN, Phase.ALCHEMIST)
_WIN = Traits._fields.index("win")


class Style(NamedTuple):
    likes: Traits
    """The worth of each trait in its own place."""
    fears: Traits
    """The cost of each in an opponent's."""
    loves: Mapping[str, float] = {}
    """More worth for an action of this kind, or for placing this stone. It skips by choice only if listed."""
    overlooks: Mapping[Threat, float] = {}
    """The share of turns on which it does not see this kind of threat."""
    foresight: int = board.RINGS
    """The most Farmers in a row that it expects of an opponent."""
    memory: int = 0
    """For how many turns, counting everyone's, it remembers the stones that it was shown."""
    thorough: bool = False
    """Whether it weighs what a Seer keeps, every stone after a Farmer, and swapping for Farmers."""
    learned: bool = False
    """Whether `master`'s network judges its turns, in points of win chance, in the place of the traits."""
    noise: float = 0
    """The most that chance adds to a placement's worth, so that its games differ."""


class Ending(NamedTuple):
    """A turn as far as its draw."""

    table: Table
    hand: str
    """What is left of the hand that it began with. After a trade, that has gone to the partner."""
    taken: str
    """What the Alchemist or the Seer has added to it."""
    partner: int | None
    actions: tuple[Action, ...]
    sacrifice: bool


def choose(view: View, style: Style, random: Random) -> Action:
    table, hand = view.table, view.hand or ""
    if line := winning_line(table, hand):
        return line[0]
    if table.turn > PATIENCE:
        return novice.choose(table, hand, random)
    if table.phase is Phase.SEER:
        return LOOK
    if table.phase is Phase.KEEP and not style.thorough:
        return min(choices(table, hand), key=lambda action: FAVOURITES.index(action.stone))
    plan, noise = Plan(view, style), style.noise if table.phase in (Phase.TURN, Phase.FARMER) else 0
    return max(plan.candidates(table, hand), key=lambda action: plan.best(action) + noise * random.random())


def remembered(view: View, turns: int) -> Knowledge:
    """What the last so many turns have shown."""
    recent = [moment for moment in view.moments if moment.table.turn >= view.turn - turns] if turns else []
    return Knowledge().following(View(view.seat, tuple(recent)))


class Plan:
    """The ways to finish one turn, and what each is worth to one style."""

    def __init__(self, view: View, style: Style) -> None:
        self._view, self._style = view, style
        self._seat, self._known = view.table.seat, remembered(view, style.memory)
        others = [hand for seat, hand in enumerate(self._known.hands, 1) if seat != self._seat]
        self._pool = all_but(view.table.face_up() + (view.hand or "") + "".join(others) + self._known.bag)
        mood = _mood(view) if style.overlooks else 0
        self._unseen = {threat for threat, share in style.overlooks.items() if mood < share}

    def candidates(self, table: Table, hand: str) -> list[Action]:
        """The legal actions, less an unloved skip and swaps that gain nothing or pay too much."""
        actions = choices(table, hand)
        if table.phase is Phase.TURN and Kind.SKIP not in self._style.loves:
            return [action for action in actions if action.kind is Kind.PLACE] or actions
        if table.phase is Phase.ALCHEMIST:
            spare = max(hand, key=FAVOURITES.index)
            return [STOP, *(each for each in actions if each.stone == spare and self._gains(table, each))]
        return actions

    def best(self, first: Action) -> float:
        """The worth of the best turn that it sees from this action."""
        table = self._view.table
        if not self._style.learned:
            return max(map(self._worth, self.endings(table, self._view.hand or "", (first,))))
        value, actions = self._search.best_after(first, "style")
        tables = accumulate(actions, flow.advance, initial=table)
        return 100 * value + self._love(actions) - SACRIFICE * any(map(_is_sacrifice, tables, actions))

    def chance(self) -> float:
        """Of winning, as the network sees it."""
        return self._search.best_lines("style", 1)[0].value

    @cached_property
    def _search(self) -> "TurnSearch":
        from five_towers.cpu.turn_search import TurnSearch  # This loads Numba.

        return TurnSearch(self._view)

    def endings(self, table: Table, hand: str, actions: tuple[Action, ...]) -> Iterator[Ending]:
        """Those that follow from the last of these actions, which is yet to be made."""
        action = actions[-1]
        after = flow.advance(table, action)
        if action.kind in (Kind.PLACE, Kind.SWAP):
            hand = without(hand, action.stone)
        if after.phase in _PLANNED:
            for sequel in self._sequels(table, after, hand, len(actions)):
                yield from self.endings(after, hand, (*actions, sequel))
        else:
            taken, partner = (
                flow.hand_after(table, action, after, ""),
                flow.trade_partner(table, action, after),
            )
            yield Ending(after, hand, taken, partner, actions, _is_sacrifice(table, action))

    def _worth(self, ending: Ending) -> float:
        style, outcome = self._style, ending.table.outcome
        if outcome and outcome.winner:
            return inf if outcome.winner == self._seat else -inf
        worth = self._love(ending.actions) - SACRIFICE * ending.sacrifice
        for seat in ending.table.rules.seats:
            if seat != self._seat:
                traits = self.traits(ending, seat)
                worth -= sum(map(mul, style.fears, traits)) + DEFEAT * (traits[_WIN] == 1)
            elif any(style.likes[_WIN:]):
                worth += sum(map(mul, style.likes, self.traits(ending, seat)))
            else:  # The hand's traits cost the most to work out.
                worth += sum(
                    map(mul, style.likes, standing(ending.table.towers, seat, ending.table.rules)[0])
                )
        return round(worth, 9)

    def _love(self, actions: tuple[Action, ...]) -> float:
        loves = self._style.loves
        return (
            sum(loves.get(each.stone if each.kind is Kind.PLACE else each.kind, 0) for each in actions)
            if loves
            else 0
        )

    def traits(self, ending: Ending, seat: int) -> tuple[float, ...]:
        on_board, taken, wanted = standing(ending.table.towers, seat, ending.table.rules)
        if seat != self._seat:
            wanted = tuple(filter(self.sees, wanted))
        return on_board + prospects(wanted, taken, self._holding(ending, seat))

    def sees(self, need: Need) -> bool:
        return need.threat not in self._unseen and need.farmers <= self._style.foresight

    def _holding(self, ending: Ending, seat: int) -> Holding:
        """That seat's hand once the draw is made."""
        table, me = ending.table, self._seat
        source = {me: ending.partner, ending.partner: me}.get(seat) or seat if ending.partner else seat
        known = ending.hand + ending.taken if source == me else self._known.hands[source - 1]
        unknown = table.hand_sizes[seat - 1] - len(known)
        if source != me and self._style.memory:
            return Holding(known, unknown, self._pool)
        pool = all_but(board.stones_on(table.towers) + ending.hand + self._elsewhere(ending))
        if seat == me and table.seat == me:
            unknown += min(table.bag_size, flow.PLACE_DRAW + 1) if table.phase is Phase.SEER else table.owed
        return Holding(known, unknown, pool)

    def _elsewhere(self, ending: Ending) -> str:
        if not self._style.memory:
            return ""
        return ending.taken + "".join(h for seat, h in enumerate(self._known.hands, 1) if seat != self._seat)

    def _gains(self, table: Table, swap: Action) -> bool:
        farmer = swap.stone != FARMER == board.stone_on(table.towers, swap.spaces[0])
        return _takes_tower(table, swap) or (farmer and self._style.thorough)

    def _sequels(self, before: Table, table: Table, hand: str, made: int) -> list[Action]:
        """The next actions worth thinking through, which keeps a plan small however large the hand."""
        actions = self.candidates(table, hand)
        if table.phase is Phase.FARMER:  # A space that was open before is weighed without the Farmer.
            old = {action.spaces for action in choices(before, hand) if action.spaces}
            widely = self._style.thorough and made == 1
            return [action for action in actions if widely or action.spaces not in old]
        if table.phase is Phase.ALCHEMIST:  # The order of swaps makes no difference.
            later = [each for each in actions[1:] if each.spaces > table.swapped[-1:]]
            return [STOP, *(swap for swap in later if _takes_tower(table, swap))]
        return actions


def _mood(view: View) -> float:
    """From 0 to 1. It follows from the hands held so far, so it lasts a turn and cannot be foreseen."""
    hands = (f"{table.turn}{hand}" for _, table, hand in view.moments if table.phase is Phase.TURN)
    return Random(" ".join(hands)).random()


def _is_sacrifice(table: Table, action: Action) -> bool:
    owners = (table.towers[board.WHERE[space][0]].owner for space in action.spaces)
    return action.kind is Kind.DESTROY and table.seat in owners


def _takes_tower(table: Table, swap: Action) -> bool:
    index, ring = board.WHERE[swap.spaces[0]]
    return ring == 0 and table.towers[index].owner != table.seat
