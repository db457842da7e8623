"""What a finished turn is worth to a player who cannot see the other hands: the network's value, averaged
over the worlds that the player believes in."""

import numpy as np

from five_towers.cpu.kernel import network
from five_towers.cpu.kernel.belief import Belief, bag_in, downsampled, fill, hand_in
from five_towers.cpu.kernel.captures import needs
from five_towers.cpu.kernel.compiling import inner
from five_towers.cpu.kernel.layers import Layer, plus, row, store
from five_towers.cpu.kernel.layout import (
    ALCHEMIST,
    FARMER,
    KEEPING,
    ONE,
    OVER,
    STATE,
    TWO,
    ZERO,
    Record,
    constants,
    count,
    one,
)
from five_towers.cpu.kernel.memory import advance
from five_towers.cpu.kernel.network import SCRATCH
from five_towers.cpu.kernel.widths import WIDE
from five_towers.cpu.kernel.wins import enough, wins_with
from five_towers.rules.numbering import KEEP

MOST_WORLDS = 256
(PLAIN,) = constants(6)
"""The belief as it stands. Weightings 0 to 5 are the belief once that stone has come out of the bag."""

EVALUATOR = np.dtype(
    [
        ("inputs", "i2", (MOST_WORLDS, WIDE)),  # each world's share of the first layer
        ("x", SCRATCH),
        ("worlds", "i8", MOST_WORLDS),
        ("weights", "f8", (7, MOST_WORLDS)),
        ("threats", "f8", (7, 2, 8)),  # the whole belief, by the next seat's Alchemists and Farmers
        ("in_bag", "f8", 7),  # how many of each kind the bag is expected to hold
        ("kept", "f8", 6),  # the value of each stone that the last Seer judged might keep
        ("spare", STATE, 1),
        ("count", "i8"),
        ("me", "i8"),
    ],
    align=True,
)


@inner
def prepare(e: Record, net: Record, s: Record, belief: Belief, most: int, rng: Record) -> None:
    """Prepare to judge the turn of the seat to act, over at most this many worlds."""
    worlds, weights = belief
    e.me = s.seat
    following = (e.me + 1) % s.players
    for stone in range(7):
        e.in_bag[stone] = 0
        for farmers in range(8):
            e.threats[stone, 0, farmers] = e.threats[stone, 1, farmers] = 0
    for i in range(len(worlds)):
        hand, bag = hand_in(worlds[i], following), bag_in(worlds[i], s)
        for stone in range(7):
            weight = weights[i] * (1 if stone == PLAIN else count(bag, stone))
            e.in_bag[stone] += weight
            e.threats[stone, count(hand, ALCHEMIST), count(hand, FARMER)] += weight
    worlds, weights = downsampled(worlds, weights, min(most, MOST_WORLDS), rng)
    e.count = len(worlds)
    for i in range(e.count):
        e.worlds[i], e.x.count = worlds[i], 0
        for stone in range(7):
            e.weights[stone, i] = weights[i] * (1 if stone == PLAIN else count(bag_in(worlds[i], s), stone))
        for place in range(1, s.players):
            network.note_hand(e.x, place, hand_in(worlds[i], (e.me + place) % s.players))
        store(e.inputs, i, network.sum_rows(e.x, net))


@inner
def _added(net: Record, layer: Layer, rows: tuple[int, int, int]) -> Layer:
    return plus(plus(layer, row(net.first, rows[0])), plus(row(net.first, rows[1]), row(net.first, rows[2])))


@inner
def turn_value(e: Record, net: Record, s: Record, weighting: int) -> float:
    """The value of a turn that is over but for its draw, and that traded no hands."""
    x, me, players = e.x, e.me, s.players + ZERO
    if s.phase == OVER:
        return network.evaluate(x, net, s, me)
    following, third = (me + 1) % players, (me + 2) % players
    threat, stones = needs(s, following), s.sizes[following] + ZERO
    # The chance of losing at once is counted exactly. The sample only has to judge the other worlds.
    safe = 0.0
    for farmers in range(8):
        for alchemist in range(2):
            safe += (
                0.0
                if enough(threat, farmers, alchemist, stones)
                else e.threats[weighting, alchemist, farmers]
            )
    if safe == 0:
        return 0.0
    network.note_table(x, s, me)
    network.note_seat(x, s, ZERO, me)
    shared, exposed = network.sum_rows(x, net), network.exposure(s, following)
    third_needs, third_exposed = (
        (needs(s, third), network.exposure(s, third)) if players == 3 else (threat, 0)
    )
    total = weight = 0.0
    for i in range(e.count):
        hand = hand_in(e.worlds[i], following)
        if e.weights[weighting, i] == 0 or wins_with(threat, hand, stones):
            continue
        layer = _added(
            net, plus(shared, row(e.inputs, i)), network.prospects(ONE, threat, exposed, hand, stones)
        )
        if players == 3:
            hand, held = hand_in(e.worlds[i], third), s.sizes[third] + ZERO
            layer = _added(net, layer, network.prospects(TWO, third_needs, third_exposed, hand, held))
        total += e.weights[weighting, i] * network.finish(x, net, layer, players)
        weight += e.weights[weighting, i]
    return float((total / weight if weight else 1.0 / players) * safe / e.in_bag[weighting])


@inner
def trade_value(e: Record, net: Record, s: Record, action: int) -> float:
    """The value of an action that trades hands, which has a different result in each world."""
    total = 0.0
    for i in range(e.count):
        e.spare[0] = s
        fill(e.spare[0], e.worlds[i] & ~(0o777777 << 18 * e.me) | (s.hands[e.me] + ZERO) << 18 * e.me)
        advance(e.spare[0], action)
        total += e.weights[PLAIN, i] * network.evaluate(e.x, net, e.spare[0], e.me)
    return total


@inner
def look_value(e: Record, net: Record, s: Record) -> float:
    """The value of letting a Seer look, and keeping the best of what comes."""
    for stone in range(6):
        e.kept[stone] = -1.0
        if e.in_bag[stone] > 0:
            e.spare[0] = s
            pulled = e.spare[0]
            pulled.phase, pulled.held = KEEPING, one(stone)
            pulled.bag -= one(stone)
            pulled.bag_size -= 1
            advance(pulled, KEEP + stone)
            e.kept[stone] = turn_value(e, net, pulled, stone)
    # Go down the kinds from the best. `missed` is the chance that the pull holds none of those so far.
    total, missed, others, done = 0.0, 1.0, float(s.bag_size), 0
    for _ in range(6):
        best = -1
        for stone in range(6):
            if not done >> stone & 1 and (best < 0 or e.kept[stone] > e.kept[best]):
                best = stone
        done |= 1 << best
        others -= e.in_bag[best]
        still = 1.0
        for pull in range(min(3, s.bag_size)):
            still *= max(0.0, others - pull) / (s.bag_size - pull)
        total += (missed - still) * max(0.0, e.kept[best])
        missed = still
    return total
