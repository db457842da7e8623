"""The value network: each seat's chance of winning, once `me` has played a turn and all hands are given.

Inputs are one-hot, so the first layer is a sum of rows, and the part that a set of worlds shares is
added up only once. Seats are numbered from `me`, and the board is turned and mirrored to one standard way
round. scripts/train.py learns the weights, and the first two layers are rounded to integers for speed.
"""

import numpy as np

from five_towers.cpu.kernel.captures import needs
from five_towers.cpu.kernel.compiling import inner
from five_towers.cpu.kernel.layers import Layer, plus, row, weigh
from five_towers.cpu.kernel.layout import (
    ALCHEMIST,
    ALL_STONES,
    ASSASSIN,
    DRAWING,
    FARMER,
    MERCHANT,
    NOBODY,
    OVER,
    STATE,
    WARRIOR,
    ZERO,
    Record,
    count,
    size,
)
from five_towers.cpu.kernel.step import draw_all
from five_towers.cpu.kernel.widths import TOGETHER, WIDE
from five_towers.cpu.kernel.wins import NEVER, Needs, wins_with

# Where each group of inputs starts. The comment gives the group's shape.
TOWER = 0  # 5 towers x (height 0 to 5) x 3 owners
CLAIM = TOWER + 5 * 18  # 5 towers x 3 claimants
STANDING = CLAIM + 5 * 3  # 6 kinds x (0 to 7 on the board)
OWED = STANDING + 6 * 8  # 0 to 5 stones that `me` is about to draw
BAG = OWED + 6  # 0 to 23 stones, once those are drawn
SKIPS = BAG + 24  # 0 to 3
VARIANT = SKIPS + 4  # capture or not x (swaps 1, 2, more) x (2 or 3 players)
BASES = VARIANT + 12  # 3 seats x (0 to 5 owned)
SIZE = BASES + 3 * 6  # 3 seats x (0 to 13 in hand)
HOLDS = SIZE + 3 * 14  # 3 seats x 6 kinds x (0 to 7)
SHORT = HOLDS + 3 * 48  # 3 seats x (0 to 5 Farmers short of a plain win) x (0 to 3 stones short)
SHORT_OF_SWAPS = SHORT + 3 * 24  # 3 seats x the Alchemist or not x (0 to 3 Farmers short) x (0 to 3 stones)
SHOWN = SHORT_OF_SWAPS + 3 * 32  # 3 seats x 6 kinds x (1 to 3 that the others know of)
HIDDEN = SHOWN + 3 * 18  # 3 seats x (0 to 5 stones that they do not)
PAIR = HIDDEN + 3 * 6  # two neighbouring towers, each as in TOWER, in either order
LAID = PAIR + 171  # where the Alchemist stands: 5 towers x 5 rings
ANSWER = LAID + 25  # 3 seats x 21 exposures x a Warrior or not x an Assassin or the Alchemist x a Merchant
INPUTS = ANSWER + 3 * 21 * 8

NARROW = 16
MOST_ROWS = 80
FIRST_SCALE, SECOND_SCALE = 1024, 4096
"""What 1 is in each layer's integers."""

NETWORK = np.dtype(
    [
        ("first", "i2", (INPUTS + 1, WIDE)),  # The last row is zeros.
        ("second", "i2", (NARROW, WIDE)),
        ("second_bias", "f4", NARROW),  # It and `last` allow for both scales.
        ("last", "f4", (2, NARROW)),  # for the other seats, less the weights for `me`
        ("last_bias", "f4", 2),
    ]
)
SCRATCH = np.dtype(
    [
        ("narrow", "i4", NARROW),
        ("chances", "f8", 3),
        ("mean", "f8", 3),
        ("drawn", STATE, 2),  # for trying a draw, and then a Seer's keep
        ("rows", "i8", MOST_ROWS),
        ("codes", "i8", 15),
        ("count", "i8"),
    ],
    align=True,
)
_NOTHING = np.float32(0)


