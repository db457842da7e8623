"""The learned search's entry points: the best lines, the replies to a line, and win chances."""

import numpy as np

from five_towers.cpu.kernel import evaluation, network, planner
from five_towers.cpu.kernel.belief import fill
from five_towers.cpu.kernel.compiling import entry, inner
from five_towers.cpu.kernel.inference import plan_from_own_hand
from five_towers.cpu.kernel.layout import (
    KEEPING,
    NOBODY,
    OVER,
    PULLING,
    RNG,
    STATE,
    TURN,
    ZERO,
    Array,
    Record,
    count,
)
from five_towers.cpu.kernel.step import apply, draw_all, trade_partner
from five_towers.rules.numbering import KEEP, LOOK

SHORTLIST = 4
LINE = np.dtype([("value", "f8"), ("length", "i8"), ("actions", "i8", planner.LONGEST_LINE)])


@inner
def _write(p: Record, node: int, line: Record) -> None:
    line.value, line.length = p.value[node], planner.trace(p, node)
    for step in range(line.length):
        line.actions[step] = p.line[step]


@entry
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
    p, net, copy = planners[0], nets[0], np.empty(1, STATE)
    copy[0] = root[0]
    s = copy[0]
    evaluation.prepare(p.evaluator, net, s, (worlds, weights), most, rngs[0])
    if first != NOBODY and trade_partner(s, first) != NOBODY:
        lines[0].value, lines[0].length = evaluation.trade_value(p.evaluator, net, s, first), 0
        return 1
    if first != NOBODY and first != LOOK:
        apply(s, first)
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
def _play(s: Record, line: Array, p: Record, net: Record, bag: Record, planning_rng: Record) -> None:
    """Play a planned turn up to its draw. A Seer's pull is made, and its keep is imagined."""
    for action in line:
        apply(s, action)
    if s.phase == PULLING:
        draw_all(s, bag)
        planner.trace(p, plan_from_own_hand(p, net, s, planning_rng))
        apply(s, p.line[0])


@entry
def replies(root: Array, line: Array, worlds: Array, seeds: Array, nets: Array, planners: Array) -> float:
    """Play the line and the next seat's answer in each world, and add up how the answers change its value.

    The answer is planned from that seat's own hand alone, so it cannot exploit a hand that it could not see.
    """
    p, net, copy, rngs = planners[0], nets[0], np.empty(1, STATE), np.empty(2, RNG)
    s, x, me, total = copy[0], p.evaluator.x, root[0].seat + ZERO, 0.0
    for i in range(len(worlds)):
        copy[0], rngs[0], rngs[1] = root[0], seeds[2 * i], seeds[2 * i + 1]
        fill(s, worlds[i])
        _play(s, line, p, net, rngs[0], rngs[1])
        draw_all(s, rngs[0])
        if not network.settled(x, s, me):
            total -= network.evaluate(x, net, s, me)
            other = s.seat + ZERO
            _play(
                s,
                p.line[: planner.trace(p, plan_from_own_hand(p, net, s, rngs[1]))],
                p,
                net,
                rngs[0],
                rngs[1],
            )
            network.evaluate(x, net, s, other)
            total += x.chances[s.players - 1]
    return total


@entry
def win_chances(
    states: Array, samples: int, nets: Array, scratch: Array, rngs: Array, chances: Array
) -> None:
    """Each seat's chance with all hands open, at the edges of turns and draws.

    Where chance is next, this is the mean over random draws of the value just after them. So the change
    that a real draw makes is zero on average, however good or bad the network is.
    """
    x, net, copy = scratch[0], nets[0], np.empty(2, STATE)
    s, kept = copy[0], copy[1]
    for i in range(len(states)):
        rounds = 1 if states[i].phase in (TURN, KEEPING, OVER) else samples
        for _ in range(rounds):
            copy[0] = states[i]
            draw_all(s, rngs[0])
            me = (s.seat + s.players - (s.phase == TURN)) % s.players
            if s.phase == KEEPING:
                best, top = 0, -1.0
                for stone in range(6):
                    if count(s.held + ZERO, stone):
                        copy[1] = s
                        apply(kept, KEEP + stone)
                        value = network.evaluate(x, net, kept, me)
                        best, top = (stone, value) if value > top else (best, top)
                apply(s, KEEP + best)
            network.evaluate(x, net, s, me)
            for place in range(s.players + ZERO):
                chances[i, (me + place) % s.players] += x.chances[place] / rounds
