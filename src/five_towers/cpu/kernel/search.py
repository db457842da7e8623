"""The learned search's tasks: the best lines, playing a line out, and win chances."""

import numpy as np

from five_towers.cpu.kernel import evaluation, network, planner
from five_towers.cpu.kernel.belief import Belief, fill, prior, supposed
from five_towers.cpu.kernel.compiling import inner
from five_towers.cpu.kernel.layout import (
    DRAWING,
    KEEPING,
    NOBODY,
    OVER,
    TURN,
    ZERO,
    Array,
    Record,
    constants,
    count,
)
from five_towers.cpu.kernel.memory import advance
from five_towers.cpu.kernel.step import draw_all, trade_partner
from five_towers.rules.numbering import KEEP, LOOK

BEAM, WORLDS, BELIEF = constants(2, 6, 24)
"""The small search by which each turn of a play-out is chosen."""
(DRAWS,) = constants(12)
"""Trials of each draw in a play-out, by which its luck is judged."""
LINE = np.dtype([("value", "f8"), ("length", "i8"), ("actions", "i8", planner.LONGEST_LINE)])


@inner
def _write(p: Record, node: int, line: Record) -> None:
    line.value, line.length = p.value[node], planner.trace(p, node)
    for step in range(line.length):
        line.actions[step] = p.line[step]


@inner
def best_lines(
    root: Array,
    first: int,
    worlds: Array,
    weights: Array,
    width: int,
    most: int,
    nets: Array,
    planners: Array,
    rngs: Array,
    lines: Array,
) -> int:
    """Fill `lines` with the best ways to finish the turn, each with another first action and another value.

    Unless `first` is NOBODY, the lines are what follows that action. Returns how many there are.
    """
    p, net = planners[0], nets[0]
    p.spare[0] = root[0]
    s = p.spare[0]
    evaluation.prepare(p.evaluator, net, s, (worlds, weights), most, rngs[0])
    if first != NOBODY and trade_partner(s, first) != NOBODY:
        lines[0].value, lines[0].length = evaluation.trade_value(p.evaluator, net, s, first), 0
        return 1
    if first != NOBODY and first != LOOK:
        advance(s, first)
    _write(p, planner.plan(p, net, s, width), lines[0])
    if first == LOOK:
        lines[0].length = 0
    found = 1
    while found < len(lines):
        node = planner.best(p, ZERO, p.count, NOBODY)
        if p.value[node] <= 0:
            break
        _write(p, node, lines[found])
        p.value[node], new = planner.UNFINISHED, True
        for other in range(found):
            mirror = abs(lines[other].value - lines[found].value) < 1e-6
            new &= not mirror and lines[other].actions[0] != lines[found].actions[0]
        found += new
    return found


@inner
def _planned(p: Record, net: Record, s: Record, guess: Belief, rng: Record) -> int:
    """Write the turn of the seat to act, as far as the bag, to `p.line`. The other hands are not read."""
    evaluation.prepare(p.evaluator, net, s, guess, WORLDS, rng)
    return planner.trace(p, planner.plan(p, net, s, BEAM))


@inner
def _value_after(p: Record, net: Record, s: Record, steps: int, me: int) -> float:
    """To `me`, once so many steps of `p.line` have ended a turn. With none, a draw has just ended it."""
    mover = (s.seat + s.players - (steps == 0 and s.phase == TURN)) % s.players
    for step in range(steps):
        advance(s, p.line[step])
    network.evaluate(p.evaluator.x, net, s, mover)
    return float(p.evaluator.x.chances[network.seats_on(mover, me, s.players + ZERO)])


@inner
def _luck(p: Record, net: Record, around: Array, steps: int, me: int, rng: Record) -> float:
    """Of the draw that led from `around[1]` to `around[0]`, as it shows after so many steps of the reply.

    Those would be the same after any draw, so the mean of this is zero.
    """
    around[2] = around[0]
    luck = _value_after(p, net, around[2], steps, me)
    for _ in range(DRAWS):
        around[2] = around[1]
        draw_all(around[2], rng)
        luck -= _value_after(p, net, around[2], steps, me) / DRAWS
    return luck


@inner
def play_out(
    root: Array,
    line: Array,
    sets: Array,
    chances: Array,
    worlds: Array,
    seeds: Array,
    nets: Array,
    planners: Array,
    out: Array,
) -> None:
    """Play on from the line in each world, a turn for each seed. `out` gets each change in its value.

    Every turn is planned from its seat's own hand and what the others have shown, so nobody exploits a hand
    that they could not see. In every other world the first reply also goes by the line's image, in `sets` and
    `chances`, which is how a bluff comes to pay. Real opponents read a line only in part, hence the half.
    The luck of each draw is left out.
    """
    p, net = planners[0], nets[0]
    around, rngs = p.spare, p.spare_rngs
    s, me = around[0], root[0].seat + ZERO
    for i in range(len(worlds)):
        around[0], out[i], drew = root[0], 0.0, False
        fill(s, worlds[i])
        for turn in range(seeds.shape[1]):
            # Seeded afresh, so that lines which used unlike amounts of chance still share a turn's draws.
            for stream in range(3):
                rngs[stream] = seeds[i, turn, stream]
            bag, planning, mover, steps = rngs[0], rngs[1], s.seat + ZERO, len(line)
            if turn == 0:
                for step in range(steps):
                    p.line[step] = line[step]
            elif turn == 1 and i % 2:
                steps = _planned(
                    p, net, s, supposed(s, mover, me, (sets, chances), BELIEF, planning), planning
                )
            else:
                steps = _planned(p, net, s, prior(s, mover, BELIEF, planning), planning)
            looks = p.line[steps - 1] == LOOK
            if drew:
                out[i] -= _luck(p, net, around, ZERO if looks else steps, me, rngs[2])
            if looks:
                for step in range(steps):
                    advance(s, p.line[step])
                draw_all(s, bag)
                steps = _planned(p, net, s, prior(s, mover, BELIEF, planning), planning)
            value = _value_after(p, net, s, steps, me)
            out[i] -= 0.0 if turn else value
            if turn + 1 == seeds.shape[1] or network.settled(p.evaluator.x, s, mover):
                break
            around[1], drew = s, s.phase == DRAWING
            draw_all(s, bag)
            if s.phase == OVER:
                value = _value_after(p, net, s, ZERO, me)
                break
        out[i] += value


@inner
def win_chances(
    states: Array, samples: int, nets: Array, scratch: Array, rngs: Array, chances: Array
) -> None:
    """Each seat's chance with all hands open, at the edges of turns and draws.

    Where chance is next, this is the mean over random draws of the value just after them. So the change
    that a real draw makes is zero on average, however good or bad the network is.
    """
    x, net = scratch[0], nets[0]
    s, kept = x.drawn[0], x.drawn[1]
    for i in range(len(states)):
        rounds = 1 if states[i].phase in (TURN, KEEPING, OVER) else samples
        for _ in range(rounds):
            x.drawn[0] = states[i]
            draw_all(s, rngs[0])
            me = (s.seat + s.players - (s.phase == TURN)) % s.players
            if s.phase == KEEPING:
                best, top = 0, -1.0
                for stone in range(6):
                    if count(s.held + ZERO, stone):
                        x.drawn[1] = s
                        advance(kept, KEEP + stone)
                        value = network.evaluate(x, net, kept, me)
                        best, top = (stone, value) if value > top else (best, top)
                advance(s, KEEP + best)
            network.evaluate(x, net, s, me)
            for place in range(s.players + ZERO):
                chances[i, (me + place) % s.players] += x.chances[place] / rounds
