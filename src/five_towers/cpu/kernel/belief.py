"""Counting: the chance of each way that the hidden stones may lie, given what one viewer has seen.

A belief is two arrays, of worlds and of their weights. A world is all the hands in one integer, 18 bits
to a seat, and its bag is whatever is left. Of a state, only the public fields and the viewer's own hand
are read.
"""

import numpy as np

from five_towers.cpu.kernel.compiling import entry, inner
from five_towers.cpu.kernel.layout import (
    KEEPING,
    NOBODY,
    OVER,
    PULLING,
    SWAPPING,
    TURN,
    UNSEEN,
    ZERO,
    Array,
    Record,
    count,
    fraction,
    one,
    size,
)
from five_towers.cpu.kernel.step import trade_partner
from five_towers.cpu.kernel.wins import needs, wins_with
from five_towers.rules.numbering import ASSASSINATE, DRAW, KEEP, SWAP

Belief = tuple[Array, Array]
HAND = 0o777777


@inner
def hand_in(world: int, seat: int) -> int:
    return world >> 18 * seat & HAND


@inner
def bag_in(world: int, s: Record) -> int:
    face_down: int = s.bag + s.hands[0] + s.hands[1] + s.hands[2]
    return face_down - (world & HAND) - (world >> 18 & HAND) - (world >> 36)


@inner
def fill(s: Record, world: int) -> None:
    """Deal this world's hands into a state."""
    s.bag = bag_in(world, s)
    for seat in range(3):
        s.hands[seat] = hand_in(world, seat)


@inner
def downsampled(worlds: Array, weights: Array, most: int, rng: Record) -> Belief:
    """The possible worlds, with weights that add up to 1. Past `most`, an evenly spaced sample."""
    total, alive = 0.0, 0
    for weight in weights:
        total += weight
        alive += weight > 0
    kept, shares = np.empty(min(alive, most), np.int64), np.empty(min(alive, most), np.float64)
    n, reached = 0, fraction(rng)
    for i in range(len(worlds)):
        share = weights[i] / total if total else 0.0
        if alive > most:
            passed = int(reached + share * most) - int(reached)
            reached += share * most
            share = passed / most
        if share > 0 and n < len(kept):
            kept[n], shares[n] = worlds[i], share
            n += 1
    return kept[:n], shares[:n]


@inner
def _unseen_draw(worlds: Array, weights: Array, s: Record, seat: int) -> Belief:
    """Each world branches into every stone that its bag holds, and equal worlds merge in a hash table."""
    slots = 16
    while slots < 8 * len(worlds):
        slots *= 2
    table = np.empty(slots, np.int64)
    for slot in range(slots):
        table[slot] = -1
    found, shares, n = np.empty(6 * len(worlds), np.int64), np.empty(6 * len(worlds), np.float64), 0
    for i in range(len(worlds)):
        bag = bag_in(worlds[i], s)
        for stone in range(6):
            if count(bag, stone):
                world = worlds[i] + (one(stone) << 18 * seat)
                slot = (world % 1_000_000_007 * 2_654_435_761 >> 16) & (slots - 1)
                while table[slot] >= 0 and found[table[slot]] != world:
                    slot = (slot + 1) & (slots - 1)
                if table[slot] < 0:
                    table[slot], found[n], shares[n] = n, world, 0.0
                    n += 1
                shares[table[slot]] += weights[i] * count(bag, stone)
    return found[:n], shares[:n]


