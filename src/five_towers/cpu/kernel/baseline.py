"""The baseline: plain single-tree information-set MCTS (Cowling, Powley and Whitehouse, 2012).

Strength is measured against it, so it must not change. A test pins its search.
"""

import numpy as np

from five_towers.cpu.kernel.belief import fill
from five_towers.cpu.kernel.compiling import entry, inner
from five_towers.cpu.kernel.layout import (
    AIMING,
    CHAINING,
    KEEPING,
    LOOKING,
    NOBODY,
    OVER,
    STATE,
    STRIKING,
    SWAPPING,
    TURN,
    ZERO,
    Array,
    Record,
    below,
    constants,
    fraction,
    pick,
    size,
)
from five_towers.cpu.kernel.planner import worthwhile
from five_towers.cpu.kernel.step import LISTED, apply, draw_all, legal, targets
from five_towers.cpu.kernel.wins import can_win
from five_towers.rules.numbering import ASSASSINATE, CHOICES, KEEP, LOOK, STOP, STRIKE, SWAP

EXPLORATION = 0.7
(_EIGHT,) = constants(8)
_DEEPEST = 256

NODE = np.dtype(
    [
        ("child", "i4"),  # the first; 0 for none
        ("sibling", "i4"),
        ("action", "i2"),
        ("seat", "i2"),
        ("visits", "i4"),
        ("offered", "i4"),  # how often the action was legal when its parent was reached
        ("reward", "f4"),
        ("mean", "f4"),
        ("spread", "f4"),  # EXPLORATION / sqrt(visits)
    ]
)
SEARCH = np.dtype(
    [
        ("state", STATE, 1),
        ("legal", LISTED),
        ("marks", "i8", CHOICES),
        ("path", "i8", _DEEPEST),
        ("stamp", "i8"),
        ("nodes", "i8"),  # used so far, besides the root
    ],
    align=True,
)
_ROOT_OF_LOG = np.sqrt(np.log(np.arange(1, 4097, dtype=np.float32)))


@inner
def _winner_at_hand(s: Record) -> bool:
    if s.phase in (TURN, CHAINING):
        return can_win(s)
    if s.phase != SWAPPING:
        return False
    missing = 0
    for tower in range(5):
        missing += 99 if s.owner[tower] == NOBODY else s.owner[tower] != s.seat
    return bool(missing <= min(s.sizes[s.seat], s.swap_limit - s.swaps_made))


@inner
def _sensible(s: Record, w: Record) -> int:
    n = legal(s, w.legal)
    if s.phase == SWAPPING:
        every, n = n, 0
        for i in range(every):
            w.legal.actions[n] = w.legal.actions[i]
            n += worthwhile(s, w.legal.actions[i])
    return 1 if s.phase == LOOKING else n


@inner
def _aimed(s: Record, rng: Record) -> int:
    """The Warrior's, Assassin's or Alchemist's action that costs the opponents most."""
    if s.phase == STRIKING:
        theirs = targets(s, s.phase == STRIKING)
        return STRIKE + theirs if theirs else STOP
    best, height = 0, 0
    for tower in range(5):
        if s.owner[tower] != s.seat and s.height[tower] > height:
            best, height = tower, s.height[tower]
    if not height:
        return STOP
    if s.phase == AIMING:
        return ASSASSINATE + 5 * best
    return SWAP + 25 * pick(rng, s.hands[s.seat] + ZERO, s.sizes[s.seat] + ZERO) + 5 * best


@inner
def _rollout(s: Record, w: Record, rng: Record) -> int:
    """Play to the end, and return the winner."""
    while s.phase != OVER:
        if _winner_at_hand(s):
            return int(s.seat + ZERO)
        if s.phase == LOOKING:
            action = LOOK
        elif s.phase == KEEPING:
            action = KEEP + pick(rng, s.held + ZERO, size(s.held + ZERO))
        elif s.phase in (STRIKING, AIMING, SWAPPING) and below(rng, _EIGHT):
            action = _aimed(s, rng)
        else:
            n = _sensible(s, w)
            placing = s.phase in (TURN, CHAINING) and n > 1  # The last action is the skip or the stop.
            action = w.legal.actions[below(rng, n - placing)]
        apply(s, action)
        draw_all(s, rng)
    return int(s.winner + ZERO)


@entry
def search(
    root: Array, worlds: Array, reach: Array, tree: Array, work: Array, rngs: Array, simulations: int
) -> None:
    """Grow the tree, whose node 0 is the root. `reach` is the running total of the worlds' weights."""
    w, rng = work[0], rngs[0]
    s = w.state[0]
    for _ in range(simulations):
        # 1. Choose a world.
        point, low, high = fraction(rng), 0, len(worlds) - 1
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if reach[middle] <= point else (low, middle)
        w.state[0] = root[0]
        fill(s, worlds[low])

        # 2. Descend by UCB among the actions that this world allows, until one is new.
        node = depth = 0
        while s.phase != OVER and depth < _DEEPEST and not _winner_at_hand(s):
            n = untried = _sensible(s, w)
            w.stamp += 1
            for i in range(n):
                w.marks[w.legal.actions[i]] = w.stamp
            best, top, child = 0, -1.0, tree[node].child + ZERO
            while child:
                c = tree[child]
                if w.marks[c.action] == w.stamp and c.seat == s.seat:
                    w.marks[c.action], untried = 0, untried - 1
                    width = (
                        _ROOT_OF_LOG[c.offered]
                        if c.offered < 4096
                        else np.sqrt(np.log(np.float32(c.offered + 1)))
                    )
                    c.offered += 1
                    if c.mean + c.spread * width > top:
                        best, top = child, c.mean + c.spread * width
                child = c.sibling + ZERO
            if untried:
                if w.nodes + 1 == len(tree):
                    break
                w.nodes += 1
                best, passed = w.nodes, below(rng, untried)
                c = tree[best]
                for i in range(n):
                    if w.marks[w.legal.actions[i]] == w.stamp:
                        c.action = w.legal.actions[i] if passed == 0 else c.action
                        passed -= 1
                c.seat, c.offered, c.sibling, tree[node].child = s.seat, 1, tree[node].child, best
            w.path[depth], depth, node = best, depth + 1, best
            apply(s, tree[best].action + ZERO)
            draw_all(s, rng)
            if untried:
                break

        # 3. Play on to the end, and tell the path who won.
        winner = _rollout(s, w, rng)
        for place in range(depth):
            c = tree[w.path[place]]
            c.visits += 1
            c.reward += 1.0 / s.players if winner == NOBODY else 1.0 if winner == c.seat else 0.0
            c.mean, c.spread = c.reward / c.visits, EXPLORATION / np.sqrt(np.float32(c.visits))
