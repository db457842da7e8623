"""Legal actions and their effects, as in rules/legality.py and rules/flow.py, on rules/numbering.py."""

import numpy as np

from five_towers.cpu.kernel.compiling import inner
from five_towers.cpu.kernel.layout import (
    AIMING,
    ALCHEMIST,
    ASSASSIN,
    CENTER,
    CHAINING,
    DEALING,
    DRAWING,
    FARMER,
    GAP,
    KEEPING,
    LOOKING,
    MERCHANT,
    NOBODY,
    ONE,
    OVER,
    PULLING,
    SEER,
    STRIKING,
    SWAPPING,
    THREE,
    TRADING,
    TURN,
    TWO,
    WARRIOR,
    ZERO,
    Record,
    count,
    one,
    pick,
    size,
    stone_at,
)
from five_towers.rules.numbering import ASSASSINATE, DRAW, KEEP, LOOK, SKIP, STOP, STRIKE, SWAP, TRADE
from five_towers.rules.table import LAST_TURN

MOST_ACTIONS = 160
"""Five kinds in hand times 24 spaces is the most that an Alchemist can offer."""
LISTED = np.dtype([("actions", "i8", MOST_ACTIONS)])
"""Where `legal` writes. Both searches use this one type, so that it is compiled once."""


@inner
def open_space(s: Record, tower: int) -> int:
    """Where the seat to act may put any stone by way of this tower, or NOBODY."""
    height: int = s.height[tower]
    if s.owner[tower] == s.seat or height == 0:
        if s.claimant[tower] != NOBODY:
            return 5 * tower + height - 2
        return 5 * tower + height if height < 5 else CENTER
    if s.capture and s.claimant[tower] == NOBODY:
        for side in ((tower + 4) % 5, (tower + 1) % 5):
            if s.owner[side] == s.seat and s.claimant[side] == NOBODY and s.height[side] >= height + 2:
                return 5 * tower + height + 1
    return int(NOBODY)


@inner
def _can_reclaim(s: Record, tower: int) -> bool:
    if s.claimant[tower] == s.seat and s.owner[tower] != s.seat:
        for side in ((tower + 4) % 5, (tower + 1) % 5):
            if s.owner[side] == s.seat and stone_at(s, side, s.height[tower] - 2) != GAP:
                return True
    return False


@inner
def beside(s: Record, direction: int) -> tuple[int, int]:
    """The tower and ring next to the Warrior, for each bit of a STRIKE."""
    tower, ring = divmod(int(s.space), 5)
    if direction < 2:
        return tower, ring - 1 + 2 * direction
    return (tower + (4 if direction == 2 else 1)) % 5, ring


@inner
def targets(s: Record, spare_own: bool) -> int:
    """The bits of a STRIKE that have a stone."""
    found = 0
    for direction in range(4):
        tower, ring = beside(s, direction)
        if stone_at(s, tower, ring) != GAP and not (spare_own and s.owner[tower] == s.seat):
            found |= 1 << direction
    return found


@inner
def _swappable(s: Record, tower: int, ring: int) -> bool:
    space = 5 * tower + ring
    return bool(stone_at(s, tower, ring) != GAP and space != s.space and not s.swapped >> space & 1)


@inner
def _can_swap(s: Record) -> bool:
    if s.sizes[s.seat] and s.swaps_made < s.swap_limit:
        for tower in range(5):
            for ring in range(s.height[tower]):
                if _swappable(s, tower, ring):
                    return True
    return False


@inner
def _placements(s: Record, out: Record) -> int:
    hand, n, center = s.hands[s.seat] + ZERO, 0, False
    for tower in range(5):
        space = open_space(s, tower)
        if space != NOBODY and not (space == CENTER and center):
            center |= space == CENTER
            for stone in range(6):
                out.actions[n] = 26 * stone + space
                n += count(hand, stone) > 0
        elif s.capture and _can_reclaim(s, tower):
            for stone in (WARRIOR, ASSASSIN):
                out.actions[n] = 26 * stone + 5 * tower + s.height[tower] - 2
                n += count(hand, stone) > 0
    return n


