"""Drawing a whole state that fits one view, for bots that search.

It follows every way that the hands could lie, as cpu/kernel/belief.py does in compiled code. A test holds
them equal.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise
from random import Random

from five_towers.rules import flow
from five_towers.rules.actions import Kind
from five_towers.rules.events import Moment
from five_towers.rules.state import State
from five_towers.rules.stones import KINDS, UNSEEN, in_order

Hands = tuple[str, ...]
Odds = dict[Hands, float]

MOST = 4000
"""Past so many ways it follows a sample of them. A player in a game of two never has so many."""

_last: tuple[Sequence[Moment], list[Hands], list[float]] = (), [], []
"""A search asks about one view many times, and hashing a view would take longer than drawing from it."""


def sample(moments: Sequence[Moment], seat: int | None, rng: Random) -> State:
    global _last
    if (known := _last)[0] is not moments:
        odds = odds_of(moments, seat)
        known = _last = moments, list(odds), list(accumulate(odds.values()))
    return State(moments[-1].table, rng.choices(known[1], cum_weights=known[2])[0])


def odds_of(moments: Sequence[Moment], seat: int | None, most: int = MOST) -> Odds:
    """A weight for each way that the hands may lie. Raises ValueError if there is none."""
    _, table, own = moments[0]
    odds: Odds = {tuple(own or "" if each == seat else "" for each in table.rules.seats): 1.0}
    whole = True
    for other, size in enumerate(table.hand_sizes, 1):
        for _ in range(0 if other == seat else size):
            whole &= len(odds) <= most
            odds = _unseen_draw(_thinned(odds, most), table.face_down(), other - 1)
    for before, now in pairwise(moments):
        assert now.action
        if now.action.stone == UNSEEN:
            whole &= len(odds) <= most
            odds = _unseen_draw(_thinned(odds, most), before.table.face_down(), before.table.seat - 1)
        else:
            odds = _seen(odds, before, now, seat)
    if not odds and whole:
        raise ValueError("no hands fit this view's history")
    return odds or odds_of(moments, seat, 8 * most)  # The sample missed what was later shown to be true.


def _unseen_draw(odds: Odds, face_down: str, place: int) -> Odds:
    found, copies = defaultdict[Hands, float](float), Counter(face_down)
    total = sum(odds.values())
    for hands, weight in odds.items():
        held = "".join(hands)
        for stone in KINDS:
            if in_bag := copies[stone] - held.count(stone):
                found[*hands[:place], in_order(hands[place] + stone), *hands[place + 1 :]] += (
                    weight * in_bag / total
                )
    return found


def _seen(odds: Odds, before: Moment, now: Moment, seat: int | None) -> Odds:
    table, action, found = before.table, now.action, {}
    assert action
    place, partner = table.seat - 1, flow.trade_partner(table, action, now.table)
    copies = table.face_down().count(action.stone) if action.kind is Kind.CHANCE else 0
    for hands, weight in odds.items():
        # The more of a drawn stone that the bag would have held, the likelier these hands.
        fit = copies - "".join(hands).count(action.stone) if action.kind is Kind.CHANCE else 1
        if not fit or (action.kind in (Kind.PLACE, Kind.SWAP) and action.stone not in hands[place]):
            continue
        after = list(hands)
        after[place] = flow.hand_after(table, action, now.table, hands[place])
        if partner:
            after[place], after[partner - 1] = after[partner - 1], after[place]
        if not seat or after[seat - 1] == now.hand:
            found[tuple(after)] = weight * fit
    return found


def _thinned(odds: Odds, most: int) -> Odds:
    if len(odds) <= most:
        return odds
    step, reached, kept = sum(odds.values()) / most, 0.5, {}
    for hands, weight in odds.items():
        before, reached = int(reached), reached + weight / step
        if int(reached) > before:
            kept[hands] = float(int(reached) - before)
    return kept