@inner
def note(x: Record, number: int) -> None:
    x.rows[x.count] = number
    x.count += 1


@inner
def seats_on(me: int, seat: int, players: int) -> int:
    """How many turns after `me` this seat plays."""
    return seat - me + players * (seat < me)


@inner
def note_table(x: Record, s: Record, me: int) -> None:
    """Start a list of rows with the public facts."""
    players, x.count = s.players + ZERO, 0
    for tower in range(5):
        code = 3 * s.height[tower] + seats_on(me, s.owner[tower] + ZERO, players) if s.height[tower] else 0
        x.codes[tower] = x.codes[tower + 5] = x.codes[tower + 10] = code
    best, start, way = -1, 0, 1
    for first in range(5, 10):
        for step in (1, -1):
            key = 0
            for place in range(5):
                key = key << 5 | x.codes[first + place * step]
            if key > best:
                best, start, way = key, first, step
    for place in range(5):
        note(x, TOWER + 18 * place + x.codes[start + place * way])
        high, low = max(x.codes[place], x.codes[place + 1]), min(x.codes[place], x.codes[place + 1])
        note(x, PAIR + high * (high + 1) // 2 + low)
        tower = (start + place * way) % 5
        digits = s.stones[tower] + ZERO
        for ring in range(5):
            if count(digits, ring) == ALCHEMIST:
                note(x, LAID + 5 * place + ring)
        claimant = s.claimant[tower]
        if claimant != NOBODY:
            note(x, CLAIM + 3 * place + seats_on(me, claimant + ZERO, players))
    standing = ALL_STONES - s.bag - s.hands[0] - s.hands[1] - s.hands[2]
    for stone in range(6):
        note(x, STANDING + 8 * stone + count(standing, stone))
    owed = s.owed if s.phase == DRAWING else 0
    note(x, OWED + owed)
    note(x, BAG + min(23, s.bag_size - owed))
    note(x, SKIPS + s.skips)
    note(x, VARIANT + 6 * s.capture + 2 * (min(3, s.swap_limit) - 1) + players - 2)
    for place in range(players):
        seat, bases = (me + place) % players, 0
        for tower in range(5):
            bases += s.owner[tower] == seat
        note(x, BASES + 6 * place + bases)
        stones, shown = s.sizes[seat] + (0 if place else owed), s.shown[seat] + ZERO
        note(x, SIZE + 14 * place + min(13, stones))
        note(x, HIDDEN + 6 * place + min(5, stones - size(shown)))
        for stone in range(6):
            if count(shown, stone):
                note(x, SHOWN + 18 * place + 3 * stone + min(3, count(shown, stone)) - 1)


@inner
def note_hand(x: Record, place: int, hand: int) -> None:
    for stone in range(6):
        note(x, HOLDS + 48 * place + 8 * stone + count(hand, stone))


@inner
def exposure(s: Record, seat: int) -> int:
    """The others' tallest tower, and their tallest after this seat's best Warrior, as one of 21 numbers."""
    top = tallest = second = 0
    for tower in range(5):
        height = 0 if s.owner[tower] == seat else s.height[tower] + ZERO
        second = max(second, min(height, tallest))
        top, tallest = tower if height > tallest else top, max(height, tallest)
    left = tallest
    for side in ((top + 4) % 5, (top + 1) % 5):
        if s.owner[side] == seat or s.owner[side] == NOBODY:
            left = min(left, s.height[side] + ZERO)
    return tallest * (tallest + 1) // 2 + max(left, second)


@inner
def prospects(place: int, need: Needs, exposed: int, hand: int, stones: int) -> tuple[int, int, int]:
    """The inputs for how near a hand is to a win, and for what it can do about the others' towers."""
    plain, first, total = need
    farmers, alchemist = count(hand, FARMER), count(hand, ALCHEMIST)
    short = 4 * min(5, max(0, plain - farmers)) + min(3, max(0, plain + 1 - stones))
    swaps = 16 * alchemist + 4 * min(3, max(0, first - farmers)) + min(3, max(0, total - stones))
    tools = 4 * (count(hand, WARRIOR) > 0) + 2 * (count(hand, ASSASSIN) + alchemist > 0)
    return (
        SHORT + 24 * place + short,
        INPUTS if first == NEVER else SHORT_OF_SWAPS + 32 * place + swaps,
        ANSWER + 168 * place + 8 * exposed + tools + (count(hand, MERCHANT) > 0),
    )


@inner
def note_seat(x: Record, s: Record, place: int, seat: int) -> None:
    hand = s.hands[seat] + ZERO
    note_hand(x, place, hand)
    for number in prospects(place, needs(s, seat), exposure(s, seat), hand, stones_after_draw(s, seat)):
        note(x, number)


@inner
def stones_after_draw(s: Record, seat: int) -> int:
    return int(s.sizes[seat] + (s.owed if s.phase == DRAWING and s.seat == seat else 0))


@inner
def sum_rows(x: Record, net: Record) -> Layer:
    """Of the listed rows."""
    total = row(net.first, INPUTS)
    for number in range(x.count):
        total = plus(total, row(net.first, x.rows[number]))
    return total


@inner
def finish(x: Record, net: Record, total: Layer, players: int) -> float:
    """From the first layer's sum to `x.chances`. Returns the chance of `me`."""
    for group in range(NARROW // TOGETHER):
        weigh(total, net.second, group, x.narrow)
    following, third = net.last_bias[0], net.last_bias[1]
    for unit in range(NARROW):
        value = max(np.float32(x.narrow[unit]) + net.second_bias[unit], _NOTHING)
        following += net.last[0, unit] * value
        third += net.last[1, unit] * value
    odds, third_odds = np.exp(following), np.exp(third) if players == 3 else _NOTHING
    chance = 1.0 / (1.0 + odds + third_odds)
    x.chances[0], x.chances[1], x.chances[2] = chance, odds * chance, third_odds * chance
    return float(chance)


@inner
def settled(x: Record, s: Record, me: int) -> bool:
    """Whether the game is over or the next seat holds a win. If so, `x.chances` says how it ends."""
    players = s.players + ZERO
    winner = (me + 1) % players
    if s.phase == OVER:
        winner = s.winner + ZERO
    elif not wins_with(needs(s, winner), s.hands[winner] + ZERO, s.sizes[winner] + ZERO):
        return False
    for place in range(3):
        share = 1.0 / players if winner == NOBODY else 1.0 if (me + place) % players == winner else 0.0
        x.chances[place] = share if place < players else 0.0
    return True


@inner
def note_all(x: Record, s: Record, me: int) -> None:
    note_table(x, s, me)
    for place in range(s.players + ZERO):
        note_seat(x, s, place, (me + place) % s.players)


@inner
def evaluate(x: Record, net: Record, s: Record, me: int) -> float:
    """The chance of `me`, who has just finished a turn but for the draw. All the hands are read."""
    if not settled(x, s, me):
        note_all(x, s, me)
        finish(x, net, sum_rows(x, net), s.players + ZERO)
    return float(x.chances[0])


@inner
def evaluate_draws(x: Record, net: Record, s: Record, me: int, draws: int, rng: Record) -> None:
    """Set `x.mean` to the mean of `x.chances` after this many trials of the draw that is due.

    The value after the real draw, less this, is luck: zero on average, however good or bad the network is.
    """
    x.mean[0] = x.mean[1] = x.mean[2] = 0
    for _ in range(draws):
        x.drawn[0] = s
        draw_all(x.drawn[0], rng)
        evaluate(x, net, x.drawn[0], me)
        for place in range(3):
            x.mean[place] += x.chances[place] / draws
