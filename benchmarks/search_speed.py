"""The search's speed, memory and compile time (docs/performance.md). Linux; run it on a quiet machine.

.venv/dev/bin/python -m benchmarks.search_speed [compiling] [master] [simulations] [arena]
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from statistics import fmean, median

import pyspiel

from benchmarks import released
from five_towers import Game, View
from five_towers.cpu import Cpu, precompile

SIMULATIONS = 4000


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run(*arguments: str, **variables: str) -> float:
    command = [sys.executable, *arguments]
    return timed(
        partial(subprocess.run, command, env=os.environ | variables, check=True, capture_output=True)
    )


def searched_views(games: int) -> list[View]:
    """The decisions of the baseline's own games, but for those that end in a win and so need no search."""
    views = []
    for seed in range(games):
        game, met = Game(seed=seed), []
        while seat := game.state.to_act:
            met.append(game.view(seat))
            game.play(Cpu("baseline").choose(met[-1]))
        views += [view for view in met if view.turn < game.state.turn and len(view.legal_actions()) > 1]
    return views


def openspiel_rate() -> float:
    """Simulations a second of OpenSpiel's C++ MCTS, over the first moves of connect four."""
    game = pyspiel.load_game("connect_four")
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 0), 2, SIMULATIONS, 1000, False, 0, False)
    state, seconds, moves = game.new_initial_state(), 0.0, 0
    while moves < 12 and not state.is_terminal():
        seconds, moves = seconds + timed(lambda: state.apply_action(bot.step(state))), moves + 1
    return moves * SIMULATIONS / seconds


def simulations() -> None:
    views, cpu, ours, theirs = searched_views(6), Cpu("baseline"), [], []
    for _ in range(5):
        seconds = timed(lambda: [cpu.choose(view, simulations=SIMULATIONS) for view in views])
        ours.append(len(views) * SIMULATIONS / seconds)
        theirs.append(openspiel_rate())
    rate, peer = median(ours), median(theirs)
    print(f"baseline {rate:,.0f} simulations/s, OpenSpiel {peer:,.0f}: {rate / peer:.1f}x")


def master() -> None:
    def peak() -> float:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

    before, times, peaks = peak(), [], []
    for seed in range(40):
        game = Game(seed=seed)
        while seat := game.state.to_act:
            start = time.perf_counter()
            game.play(Cpu("master").choose(game.view(seat)))
            times.append(time.perf_counter() - start)
        peaks.append(peak() - before)
    usual = f"median {median(times):.3f} s, mean {fmean(times):.3f} s"
    print(f"master: {usual} a decision, slowest of {len(times)} {max(times):.3f} s")
    print(f"master: peak memory up {peaks[0]:.0f} MB after one game, {peaks[-1]:.0f} MB after {len(peaks)}")


def until_ready(module: str, **variables: str) -> float:
    """From Python's start to the end of `warm_up`, which is what a server waits for."""
    return run("-c", f"import os, {module}; {module}.warm_up(); os._exit(0)", **variables)


def compiling() -> None:
    ours, theirs = [], []
    for _ in range(5):
        with tempfile.TemporaryDirectory() as cache:
            cold, warm = (until_ready(precompile.__name__, FIVE_TOWERS_CACHE=cache) for _ in range(2))
            ours.append(cold)
            module = f"{released.PACKAGE}.cpu.warming"
            theirs.append(until_ready(module, FIVE_TOWERS_CACHE=cache, PYTHONPATH=str(released.unpacked())))
    cold, first = median(ours), median(theirs)
    print(
        f"compile: {cold:.1f} s, the first release {first:.1f} s: {cold / first:.2f}x. Cached: {warm:.1f} s"
    )


def arena() -> None:
    match = ("-m", "five_towers", "arena", "baseline", "baseline", "--games", "800", "--jobs")
    one, two = run(*match, "1"), run(*match, "2")
    print(f"arena: {one:.1f} s on one core, {two:.1f} s on two: {one / two:.2f}x")


def main() -> None:
    parts = {part.__name__: part for part in (compiling, master, simulations, arena)}
    parser = argparse.ArgumentParser(description="Measure the search's speed.")
    parser.add_argument("parts", nargs="*", default=parts)
    names = parser.parse_args().parts
    precompile.warm_up()
    for name in names:
        parts[name]()


if __name__ == "__main__":
    main()
