"""The value network: each seat's chance of winning, once `me` has played a turn and all hands are given.

Inputs are one-hot, so the first layer is a sum of rows, and the part that a set of worlds shares is
added up only once. Seats are numbered from `me`, and the board is turned and mirrored to one standard way
round. scripts/train.py learns the weights.
"""

import numpy as np

from five_towers.cpu.kernel.compiling import inner
from five_towers.cpu.kernel.layout import (
    ALCHEMIST,
    ALL_STONES,
    DRAWING,
    FARMER,
    NOBODY,
    OVER,
    ZERO,
    Record,
    count,
)
from five_towers.cpu.kernel.wins import NEVER, Needs, needs, wins_with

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
INPUTS = SHORT_OF_SWAPS + 3 * 32

WIDE, NARROW = 128, 16
MOST_ROWS = 56

NETWORK = np.dtype(
    [
        ("first", "f4", (INPUTS, WIDE)),
        ("second", "f4", (NARROW, WIDE)),
        ("second_bias", "f4", NARROW),
        ("last", "f4", (3, NARROW)),
        ("last_bias", "f4", 3),
    ]
)
SCRATCH = np.dtype(
    [
        ("sum", "f4", WIDE),
        ("wide", "f4", WIDE),
        ("narrow", "f4", NARROW),
        ("chances", "f8", 3),
        ("rows", "i8", MOST_ROWS),
        ("codes", "i8", 15),
        ("count", "i8"),
    ],
    align=True,
)
_NOTHING = np.float32(0)


@inner
def note(x: Record, row: int) -> None:
    x.rows[x.count] = row
    x.count += 1


@inner
def note_table(x: Record, s: Record, me: int) -> None:
    """Start a list of rows with the public facts."""
    players, x.count = s.players + ZERO, 0
    for tower in range(5):
        code = 3 * s.height[tower] + (s.owner[tower] - me + players) % players if s.height[tower] else 0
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
        claimant = s.claimant[(start + place * way) % 5]
        if claimant != NOBODY:
            note(x, CLAIM + 3 * place + (claimant - me + players) % players)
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
        note(x, SIZE + 14 * place + min(13, s.sizes[seat] + (0 if place else owed)))


@inner
def note_hand(x: Record, place: int, hand: int) -> None:
    for stone in range(6):
        note(x, HOLDS + 48 * place + 8 * stone + count(hand, stone))


@inner
def note_shortfall(x: Record, place: int, need: Needs, hand: int, stones: int) -> None:
    plain, first, total = need
    farmers = count(hand, FARMER)
    note(x, SHORT + 24 * place + 4 * min(5, max(0, plain - farmers)) + min(3, max(0, plain + 1 - stones)))
    if first != NEVER:
        short = 4 * min(3, max(0, first - farmers)) + min(3, max(0, total - stones))
        note(x, SHORT_OF_SWAPS + 32 * place + 16 * count(hand, ALCHEMIST) + short)


@inner
def stones_after_draw(s: Record, seat: int) -> int:
    return int(s.sizes[seat] + (s.owed if s.phase == DRAWING and s.seat == seat else 0))


@inner
def add_rows(x: Record, net: Record) -> None:
    """Add the listed rows to `x.wide`, and empty the list."""
    for number in range(x.count):
        row = x.rows[number]
        for unit in range(WIDE):
            x.wide[unit] += net.first[row, unit]
    x.count = 0


@inner
def sum_rows(x: Record, net: Record) -> None:
    for unit in range(WIDE):
        x.wide[unit] = 0
    add_rows(x, net)


@inner
def finish(x: Record, net: Record, players: int) -> float:
    """From the first layer's sum in `x.wide` to `x.chances`. Returns the chance of `me`."""
    for unit in range(WIDE):
        x.wide[unit] = max(x.wide[unit], _NOTHING)
    for row in range(0, NARROW, 4):  # Four at a time, so that each input is loaded once for all.
        a = b = c = d = _NOTHING
        for unit in range(WIDE):
            value = x.wide[unit]
            a += net.second[row, unit] * value
            b += net.second[row + 1, unit] * value
            c += net.second[row + 2, unit] * value
            d += net.second[row + 3, unit] * value
        x.narrow[row], x.narrow[row + 1], x.narrow[row + 2], x.narrow[row + 3] = a, b, c, d
    mine, following, third = net.last_bias[0], net.last_bias[1], net.last_bias[2]
    for row in range(NARROW):
        value = max(x.narrow[row] + net.second_bias[row], _NOTHING)
        mine += net.last[0, row] * value
        following += net.last[1, row] * value
        third += net.last[2, row] * value
    odds, third_odds = np.exp(following - mine), np.exp(third - mine) if players == 3 else _NOTHING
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
        seat = (me + place) % s.players
        note_hand(x, place, s.hands[seat] + ZERO)
        note_shortfall(x, place, needs(s, seat), s.hands[seat] + ZERO, stones_after_draw(s, seat))


@inner
def evaluate(x: Record, net: Record, s: Record, me: int) -> float:
    """The chance of `me`, who has just finished a turn but for the draw. All the hands are read."""
    if not settled(x, s, me):
        note_all(x, s, me)
        sum_rows(x, net)
        finish(x, net, s.players + ZERO)
    return float(x.chances[0])