@inner
def supposed(s: Record, viewer: int, watched: int, image: Belief, most: int, rng: Record) -> Belief:
    """With no history to go by, each other hand is what it has shown and a random draw from the rest.

    The watched seat also holds one of the image's sets of stones, whose chances ignore the viewer's own hand.
    """
    known, hidden = 0, s.hands[viewer] - s.shown[viewer]
    for seat in range(s.players + ZERO):
        known += ((s.hands[seat] if seat == viewer else s.shown[seat]) + ZERO) << 18 * seat
    sets, chances = image
    worlds, weights, rest = np.empty(len(sets), np.int64), np.empty(len(sets), np.float64), bag_in(known, s)
    for i in range(len(sets)):
        worlds[i], weights[i] = known + (sets[i] << 18 * watched), chances[i]
        for stone in range(6):
            for taken in range(count(sets[i], stone)):
                left = max(0, count(rest, stone) - taken)
                weights[i] *= left / max(1, left + count(hidden, stone))
    if len(sets) > 1:
        worlds, weights = downsampled(worlds, weights, most, rng)
    else:
        weights[0] = 1.0
    for seat in range(s.players + ZERO):
        for _ in range(0 if seat == viewer else s.sizes[seat] - size(hand_in(worlds[0], seat))):
            worlds, weights = _unseen_draw(worlds, weights, s, seat)
            worlds, weights = downsampled(worlds, weights, most, rng)
    return worlds, weights


@inner
def prior(s: Record, viewer: int, most: int, rng: Record) -> Belief:
    """As `supposed`, with nobody watched."""
    sets, chances = np.empty(1, np.int64), np.empty(1, np.float64)
    sets[0], chances[0] = 0, 1.0
    return supposed(s, viewer, ZERO, (sets, chances), most, rng)


@inner
def _shown(worlds: Array, weights: Array, s: Record, action: int, after: Record, viewer: int) -> None:
    """Update the worlds in place for an action that everyone, or this viewer, saw in full."""
    seat = s.seat + ZERO
    played = action // 26 if action < SWAP else (action - SWAP) // 25 if action < ASSASSINATE else NOBODY
    gained = 0
    if s.phase == KEEPING:
        gained = one(action - KEEP)
    elif action >= DRAW and s.phase != PULLING:
        gained = one(action - DRAW)
    elif s.phase == SWAPPING and after.phase != SWAPPING:
        space = (action - SWAP) % 25
        gained = s.held + (one(s.stones[space // 5] >> 3 * (space % 5) & 7) if played != NOBODY else 0)
    partner = NOBODY if after.phase == OVER and after.winner != NOBODY else trade_partner(s, action)
    for i in range(len(worlds)):
        world = worlds[i]
        if action >= DRAW:  # The more of this stone a world's bag held, the likelier that world.
            weights[i] *= count(bag_in(world, s), action - DRAW)
        if played != NOBODY:
            weights[i] *= count(hand_in(world, seat), played) > 0
            world -= one(played) << 18 * seat
        world += gained << 18 * seat
        if partner != NOBODY:
            both = hand_in(world, seat) ^ hand_in(world, partner)
            world ^= both << 18 * seat | both << 18 * partner
            weights[i] *= viewer == NOBODY or hand_in(world, viewer) == after.hands[viewer]
        worlds[i] = world


@inner
def observe(
    belief: Belief, s: Record, action: int, after: Record, viewer: int, slip: float, most: int, rng: Record
) -> Belief:
    """The belief after one more action. It may be empty if an earlier one was only a sample.

    `slip` is the chance that a player who could win plays on. At 1, nothing is assumed of their choices.
    """
    worlds, weights = belief
    seat = s.seat + ZERO
    if slip < 1 and s.phase == TURN and seat != viewer:
        need = needs(s, seat)
        for i in range(len(worlds)):
            weights[i] *= slip if wins_with(need, hand_in(worlds[i], seat), s.sizes[seat] + ZERO) else 1.0
    if action == DRAW + UNSEEN:
        worlds, weights = _unseen_draw(worlds, weights, s, seat)
    else:
        _shown(worlds, weights, s, action, after, viewer)
    return downsampled(worlds, weights, most, rng)


@entry
def follow(states: Array, actions: Array, viewer: int, most: int, rngs: Array) -> Belief:
    """The belief at the last of these states. `actions[i]` leads from `states[i]` to the next."""
    belief = prior(states[0], viewer, most, rngs[0])
    for i in range(len(actions)):
        belief = observe(belief, states[i], actions[i], states[i + 1], viewer, 1.0, most, rngs[0])
    return belief
