"""How strong the CPU is (docs/performance.md). Each match is on deals that were not used in tuning.

.venv/dev/bin/python -m benchmarks.strength [baseline] [peeking] [ladder] [variants] [released]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from benchmarks import luck, released
from five_towers import Game, Rules
from five_towers.arena import pool, scores
from five_towers.arena.games import Fixture, Played, fixtures
from five_towers.cpu import LEVELS, Cpu, mcts, precompile
from five_towers.cpu.kernel import codec
from five_towers.rules.wins import winning_line
from five_towers.workers import cores

SEED = 2026
MASTER, BASELINE = "master@0.1s", "baseline@4000"


def against_peeking(fixture: Fixture) -> Played:
    """The baseline is given the true hands as its only world. No view allows that, so it is no level."""
    game, master = Game(fixture.rules, fixture.deal), Cpu("master", fixture.deal)
    while seat := game.state.to_act:
        view = game.view(seat)
        if seat == fixture.seat:
            game.play(master.choose(view, seconds=0.1))
        elif line := winning_line(view.table, view.hand or ""):
            game.play(line[0])
        else:
            truth = sum(codec.packed(hand) << 18 * place for place, hand in enumerate(game.state.hands))
            grown = mcts.grow(view, (np.array([truth]), np.ones(1)), str(game.history), None, 4000)
            game.play(mcts.most_visited(view, grown)[0])
    assert game.state.outcome
    return Played(fixture, game.history, game.state.outcome)


def report(first: str, second: str, deals: int, jobs: int, variants: str = "") -> None:
    rules = Rules.parse(variants)
    games = list(fixtures(first, second, rules, deals * rules.players, SEED))
    if second == "peeking baseline":
        with ProcessPoolExecutor(jobs) as processes:
            results = list(processes.map(against_peeking, games, chunksize=10))
    else:
        results = list(pool.play_all(games, jobs))
    assert not any(played.forfeit for played in results)
    row = (first, second, variants or "standard", deals, scores.score(results), luck.score(results))
    print("|", " | ".join(map(str, row)), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the CPU's strength.")
    parser.add_argument("parts", nargs="*", default=["baseline", "peeking", "ladder", "variants", "released"])
    parser.add_argument("--deals", type=int, default=1000, help="`ladder` and `variants` use fewer")
    parser.add_argument(
        "--rules", nargs="+", default=["", "swaps=1", "capture", "players=3"], help="for `released`"
    )
    parser.add_argument("--master", default="master", help="who meets `released`, such as master@200")
    parser.add_argument("--against", default=released.ENTRANT, help="an entrant in the place of `released`")
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    precompile.warm_up()
    print("| Player | Opponent | Rules | Deals | Score | Without luck |\n" + "| --- " * 6 + "|")
    if "baseline" in options.parts:
        report(MASTER, BASELINE, options.deals, options.jobs)
    if "peeking" in options.parts:
        report(MASTER, "peeking baseline", options.deals, options.jobs)
    if "ladder" in options.parts:
        for stronger, weaker in zip(list(LEVELS)[1:], LEVELS, strict=False):
            report(stronger, weaker, options.deals // 2, options.jobs)
    if "variants" in options.parts:
        for variants in ("capture", "swaps=1", "players=3"):
            report(MASTER, BASELINE, options.deals // 8, options.jobs, variants)
    if "released" in options.parts:
        for variants in options.rules:
            report(options.master, options.against, options.deals, options.jobs, variants)


if __name__ == "__main__":
    main()
