"""How much the warning under an opponent's name says, and what it costs: `python benchmarks/dangers.py`.

`casual` plays itself. At the start of each turn, the mover's warning is set beside the hand that the other
seat really holds, and beside the public `threats`, which know nothing of the mover's own hand.
"""

import time
from collections import Counter

from five_towers import Game, Rules, View
from five_towers.cpu import Cpu
from five_towers.match.dangers import dangers
from five_towers.match.threats import threats
from five_towers.rules.knowledge import Knowledge
from five_towers.rules.wins import ways_to_win

GAMES = 400


def main() -> None:
    turns, held, public = Counter[str](), Counter[str](), 0
    patches: list[tuple[Knowledge, View]] = []
    for seed in range(GAMES):
        game, cpu, known, told = Game(Rules(), seed), Cpu("casual", seed), Knowledge(), 0
        while seat := game.state.to_act:
            view, table = game.view(1), game.state.table
            patches.append((known, View(1, view.moments[told:])))
            known, told = known.following(patches[-1][1]), len(view.moments) - 1
            if seat == 1 and table.phase == "turn":
                levels = dangers(known, view)[1]
                shown = "red" if {"likely", "certain"} & set(levels) else "grey" if any(levels) else "none"
                turns[shown] += 1
                held[shown] += any(
                    w.works_with(game.state.hands[1]) for w in ways_to_win(table.towers, 2, table.rules)
                )
                public += any(
                    len(w["stones"]) + w["others"] <= table.hand_sizes[1] for w in threats(table)[1]
                )
            game.play(cpu.choose(game.view(seat)))
    print(f"{turns.total()} turns. The public threats show on {public / turns.total():.0%}.")
    for shown in ("none", "grey", "red"):
        share, right = turns[shown] / turns.total(), held[shown] / turns[shown]
        print(f"{shown:5} {share:4.0%} of turns, and a win is held on {right:.0%}")
    spent = 0.0
    for known, recent in patches:
        threats(recent.table)  # A patch has these already.
        start = time.perf_counter()
        dangers(known.following(recent), recent)
        spent += time.perf_counter() - start
    print(f"{spent / len(patches) * 1e6:.1f} µs for a patch")


if __name__ == "__main__":
    main()
