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
    PULLING,
    RNG,
    STATE,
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
(DRAWS,) = constants(6)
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
    p, net, copy = planners[0], nets[0], np.empty(1, STATE)
    copy[0] = root[0]
    s = copy[0]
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
def _imagine(p: Record, net: Record, s: Record, guess: Belief, rng: Record) -> None:
    """Plan for the seat to act, and play that as far as the bag. The other hands are not read."""
    evaluation.prepare(p.evaluator, net, s, guess, WORLDS, rng)
    for step in range(planner.trace(p, planner.plan(p, net, s, BEAM))):
        advance(s, p.line[step])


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
    that they could not see. The first reply also goes by the line's image, in `sets` and `chances`, which is
    how a bluff comes to pay. The luck of each draw is left out.
    """
    p, net, copy, rngs = planners[0], nets[0], np.empty(1, STATE), np.empty(3, RNG)
    s, x, me, players = copy[0], p.evaluator.x, root[0].seat + ZERO, root[0].players + ZERO
    for i in range(len(worlds)):
        copy[0], out[i] = root[0], 0.0
        fill(s, worlds[i])
        for turn in range(seeds.shape[1]):
            # Seeded afresh, so that lines which used unlike amounts of chance still share a turn's draws.
            for stream in range(3):
                rngs[stream] = seeds[i, turn, stream]
            bag, planning, mover = rngs[0], rngs[1], s.seat + ZERO
            if turn == 0:
                for action in line:
                    advance(s, action)
            elif turn == 1:
                _imagine(p, net, s, supposed(s, mover, me, (sets, chances), BELIEF, planning), planning)
            else:
                _imagine(p, net, s, prior(s, mover, BELIEF, planning), planning)
            if s.phase == PULLING:
                draw_all(s, bag)
                _imagine(p, net, s, prior(s, mover, BELIEF, planning), planning)
            mine = network.seats_on(mover, me, players)
            network.evaluate(x, net, s, mover)
            before = x.chances[mine]
            out[i] += before if turn else 0.0
            if turn + 1 == seeds.shape[1] or network.settled(x, s, mover):
                break
            out[i] -= before
            if s.phase == DRAWING:
                network.evaluate_draws(x, net, s, mover, DRAWS, rngs[2])
                draw_all(s, bag)
                network.evaluate(x, net, s, mover)
                out[i] += x.mean[mine] if s.phase == OVER else x.mean[mine] - x.chances[mine]
                if s.phase == OVER:
                    break


@inner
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
                        advance(kept, KEEP + stone)
                        value = network.evaluate(x, net, kept, me)
                        best, top = (stone, value) if value > top else (best, top)
                advance(s, KEEP + best)
            network.evaluate(x, net, s, me)
            for place in range(s.players + ZERO):
                chances[i, (me + place) % s.players] += x.chances[place] / rounds
