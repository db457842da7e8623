"""What each seat has shown: stones that the others know to be in its hand.

A Seer's keep and an Alchemist's gains are shown, and with two players so are both hands after a trade. A
stone that is played is taken to be a shown one if it can be, so `shown` never claims too much.
"""

from five_towers.cpu.kernel.compiling import inner
from five_towers.cpu.kernel.layout import KEEPING, NOBODY, SWAPPING, ZERO, Array, Record, count, one, stone_at
from five_towers.cpu.kernel.step import apply, trade_partner
from five_towers.rules.numbering import ASSASSINATE, DRAW, KEEP, SWAP


@inner
def advance(s: Record, action: int) -> bool:
    """As step.apply, for a player's action, and keeping `shown`. Returns whether hands were traded."""
    seat, partner = s.seat + ZERO, trade_partner(s, action)
    gained = one(action - KEEP) if s.phase == KEEPING else s.held + ZERO
    if action < ASSASSINATE:
        stone = action // 26
        if action >= SWAP:
            stone, space = divmod(action - SWAP, 25)
            gained += one(stone_at(s, space // 5, space % 5))
        if count(s.shown[seat] + ZERO, stone):
            s.shown[seat] -= one(stone)
    apply(s, action)
    if s.phase != SWAPPING:
        s.shown[seat] += gained
    if partner == NOBODY or s.winner != NOBODY:
        return False
    if s.players == 2:
        s.shown[0], s.shown[1] = s.hands[0], s.hands[1]
    else:
        s.shown[seat], s.shown[partner] = s.shown[partner], s.shown[seat]
    return True


@inner
def recall(states: Array, actions: Array, spare: Array) -> None:
    """Fill in `shown` through a history that has one seat's hands, or all. Actions lead to next states."""
    s = spare[0]
    for i in range(len(actions)):
        spare[0], after = states[i], states[i + 1]
        traded = actions[i] < DRAW and advance(s, actions[i])
        for seat in range(3):
            # The hand that the viewer was given is in the next state only.
            given = traded and s.players == 2 and (after.hands[seat] > 0 or after.sizes[seat] == 0)
            after.shown[seat] = after.hands[seat] if given else s.shown[seat]
