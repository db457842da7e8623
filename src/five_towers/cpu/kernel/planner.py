"""Planning one turn: a beam search over the ways to play it, each judged over the believed worlds.

A node is a state inside the turn. One that may stop (after a Farmer, or between swaps) has the value of
stopping there, and only the most promising of those at each depth are followed further.
"""

import numpy as np

from five_towers.cpu.kernel import evaluation
from five_towers.cpu.kernel.compiling import inner
from five_towers.cpu.kernel.evaluation import EVALUATOR, PLAIN
from five_towers.cpu.kernel.layout import (
    AIMING,
    CHAINING,
    KEEPING,
    LOOKING,
    NOBODY,
    ONE,
    OVER,
    RNG,
    SEER,
    STATE,
    STRIKING,
    SWAPPING,
    TRADING,
    TURN,
    ZERO,
    Record,
    stone_at,
)
from five_towers.cpu.kernel.memory import advance
from five_towers.cpu.kernel.step import LISTED, legal, targets
from five_towers.rules.numbering import ASSASSINATE, KEEP, LOOK, STOP, STRIKE, SWAP

MOST_NODES = 8192
_SLOTS, _FEW_SLOTS = 4 * MOST_NODES, 1024
"""A narrow search keeps to the start of `seen`, which then stays in the processor's cache."""
LONGEST_LINE = 48
UNFINISHED = -1.0
THOROUGH = 4
"""From this beam width on, a player also weighs destroying its own stones."""

PLANNER = np.dtype(
    [
        ("evaluator", EVALUATOR),
        ("states", STATE, MOST_NODES + 1),
        ("parent", "i8", MOST_NODES),
        ("action", "i8", MOST_NODES),
        ("value", "f8", MOST_NODES),
        ("followed", "i1", MOST_NODES),
        ("seen", "u8", _SLOTS),
        ("legal", LISTED),
        ("line", "i8", LONGEST_LINE),
        ("count", "i8"),
        ("salt", "u8"),  # differs for each plan, so that `seen` never needs clearing
        ("spare", STATE, 3),  # These two are for whoever calls the planner, which leaves them alone.
        ("spare_rngs", RNG, 3),
    ],
    align=True,
)
_MIX, _SHIFT = np.uint64(0x9E3779B97F4A7C15), np.uint64(29)


@inner
def worthwhile(s: Record, action: int) -> bool:
    """False for a swap that neither takes a base nor gains a different stone other than a Seer."""
    if not SWAP <= action < ASSASSINATE:
        return True
    stone, space = divmod(action - SWAP, 25)
    gained = stone_at(s, space // 5, space % 5)
    return bool((space % 5 == 0 and s.owner[space // 5] != s.seat) or (gained != stone and gained != SEER))


@inner
def _harms_own(s: Record, action: int) -> bool:
    if STRIKE < action < KEEP:
        return bool((action - STRIKE) & ~targets(s, s.phase == STRIKING))
    return bool(ASSASSINATE <= action <= STRIKE and s.owner[(action - ASSASSINATE) // 5] == s.seat)


@inner
def _is_new(p: Record, s: Record, width: int) -> bool:
    """Whether no node so far looks the same to the network and has the same choices ahead."""
    shape = 0
    for tower in range(5):
        shape = shape << 7 | s.height[tower] << 4 | (s.owner[tower] + 1) << 2 | (s.claimant[tower] + 1)
    pending = s.space + 1 if s.phase in (STRIKING, SWAPPING) else 0
    key = _MIX
    for part in (
        shape << 18 | s.hands[p.evaluator.me],
        (s.bag + ZERO) << 36 | (s.held + ZERO) << 18 | s.phase << 12 | s.owed << 6 | pending,
        (s.swapped + ZERO) << 24 | s.sizes[0] << 16 | s.sizes[1] << 8 | s.skips,
        s.shown[p.evaluator.me] + ZERO,
    ):
        key = (key ^ np.uint64(part)) * _MIX
        key ^= key >> _SHIFT
    slot = np.int64(key >> _SHIFT) & (_FEW_SLOTS if width < THOROUGH else _SLOTS) - 1
    new, p.seen[slot] = p.seen[slot] != key ^ p.salt, key ^ p.salt
    return bool(new)


@inner
def value_of(p: Record, net: Record, s: Record) -> float:
    """Of finishing the turn here, or UNFINISHED if a choice must be made first."""
    if s.phase == LOOKING:
        return evaluation.look_value(p.evaluator, net, s)
    if s.phase in (STRIKING, AIMING, TRADING, KEEPING) or (s.phase == TURN and s.seat == p.evaluator.me):
        return UNFINISHED
    p.states[MOST_NODES] = s
    if s.phase in (CHAINING, SWAPPING):
        advance(p.states[MOST_NODES], STOP + ZERO)
    return evaluation.turn_value(p.evaluator, net, p.states[MOST_NODES], PLAIN)


@inner
def _follow(p: Record, net: Record, node: int, width: int) -> None:
    s = p.states[node]
    p.followed[node] = True
    for i in range(legal(s, p.legal)):
        action, child = p.legal.actions[i], p.count
        needless = not worthwhile(s, action) or (width < THOROUGH and _harms_own(s, action))
        if child == MOST_NODES or needless or (action == STOP and s.phase in (CHAINING, SWAPPING)):
            continue
        p.states[child] = s
        after = p.states[child]
        if advance(after, action) and after.phase != OVER:
            p.value[child] = evaluation.trade_value(p.evaluator, net, s, action)
        elif _is_new(p, after, width):
            p.value[child] = value_of(p, net, after)
        else:
            continue
        p.parent[child], p.action[child], p.followed[child] = node, action, False
        p.count += 1


@inner
def best(p: Record, start: int, end: int, phase: int) -> int:
    """The best of these nodes that is in this phase and not yet followed; or, with NOBODY, of all."""
    top = NOBODY
    for node in range(start, end):
        wanted = phase == NOBODY or (p.states[node].phase == phase and not p.followed[node])
        if wanted and (top == NOBODY or p.value[node] > p.value[top]):
            top = node
    return int(top)


@inner
def plan(p: Record, net: Record, root: Record, width: int) -> int:
    """The node at which the turn is best finished. Call `evaluation.prepare` for this turn first."""
    p.salt += _MIX
    p.states[0], p.count = root, 1
    p.value[0] = value_of(p, net, root)
    if root.phase in (CHAINING, SWAPPING) or p.value[0] == UNFINISHED:
        _follow(p, net, ZERO, width)
    start = ONE
    while start < p.count:
        node = start
        while node < p.count:
            if p.value[node] == UNFINISHED:
                _follow(p, net, node, width)
            node += 1
        for phase in (CHAINING, SWAPPING):
            for _ in range(width):
                promising = best(p, start, node, phase)
                if promising != NOBODY:
                    _follow(p, net, promising, width)
        start = node
    return best(p, ZERO, p.count, NOBODY)


@inner
def trace(p: Record, node: int) -> int:
    """Write the actions that finish the turn at this node to `p.line`. Returns how many."""
    length, above = 0, node
    while above:
        length, above = length + 1, p.parent[above]
    phase = p.states[node].phase
    p.line[length] = LOOK if phase == LOOKING else STOP
    for place in range(length - 1, -1, -1):
        p.line[place], node = p.action[node], p.parent[node]
    return length + (phase in (LOOKING, CHAINING, SWAPPING))
