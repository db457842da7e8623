"""When a search finds that every line loses to right play, its choice among them is arbitrary.

The planner then plays instead: it keeps building, and leaves the win that is hardest to see.
"""

from itertools import pairwise

from five_towers.cpu.threats import needs, win_chance
from five_towers.rules.knowledge import Knowledge
from five_towers.rules.stones import all_but
from five_towers.rules.table import Phase
from five_towers.rules.view import View

SLIP = 0.02
"""The chance that someone misses a win, until they have been seen to."""
COMEBACK = 0.5
"""The chance of winning once they have."""
SURE = 0.9
"""A turn that held a win with this chance, and did not win, is taken to have missed one."""


def is_lost(view: View, chance: float) -> bool:
    """Whether hoping for a slip is worth more than this chance against right play."""
    if chance >= COMEBACK:
        return False
    missed = wins_missed(view)
    return chance < COMEBACK * (missed + SLIP) / (missed + 1)


def wins_missed(view: View) -> int:
    """By the other seats, as far as this view can tell."""
    known, missed = Knowledge(), 0
    for before, now in pairwise(view.moments):
        _, table, own = before
        if table.phase is Phase.TURN and table.seat != view.seat:
            shown = known.hands[table.seat - 1]
            pool = all_but(table.face_up() + (own or "") + shown + known.bag)
            wanted = needs(table.towers, table.seat, table.rules)
            missed += win_chance(wanted, shown, table.hand_sizes[table.seat - 1] - len(shown), pool) >= SURE
        known = known.after(before, now, view.seat)
    return missed
