"""Whether ratings find known strengths and predict results, and in how many games (docs/performance.md).

    .venv/dev/bin/python -m benchmarks.rating_accuracy

Seven bots first play real games in the arena, and the fit to all of those is each one's known strength.
Every simulated player is secretly one of the bots, and each of their results is drawn from those games.
So the luck is the game's own, and nothing makes the results obey the rating model.
"""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import log, sqrt
from statistics import correlation, fmean

from benchmarks.rating_anchors import Results, expected, fit, options_for, round_robin
from five_towers import Action, Rules, View
from five_towers.cpu import LEVELS, Cpu
from five_towers.match.log import Result
from five_towers.server.ratings.anchors import ANCHORS
from five_towers.server.ratings.skill import Skill, after_game

SEED = 77
PLAYERS = 1400
CHECKPOINTS = (5, 10, 20, 50, 100, 200)
AGAINST_THE_CPU = 0.25
"""The share of a club's games."""
RESULTS: dict[float, tuple[Result, Result]] = {
    1: ("won", "lost"),
    0.5: ("drawn", "drawn"),
    0: ("lost", "won"),
}
LEVEL_RATINGS, FIRST_MOVE = ANCHORS["standard"]


class Careless:
    """Makes some of its decisions as `casual`, and the rest as `novice`."""

    care = 0.3

    def choose(self, view: View) -> Action:
        return Cpu("casual" if random.random() < self.care else "novice", random.getrandbits(32)).choose(view)


class Middling(Careless):
    care = 0.6


class Careful(Careless):
    care = 0.85


BOTS = (*LEVELS, *(f"benchmarks.rating_accuracy:{bot.__name__}" for bot in (Careless, Middling, Careful)))


@dataclass
class Player:
    bot: str
    skill: Skill | None
    """None for the CPU."""

    @property
    def mean(self) -> float:
        return self.skill.mean if self.skill else LEVEL_RATINGS[self.bot]


class World:
    def __init__(self, results: Results) -> None:
        self.known, self.first_move = fit(results)
        self.random = random.Random(SEED)
        self.scores: dict[tuple[str, str], list[float]] = {}
        """Of seat 1, by the bots on seats 1 and 2."""
        for (one, other), games in results.items():
            for game in games:
                seated, score = (
                    ((one, other), game.score) if game.fixture.seat == 1 else ((other, one), 1 - game.score)
                )
                self.scores.setdefault(seated, []).append(score)

    def play(self, one: Player, other: Player) -> None:
        seats = self.random.sample([one, other], 2)
        score = self.random.choice(self.scores[seats[0].bot, seats[1].bot])
        after = after_game("standard", [player.skill or player.bot for player in seats], RESULTS[score])
        for player, skill in zip(seats, after, strict=True):
            player.skill = player.skill and skill

    def play_the_cpu(self, player: Player) -> None:
        """At the level whose rating is nearest to theirs."""
        self.play(
            player, Player(min(LEVELS, key=lambda level: abs(LEVEL_RATINGS[level] - player.mean)), None)
        )

    def alone(self, players: list[Player]) -> None:
        for player in players:
            self.play_the_cpu(player)

    def club(self, players: list[Player]) -> None:
        if self.random.random() < AGAINST_THE_CPU:
            self.alone(players)
            return
        order = self.random.sample(players, len(players))
        for one, other in zip(order[::2], order[1::2], strict=True):
            self.play(one, other)

    def prediction(self, players: list[Player], lead: Callable[[Player, Player], float]) -> str:
        """Over random pairs: how often the favourite wins, and the log loss."""
        chooser, right, loss = random.Random(SEED), [], []
        for _ in range(20_000):
            one, other = chooser.sample(players, 2)
            chance, score = expected(lead(one, other)), fmean(self.scores[one.bot, other.bot])
            right.append(score if chance > 0.5 else 1 - score)
            loss.append(-score * log(chance) - (1 - score) * log(1 - chance))
        return f"{fmean(right):.1%} | {fmean(loss):.3f}"

    def table(self, one_round: Callable[[list[Player]], None]) -> Iterator[str]:
        players = [Player(BOTS[number % len(BOTS)], Skill()) for number in range(PLAYERS)]
        yield "| Games | Provisional | Error | In the margin | Correlation | Favourite wins | Log loss |"
        yield "| --- " * 7 + "|"
        for games in range(1, CHECKPOINTS[-1] + 1):
            one_round(players)
            if games not in CHECKPOINTS:
                continue
            pairs = [(player.skill, self.known[player.bot]) for player in players if player.skill]
            yield (
                f"| {games} | {fmean(skill.provisional for skill, _ in pairs):.0%} "
                f"| {sqrt(fmean((skill.mean - known) ** 2 for skill, known in pairs)):.0f} "
                f"| {fmean(abs(skill.mean - known) < 2 * skill.deviation for skill, known in pairs):.0%} "
                f"| {correlation([skill.mean for skill, _ in pairs], [known for _, known in pairs]):.2f} "
                f"| {self.prediction(players, lambda one, other: one.mean - other.mean + FIRST_MOVE)} |"
            )
        best = self.prediction(players, lambda a, b: self.known[a.bot] - self.known[b.bot] + self.first_move)
        yield f"| Known strengths | | | | | {best} |"


def main() -> None:
    options = options_for("Check that ratings recover known strengths.", deals=100)
    world = World(round_robin(combinations_with_replacement(BOTS, 2), Rules(), SEED, options))
    print("Known strengths:", {name.rpartition(":")[2]: rating for name, rating in world.known.items()})
    for title, one_round in (("In a club", world.club), ("Alone against the CPU", world.alone)):
        print(f"\n{title}\n", *world.table(one_round), sep="\n", flush=True)


if __name__ == "__main__":
    main()
