"""Whether the ladder's steps are even, and its styles real (docs/performance.md).

    .venv/dev/bin/python -m benchmarks.ladder [steps] [habits]

Each deal is played from both seats. The styles were tuned on deals below 200,000, and never to `saver`.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from statistics import fmean

from benchmarks.habits import HABITS, turns_of
from benchmarks.simple_players import PLAYERS
from five_towers import Game, Rules
from five_towers.arena import scores
from five_towers.cpu import LEVELS, Cpu, precompile
from five_towers.workers import cores

FIRST_DEAL = 200_000
STEEPEST = 0.30
SLOW = 4
"""`master` plays this many times fewer deals."""


def play(level: str, other: str, rules: Rules, deal: int) -> list[Game]:
    """With the level on seat 1, and then on seat 2."""
    games = [Game(rules, deal), Game(rules, deal)]
    for seat, game in enumerate(games, 1):
        players = Cpu(level, deal), PLAYERS[other](deal) if other in PLAYERS else Cpu(other, -deal)
        while to_act := game.state.to_act:
            game.play(players[to_act != seat].choose(game.view(to_act)))
    return games


def deals_for(level: str, deals: int) -> range:
    return range(FIRST_DEAL, FIRST_DEAL + max(2, deals // SLOW if level == "master" else deals))


def simple_score(level: str, other: str, rules: Rules, deals: int) -> scores.Share:
    def of(game: Game, seat: int) -> float:
        winner = game.state.outcome and game.state.outcome.winner
        return float(winner != seat) if winner else 0.5

    pairs = (play(level, other, rules, deal) for deal in deals_for(level, deals))
    return scores.share([(of(first, 1) + of(second, 2)) / 2 for first, second in pairs])


def habits_of(level: str, deals: int) -> dict[str, float]:
    """The share of its occasions on which it shows each level's habit, against `casual`."""
    games = (play(level, "casual", Rules(swaps=deal % 2 or None), deal) for deal in deals_for(level, deals))
    turns = [turn for pair in games for seat, game in enumerate(pair, 1) for turn in turns_of(game, seat)]
    return {
        owner: fmean([seen for seen in map(shows, turns) if seen is not None] or [0])
        for owner, (_, shows) in HABITS.items()
    }


def steps(processes: ProcessPoolExecutor, levels: list[str], deals: int) -> None:
    for rules in (Rules(), Rules(swaps=1)):
        print(f"| {str(rules) or 'standard'} |", " | ".join(levels), "| Steepest | Rises |")
        for other in PLAYERS:
            coming = [processes.submit(simple_score, level, other, rules, deals) for level in levels]
            found = [each.result() for each in coming]
            fall = max(one.mean - above.mean for one, above in pairwise(found))
            rises = sum(b.mean - a.mean > (a.margin**2 + b.margin**2) ** 0.5 for a, b in pairwise(found))
            cells = [f"{100 * score.mean:.0f}" for score in found]
            print(
                f"| {other} |", " | ".join(cells), f"| {100 * fall:.0f}{'!' * (fall > STEEPEST)} | {rises} |"
            )


def habits(processes: ProcessPoolExecutor, levels: list[str], deals: int) -> None:
    found = list(processes.map(habits_of, levels, [deals] * len(levels)))
    print("| Level | Habit | Below | Its own | Above |")
    for rung, level in enumerate(levels):
        cells = (
            f"{found[at][level]:.1%}" if 0 <= at < len(found) else "" for at in (rung - 1, rung, rung + 1)
        )
        print(f"| {level} | {HABITS[level][0]} |", " | ".join(cells), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the ladder's steps and styles.")
    parser.add_argument("parts", nargs="*", default=["steps", "habits"])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=list(LEVELS))
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    precompile.warm_up()
    with ProcessPoolExecutor(options.jobs) as processes:
        for part in (steps, habits):
            if part.__name__ in options.parts:
                part(processes, options.levels, options.deals)


if __name__ == "__main__":
    main()
