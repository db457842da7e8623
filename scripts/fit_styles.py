"""Fit the planner's weights to `master`'s network. It prints SOUND for src/five_towers/cpu/styles.py.

    .venv/dev/bin/python -m scripts.fit_styles

The planner is taken to pick each ending with a softmax of its worth. The weights climb the gradient of the
network's value for the first action of what it picks.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from random import Random

import numpy as np

from five_towers import Game, Rules, View
from five_towers.cpu import Cpu, precompile
from five_towers.cpu.kernel.layout import Array
from five_towers.cpu.planner import WHOLE_GAME, Plan, Style
from five_towers.cpu.traits import Traits
from five_towers.cpu.turn_search import TurnSearch
from five_towers.rules.actions import Kind
from five_towers.rules.table import Phase
from five_towers.rules.wins import winning_line

SEEING = Style(Traits(), Traits(), {"skip": 0}, memory=WHOLE_GAME, thorough=True)
LOVES = ("skip", "S", "M")
STEPS, RATE, SHRINK = 400, 0.15, 2e-6


def rows_of(view: View) -> Array:
    """For each ending: the network's value of its first action, then all that a weight applies to."""
    plan, search, hand, me = Plan(view, SEEING), TurnSearch(view), view.hand or "", view.table.seat
    rows = set()
    for action in plan.candidates(view.table, hand):
        value = search.best_after(action, "fit").value
        for ending in plan.endings(view.table, hand, (action,)):
            if not ending.sacrifice:
                kinds = [each.stone if each.kind is Kind.PLACE else each.kind for each in ending.actions]
                theirs = (-trait for trait in plan.traits(ending, 3 - me))
                rows.add((round(value, 3), *plan.traits(ending, me), *theirs, *map(kinds.count, LOVES)))
    return np.array(sorted(rows), np.float32)


def decisions(deal: int) -> list[Array]:
    """From one game between quick levels, half of them in One swap."""
    game, random, found = Game(Rules(swaps=deal % 2 or None), deal), Random(deal), []
    levels = ["master", random.choice(["master", "master", "casual", "expert"])]
    random.shuffle(levels)
    while seat := game.state.to_act:
        view = game.view(seat)
        if view.phase is not Phase.SEER and not winning_line(view.table, view.hand or ""):
            found.append(rows_of(view))
        game.play(
            Cpu(levels[seat - 1], deal).choose(view, simulations=1 if levels[seat - 1] == "master" else 500)
        )
    return [rows for rows in found if len(rows) > 1]


def fit(found: list[Array]) -> Array:
    """By Adam."""
    sizes = np.array([len(rows) for rows in found])
    starts, rows = np.cumsum(sizes) - sizes, np.concatenate(found)
    values, seen = rows[:, 0] - np.repeat(np.maximum.reduceat(rows[:, 0], starts), sizes), rows[:, 1:].copy()
    weights, pace, spread = np.zeros((3, seen.shape[1]), np.float32)
    for step in range(1, STEPS + 1):
        worth = seen @ weights
        shares = np.exp(worth - np.repeat(np.maximum.reduceat(worth, starts), sizes))
        shares /= np.repeat(np.add.reduceat(shares, starts), sizes)
        means = np.add.reduceat(shares * values, starts)
        slope = (shares * (values - np.repeat(means, sizes))) @ seen / len(sizes) - SHRINK * weights
        pace, spread = 0.9 * pace + 0.1 * slope, 0.99 * spread + 0.01 * slope**2
        weights += RATE * pace / (1 - 0.9**step) / (np.sqrt(spread / (1 - 0.99**step)) + 1e-9)
    print(f"# {len(sizes)} decisions, giving away {-100 * means.mean():.2f} points each")
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the planner's weights.")
    parser.add_argument("--games", type=int, default=1500)
    games = parser.parse_args().games
    precompile.warm_up()
    with ProcessPoolExecutor() as processes:
        found = [rows for game in processes.map(decisions, range(games), chunksize=20) for rows in game]
    weights, count = [round(weight, 1) for weight in fit(found).tolist()], len(Traits._fields)
    print(Traits(*weights[:count]), Traits(*weights[count : 2 * count]), sep=",\n", end=",\n")
    print(dict(zip(LOVES, weights[2 * count :], strict=True)))


if __name__ == "__main__":
    main()
