"""Measure novice and casual against simple reference players (docs/performance.md).

Every deal is played twice with the seats swapped. The levels were tuned on deals below 200,000, so the
default deals start there.
"""

import argparse
from collections.abc import Callable
from math import sqrt
from random import Random
from statistics import fmean, median, quantiles, stdev
from time import process_time
from typing import Protocol

from five_towers import Action, Game, Rules, View
from five_towers.cpu import Cpu
from five_towers.rules.actions import LOOK, STOP, Kind
from five_towers.rules.board import WHERE, falling
from five_towers.rules.stones import FARMER, RARE
from five_towers.rules.table import Phase
from five_towers.rules.wins import winning_line

FIRST_UNTUNED_DEAL = 200_000
Z_95 = 1.96


class Bot(Protocol):
    def choose(self, view: View) -> Action: ...


class RandomPlayer:
    """Any legal action, each as likely as the next."""

    def __init__(self, seed: int) -> None:
        self.random = Random(f"reference {seed}")

    def choose(self, view: View) -> Action:
        return self.random.choice(view.legal_actions())


class WinTaker(RandomPlayer):
    """Takes any win within its turn, and is otherwise random."""

    def choose(self, view: View) -> Action:
        line = winning_line(view.table, view.hand or "")
        return line[0] if line else self.random.choice(self.candidates(view) or view.legal_actions())

    def candidates(self, view: View) -> list[Action]:
        return view.legal_actions()


class Builder(WinTaker):
    """Takes wins, and otherwise puts any stone on its tallest tower and declines every effect."""

    def candidates(self, view: View) -> list[Action]:
        return highest_placements(view) if view.phase is Phase.TURN else declined(view)


class BareBuilder(Builder):
    """A builder who uses no effect even to win, and so needs six turns at the least."""

    def choose(self, view: View) -> Action:
        return self.random.choice(self.candidates(view) or view.legal_actions())


class CarelessBuilder(WinTaker):
    """A builder who resolves effects at random, even against its own tower."""

    def candidates(self, view: View) -> list[Action]:
        return highest_placements(view)


class KeenBuilder(WinTaker):
    """A builder who plays Farmers first and rare stones last, looks, and destroys all it can of others'."""

    def candidates(self, view: View) -> list[Action]:
        if placements := highest_placements(view):
            return best(placements, lambda action: (action.stone == FARMER) - (action.stone in RARE))
        if view.phase is Phase.SEER:
            return [LOOK]
        strikes = [
            action
            for action in view.legal_actions()
            if action.kind is Kind.DESTROY
            and all(view.towers[WHERE[space][0]].owner != view.seat for space in action.spaces)
        ]
        return best(strikes, lambda action: len(falling(view.towers, action.spaces))) or declined(view)


def best(actions: list[Action], worth: Callable[[Action], int]) -> list[Action]:
    most = max(map(worth, actions), default=0)
    return [action for action in actions if worth(action) == most]


def highest_placements(view: View) -> list[Action]:
    placements = [action for action in view.legal_actions() if action.kind is Kind.PLACE]
    return best(placements, lambda action: WHERE[action.spaces[0]][1] if action.spaces[0] in WHERE else 5)


def declined(view: View) -> list[Action]:
    return [action for action in view.legal_actions() if action == STOP]


PLAYERS: dict[str, Callable[[int], Bot]] = {
    "random": RandomPlayer,
    "win taker": WinTaker,
    "bare builder": BareBuilder,
    "careless builder": CarelessBuilder,
    "builder": Builder,
    "keen builder": KeenBuilder,
}


def play(level: str, opponent: str, seat: int, deal: int, rules: Rules, times: list[float]) -> Game:
    """One game with the level on this seat. The time of each of its decisions is added to `times`."""
    game, cpu, other = Game(rules, deal), Cpu(level, deal), PLAYERS[opponent](deal)
    while to_act := game.state.to_act:
        view, start = game.view(to_act), process_time()
        action = (cpu if to_act == seat else other).choose(view)
        if to_act == seat:
            times.append(process_time() - start)
        game.play(action)
    return game


def score(game: Game, seat: int) -> float:
    assert game.state.outcome
    winner = game.state.outcome.winner
    return float(winner == seat) if winner else 1 / game.state.rules.players


def match(level: str, opponent: str, deals: range, rules: Rules) -> str:
    """A row of the table. The margin is taken over deals, since the games of one are not independent."""
    times: list[float] = []
    scores, turns = [], []
    for deal in deals:
        games = {seat: play(level, opponent, seat, deal, rules, times) for seat in rules.seats}
        scores.append(fmean(score(game, seat) for seat, game in games.items()))
        turns += [game.state.turn for game in games.values()]
    margin = Z_95 * stdev(scores) / sqrt(len(scores))
    return (
        f"| {level} | {opponent} | {fmean(scores):.1%} ± {100 * margin:.1f}"
        f" | {median(turns):.0f}, {max(turns)}"
        f" | {1000 * fmean(times):.2f}, {1000 * quantiles(times, n=100)[-1]:.2f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=600, help="deals a match (default: %(default)s)")
    parser.add_argument("--first", type=int, default=FIRST_UNTUNED_DEAL, help="the first deal's seed")
    parser.add_argument("--variants", type=Rules.parse, default=Rules(), help='such as "capture swaps=1"')
    options = parser.parse_args()
    if options.deals < 2:
        parser.error("a margin takes at least 2 deals")
    deals = range(options.first, options.first + options.deals)
    print("| Level | Opponent | Score | Turns: median, most | ms a decision: mean, 99th percentile |")
    print("| --- | --- | --- | --- | --- |")
    for level in ("novice", "casual"):
        for opponent in PLAYERS:
            print(match(level, opponent, deals, options.variants), flush=True)


if __name__ == "__main__":
    main()
