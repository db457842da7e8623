"""What a viewer remembers of stones that are out of sight: where some of them must be.

It keeps only what is certain, so it never rules out a hand that could be. `cpu.hand_odds` follows every
case, at far more cost. The kernel says the same again in cpu/kernel/memory.py, and a test holds them equal.
"""

from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from five_towers.rules import board, flow
from five_towers.rules.actions import Kind
from five_towers.rules.events import Moment
from five_towers.rules.stones import COUNTS, FARMER, KINDS, UNSEEN, all_but, in_order, without
from five_towers.rules.table import CHANCE_PHASES

if TYPE_CHECKING:
    from five_towers.rules.view import View


class Knowledge(NamedTuple):
    hands: tuple[str, ...] = ("", "", "")
    """By seat, sorted: what it was seen to keep, take or be given, and has not spent.

    The viewer's own is what others could know in the same way.
    """
    bag: str = ""

    def after(self, before: Moment, now: Moment, viewer: int | None) -> "Knowledge":
        """One action later."""
        table, action, bag = before.table, now.action, self.bag
        assert action
        if table.phase in CHANCE_PHASES:
            # An unseen stone may have been any one of those known to be in the bag.
            for drawn in (KINDS if action.stone == UNSEEN else action.stone) if bag else "":
                bag = bag.replace(drawn, "", 1)
            return self if bag is self.bag else Knowledge(self.hands, bag)
        if action.kind is Kind.KEEP:
            bag += without(table.held, action.stone)
        elif action.kind is Kind.DESTROY:
            falls = board.falling(table.towers, action.spaces)
            bag += "".join(board.stone_on(table.towers, space) or "" for space in falls)
        hands, mover = list(self.hands), table.seat
        hands[mover - 1] = flow.hand_after(table, action, now.table, hands[mover - 1])
        if partner := flow.trade_partner(table, action, now.table):
            hands[mover - 1], hands[partner - 1] = hands[partner - 1], hands[mover - 1]
            if viewer and viewer in (mover, partner):
                gave = without(before.hand or "", action.stone if viewer == mover else "")
                hands[viewer - 1], hands[mover + partner - viewer - 1] = now.hand or "", gave
        return Knowledge(tuple(hands), bag)

    def following(self, view: "View") -> "Knowledge":
        """What is known at a view's last moment, if this was known at its first."""
        known = self
        for before, now in pairwise(view.moments):
            known = known.after(before, now, view.seat)
        return known

    def held(self, view: "View") -> list[str]:
        """For each seat, the stones that the viewer knows it to hold, or that have no room elsewhere."""
        table = view.table
        hands = [view.hand or "" if seat == view.seat else self.hands[seat - 1] for seat in table.rules.seats]
        unplaced = table.bag_size - len(self.bag) + sum(table.hand_sizes) - sum(map(len, hands))
        found = hands.copy()
        for place, size in enumerate(table.hand_sizes):
            elsewhere = unplaced - size + len(hands[place])
            if elsewhere < min(unplaced, COUNTS[FARMER]):
                pool = all_but(table.face_up() + "".join(hands) + self.bag)
                found[place] = in_order(
                    hands[place] + "".join(k * (pool.count(k) - elsewhere) for k in KINDS)
                )
        return found
