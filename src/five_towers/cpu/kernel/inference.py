"""Inferring the opponent's hand: one is likelier if what they did would have been a good turn with it."""

import numpy as np

from five_towers.cpu.kernel import belief, evaluation, planner
from five_towers.cpu.kernel.belief import Belief
from five_towers.cpu.kernel.compiling import inner
from five_towers.cpu.kernel.layout import KEEPING, NOBODY, TURN, ZERO, Array, Record, constants, count
from five_towers.cpu.kernel.memory import advance
from five_towers.cpu.kernel.step import trade_partner
from five_towers.rules.numbering import ASSASSINATE, LOOK, SWAP

BEAM, WORLDS, BELIEF = constants(2, 24, 64)
"""The search by which the opponent is imagined to have chosen."""
TEMPERATURE = 0.03
"""A turn that gives up this much win chance is taken to be e times less likely."""
DOUBT = 0.01
"""Added to every likelihood, since opponents do not all play alike."""
SLIP = 0.02
"""The chance that a player who could have won played on."""
MEMORY = 4
"""Turns that are read. Hands turn over quickly, so older ones tell little."""
NEGLIGIBLE = 0.002
"""A world less likely than this is not worth a search, and is given the average."""


@inner
def _likelihood(p: Record, net: Record, pair: Array, line: Array, rng: Record) -> float:
    """How likely a player in the state `pair[0]` is to choose this line. Negative if they could not."""
    pair[1] = pair[0]
    s, last = pair[1], line[len(line) - 1]
    for step in range(len(line)):
        action = line[step]
        stone = action // 26 if action < SWAP else (action - SWAP) // 25
        if action < ASSASSINATE and not count(s.hands[s.seat] + ZERO, stone):
            return -1.0
        if step < len(line) - 1:
            advance(s, action)
    guess = belief.prior(pair[0], pair[0].seat + ZERO, BELIEF, rng)
    evaluation.prepare(p.evaluator, net, pair[0], guess, WORLDS, rng)
    node = planner.plan(p, net, pair[0], BEAM)
    if trade_partner(s, last) != NOBODY:
        chosen = evaluation.trade_value(p.evaluator, net, s, last)
    else:
        if last != LOOK:
            advance(s, last)
        chosen = planner.value_of(p, net, s)
    total, best = 0.0, max(chosen, p.value[node])
    for other in range(p.count):
        total += np.exp((p.value[other] - best) / TEMPERATURE) if p.value[other] >= 0 else 0.0
    return float(min(1.0, np.exp((chosen - best) / TEMPERATURE) / total))


@inner
def follow(
    states: Array,
    actions: Array,
    viewer: int,
    most: int,
    rngs: Array,
    nets: Array,
    planners: Array,
) -> Belief:
    """As belief.follow, but weighing the opponent's recent choices. With three players, only missed wins."""
    rng, pair = rngs[0], planners[0].spare
    worlds, weights = belief.prior(states[0], viewer, most, rng)
    for i in range(len(actions)):
        s = states[i]
        if (
            s.seat != viewer
            and s.turn >= states[len(actions)].turn - MEMORY
            and s.players == 2
            and s.phase in (TURN, KEEPING)
        ):
            end = i + 1
            while end < len(actions) and actions[end] <= LOOK and states[end].seat == s.seat:
                end += 1
            likely, mean, mass = np.empty(len(worlds)), 0.0, 1e-12
            for w in range(len(worlds)):
                likely[w] = -1.0
                if weights[w] >= NEGLIGIBLE:
                    pair[0] = s
                    belief.fill(pair[0], worlds[w])
                    likely[w] = _likelihood(planners[0], nets[0], pair, actions[i:end], rng)
                if likely[w] >= 0:
                    mean, mass = mean + weights[w] * likely[w], mass + weights[w]
            mean /= mass
            for w in range(len(worlds)):
                weights[w] *= DOUBT + (mean if likely[w] < 0 else likely[w])
        worlds, weights = belief.observe(
            (worlds, weights), s, actions[i], states[i + 1], viewer, SLIP, most, rng
        )
    return worlds, weights