@inner
def legal(s: Record, out: Record) -> int:
    """Write the legal actions to `out.actions`, with any SKIP or STOP last. Returns how many."""
    n, phase = 0, s.phase
    if phase in (TURN, CHAINING):
        n = _placements(s, out)
    elif phase == STRIKING:
        every = some = targets(s, phase != STRIKING)
        while some:
            out.actions[n] = STRIKE + some
            n, some = n + 1, (some - 1) & every
    elif phase == LOOKING:
        out.actions[0], n = LOOK, 1
    elif phase in (AIMING, SWAPPING):
        for space in range(25):
            tower, ring = divmod(space, 5)
            if phase == AIMING:
                out.actions[n] = ASSASSINATE + space
                n += stone_at(s, tower, ring) != GAP
            elif _swappable(s, tower, ring):
                for stone in range(6):
                    out.actions[n] = SWAP + 25 * stone + space
                    n += count(s.hands[s.seat] + ZERO, stone) > 0
    elif phase == TRADING:
        for seat in range(3):
            out.actions[n] = TRADE + seat
            n += seat != s.seat
        return n
    else:
        stones, first = (s.held + ZERO, KEEP) if phase == KEEPING else (s.bag + ZERO, DRAW)
        for stone in range(6):
            out.actions[n] = first + stone
            n += phase != OVER and count(stones, stone) > 0
        return n
    out.actions[n] = SKIP if phase == TURN else STOP
    return n + 1


@inner
def _end(s: Record, winner: int) -> None:
    s.phase, s.winner, s.space, s.swapped, s.swaps_made = OVER, winner, NOBODY, 0, 0


@inner
def _end_turn(s: Record) -> None:
    if s.skips == s.players or s.turn == LAST_TURN:
        _end(s, NOBODY)
    else:
        s.seat = s.seat + 1 if s.seat + 1 < s.players else 0
        s.turn += 1
        s.phase, s.space, s.swapped, s.swaps_made = TURN, NOBODY, 0, 0


@inner
def _draw(s: Record, stones: int) -> None:
    s.phase, s.space, s.owed = DRAWING, NOBODY, min(stones, s.bag_size)
    if not s.owed:
        _end_turn(s)


@inner
def _controls(s: Record) -> bool:
    """If one seat owns every base, the game ends here."""
    a = s.owner[0]
    if a == NOBODY or not (a == s.owner[1] and a == s.owner[2] and a == s.owner[3] and a == s.owner[4]):
        return False
    _end(s, a + ZERO)
    return True


@inner
def _topple(s: Record, tower: int, ring: int) -> int:
    """Destroy a stone, if it still stands, and return how many fell."""
    fallen = 0
    for above in range(ring, s.height[tower]):
        stone = stone_at(s, tower, above)
        if stone != GAP:
            s.bag += one(stone)
            fallen += 1
    if fallen:
        s.bag_size += fallen
        left = ring - 1 if ring and stone_at(s, tower, ring - 1) == GAP else ring
        s.stones[tower] &= one(left) - 1
        s.height[tower] = left
        if not left or s.claimant[tower] != NOBODY:
            s.owner[tower] = s.claimant[tower] if left else NOBODY
        s.claimant[tower] = NOBODY
    return fallen


@inner
def _put(s: Record, stone: int, tower: int, ring: int) -> None:
    s.stones[tower] = s.stones[tower] & ~(7 << 3 * ring) | stone << 3 * ring


@inner
def _trade(s: Record, partner: int) -> None:
    s.hands[s.seat], s.hands[partner] = s.hands[partner], s.hands[s.seat]
    s.sizes[s.seat], s.sizes[partner] = s.sizes[partner], s.sizes[s.seat]
    _end_turn(s)


