"""Count what `master` does against itself, for the strategy guide. It writes learning/strategy.json.

.venv/dev/bin/python -m scripts.measure_strategy
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.habits import Turn, turns_of
from five_towers import Game, learning
from five_towers.cpu import Cpu, precompile
from five_towers.rules.actions import SKIP, Kind
from five_towers.rules.stones import ALCHEMIST, KINDS, MERCHANT, SEER, WARRIOR

BIG_HAND = 6


def occasions(turn: Turn) -> Iterator[tuple[str, bool]]:
    """Each thing that this turn could have done, and whether it did. Winning turns are left out."""
    skips, theirs = turn.steps[0][1] == SKIP, turn.start.table.hand_sizes[2 - turn.seat]
    if turn.start.turn <= 2:
        for name, stone in (("opens_with_seer", SEER), ("opens_with_alchemist", ALCHEMIST)):
            if turn.holds(stone):
                yield name, turn.places(stone)
    if turn.holds(SEER):
        yield "skips_with_seer", skips
    elif not turn.holds(WARRIOR) and len(turn.start.legal_actions()) > 1:
        yield "skips_without_seer_or_warrior", skips
    if turn.holds(MERCHANT) and not BIG_HAND - 3 < theirs < BIG_HAND:
        yield "trades_for_big_hand" if theirs >= BIG_HAND else "trades_for_small_hand", turn.places(MERCHANT)
    for state, action in turn.steps:
        offered = state.table.held if action.kind is Kind.KEEP else ""
        if len(set(offered)) > 1:
            yield from ((f"keeps_{stone}", action.stone == stone) for stone in KINDS if stone in offered)


def counted(deal: int) -> Counter[tuple[str, bool]]:
    game = Game(seed=deal)
    while seat := game.state.to_act:
        game.play(Cpu("master", deal).choose(game.view(seat)))
    found = Counter(each for seat in (1, 2) for turn in turns_of(game, seat) for each in occasions(turn))
    return found + Counter([("won_by_alchemist", game.history[-1].kind is Kind.SWAP)])


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the strategy guide's figures.")
    parser.add_argument("--games", type=int, default=300)
    games = parser.parse_args().games
    precompile.warm_up()
    with ProcessPoolExecutor() as processes:
        found = sum(processes.map(counted, range(games)), Counter[tuple[str, bool]]())
    figures = {name: [found[name, True], found[name, True] + found[name, False]] for name, _ in sorted(found)}
    rows = ",\n".join(f"  {json.dumps(name)}: {json.dumps(pair)}" for name, pair in figures.items())
    Path(learning.__file__).with_name("strategy.json").write_text(f"{{\n{rows}\n}}\n", "utf-8")


if __name__ == "__main__":
    main()