@inner
def _place(s: Record, stone: int, space: int) -> None:
    seat = s.seat + ZERO
    s.hands[seat] -= one(stone)
    s.sizes[seat] -= 1
    s.skips, s.space = 0, space
    if space == CENTER:
        _end(s, seat)
        return
    tower, ring = divmod(space, 5)
    reclaim = s.claimant[tower] == seat and s.owner[tower] != seat
    if reclaim:
        _topple(s, tower, ring + 1)
    captures = ring > s.height[tower]
    s.claimant[tower] = s.owner[tower] if captures else NOBODY
    if captures:
        _put(s, GAP, tower, ring - 1)
    _put(s, stone, tower, ring)
    s.owner[tower], s.height[tower] = seat, max(ring + 1, s.height[tower])
    if _controls(s):
        return
    if reclaim:
        _draw(s, ONE if stone == ASSASSIN else TWO)
    elif stone == FARMER and s.sizes[seat]:
        s.phase = CHAINING
    elif stone == WARRIOR and targets(s, reclaim):
        s.phase = STRIKING
    elif stone == SEER and s.bag_size:
        s.phase = LOOKING
    elif stone == MERCHANT and s.players == 2:
        _trade(s, 1 - seat)
    elif stone in (MERCHANT, ASSASSIN):
        s.phase = TRADING if stone == MERCHANT else AIMING
    elif stone == ALCHEMIST and _can_swap(s):
        s.phase = SWAPPING
    else:
        _draw(s, ZERO if stone == ALCHEMIST else TWO)


@inner
def _pocket(s: Record) -> None:
    s.hands[s.seat] += s.held
    s.sizes[s.seat] += s.swaps_made
    s.held = 0


@inner
def _swap(s: Record, stone: int, space: int) -> None:
    tower, ring = divmod(space, 5)
    s.held += one(stone_at(s, tower, ring))
    s.hands[s.seat] -= one(stone)
    s.sizes[s.seat] -= 1
    s.swapped |= 1 << space
    s.swaps_made += 1
    _put(s, stone, tower, ring)
    if ring == 0:
        s.owner[tower] = s.seat
    complete = True
    for other in range(5):
        complete &= s.owner[other] == s.seat
    if complete or not _can_swap(s):
        _pocket(s)
        if not _controls(s):
            _end_turn(s)


@inner
def _chance(s: Record, stone: int) -> None:
    s.bag -= one(stone)
    s.bag_size -= 1
    s.owed -= 1
    if s.phase == PULLING:
        s.held += one(stone)
        s.phase = PULLING if s.owed else KEEPING
        return
    s.hands[s.seat] += one(stone)
    s.sizes[s.seat] += 1
    if s.owed:
        return
    if s.phase == DRAWING:
        _end_turn(s)
    elif s.seat + 1 < s.players:
        s.seat, s.owed = s.seat + 1, 3
    else:
        s.seat, s.phase = 0, TURN


@inner
def apply(s: Record, action: int) -> None:
    """Take a legal action, in place."""
    if action < SWAP:
        _place(s, action // 26, action % 26)
    elif action < ASSASSINATE:
        _swap(s, (action - SWAP) // 25, (action - SWAP) % 25)
    elif action < KEEP:
        owed = TWO
        if action <= STRIKE:
            owed = _topple(s, (action - ASSASSINATE) // 5, (action - ASSASSINATE) % 5)
        else:
            for direction in range(4):
                if (action - STRIKE) >> direction & 1:
                    _topple(s, *beside(s, direction))
        if not _controls(s):
            _draw(s, owed)
    elif action < TRADE:
        s.hands[s.seat] += one(action - KEEP)
        s.sizes[s.seat] += 1
        s.bag += s.held - one(action - KEEP)
        s.bag_size += size(s.held + ZERO) - 1
        s.held = 0
        _draw(s, TWO)
    elif action < SKIP:
        _trade(s, action - TRADE)
    elif action == SKIP:
        s.skips = 0 if s.bag_size else s.skips + 1
        _draw(s, THREE)
    elif action == STOP:
        _pocket(s)
        _draw(s, ZERO if s.phase in (AIMING, SWAPPING) else TWO)
    elif action == LOOK:
        s.phase, s.owed = PULLING, min(3, s.bag_size)
    else:
        _chance(s, action - DRAW)


@inner
def is_chance(s: Record) -> bool:
    return s.phase in (DRAWING, PULLING, DEALING)


@inner
def draw_all(s: Record, rng: Record) -> None:
    """Let chance act until a player must."""
    while is_chance(s):
        _chance(s, pick(rng, s.bag + ZERO, s.bag_size + ZERO))


@inner
def trade_partner(s: Record, action: int) -> int:
    """Whom this action would trade hands with, unless it wins. NOBODY for any other action."""
    if TRADE <= action < SKIP:
        return action - TRADE
    return int(1 - s.seat if action // 26 == MERCHANT and s.players == 2 else NOBODY)
