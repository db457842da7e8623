"""What many games say about a set of rules."""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from five_towers.arena import scores
from five_towers.arena.games import Fixture, Played, fixtures
from five_towers.rules.actions import Kind
from five_towers.rules.outcome import Termination
from five_towers.rules.stones import KINDS, NAMES
from five_towers.rules.variants import Rules

WEAKER = ("random", "novice", "casual")
ROUNDS = {
    "3 or fewer": range(4),
    "4": [4],
    "5": [5],
    "6 or 7": [6, 7],
    "8 to 10": range(8, 11),
    "11 or more": range(11, 201),
}
ENDINGS = ("Center", "Control, by a swap", "Control, otherwise", "Drawn")


class Figure(NamedTuple):
    mean: float
    low: float
    high: float


class Chart(NamedTuple):
    title: str
    note: str
    bars: dict[str, Figure | None]
    """None where no game gave a sample."""
    percent: bool = True
    even: float | None = None
    """The score that no advantage would give."""


class Findings(NamedTuple):
    rules: Rules
    games: int
    charts: list[Chart]


class _Facts(NamedTuple):
    """Of one game."""

    scores: list[float]
    turns: int
    ending: str
    placed: list[str]
    """By each seat."""
    winning_stone: str


def schedule(level: str, rules: Rules, games: int, seed: int) -> list[Fixture]:
    """The level against itself, a game to a deal; then a quarter as many against each weaker player."""
    own = list(fixtures(level, level, rules, games * rules.players, seed))[:: rules.players]
    paired = rules.players * max(2, games // (4 * rules.players))
    return own + [
        f for weaker in WEAKER if weaker != level for f in fixtures(level, weaker, rules, paired, seed + 1)
    ]


def findings(results: Sequence[Played]) -> Findings:
    """From the results of one schedule."""
    level, _, rules, *_ = results[0].fixture
    games = [_facts(played) for played in results if played.fixture.second == level]
    even = 1 / rules.players

    def shares(names: Iterable[str], test: Callable[[_Facts, str], float]) -> dict[str, Figure | None]:
        return {NAMES.get(name, name): _share([test(game, name) for game in games]) for name in names}

    def score_of_placers(kind: str) -> Figure | None:
        placers = ([s for s, stones in zip(g.scores, g.placed, strict=True) if kind in stones] for g in games)
        return _share([fmean(found) for found in placers if found])

    against = {
        weaker: [p for p in results if p.fixture.second == weaker] for weaker in WEAKER if weaker != level
    }
    charts = [
        Chart(
            "Score by seat",
            "A draw is shared.",
            shares([f"Seat {seat}" for seat in rules.seats], lambda g, name: g.scores[int(name[-1]) - 1]),
            even=even,
        ),
        Chart(
            "Length",
            "Turns, counting everyone's.",
            {"Mean": _mean([game.turns for game in games])},
            percent=False,
        ),
        Chart(
            "Length in rounds",
            "A round is a turn for each seat.",
            shares(ROUNDS, lambda g, name: -(-g.turns // rules.players) in ROUNDS[name]),
        ),
        Chart("How games end", "", shares(ENDINGS, lambda g, name: g.ending == name)),
        Chart(
            "Stones placed",
            "In one game, by all seats.",
            {NAMES[kind]: _mean(["".join(g.placed).count(kind) for g in games]) for kind in KINDS},
            percent=False,
        ),
        Chart(
            "The stone that wins",
            "The last one placed in a game that is won.",
            shares(KINDS, lambda g, kind: g.winning_stone == kind),
        ),
        Chart(
            "Score after placing a stone",
            "Of the seats that placed one at least once.",
            {NAMES[kind]: score_of_placers(kind) for kind in KINDS},
            even=even,
        ),
        Chart(
            "Skill over luck",
            f"The score of {level} against weaker players, on paired deals.",
            {name: Figure(*scores.score(games)) for name, games in against.items()},
            even=even,
        ),
    ]
    return Findings(rules, len(games), charts)


def _facts(played: Played) -> _Facts:
    game, (winner, reason) = played.game(), played.outcome
    rules, placed, last = game.state.rules, dict.fromkeys(game.state.rules.seats, ""), ""
    for state, action in zip(game.states, game.history, strict=False):
        if action.kind is Kind.PLACE and state.to_act:
            placed[state.to_act] += action.stone
            last = action.stone
    by_swap = game.history[-1].kind is Kind.SWAP
    ending = ENDINGS[0] if reason is Termination.CENTER else ENDINGS[2 - by_swap] if winner else ENDINGS[3]
    points = [float(seat == winner) if winner else 1 / rules.players for seat in rules.seats]
    return _Facts(points, game.state.turn, ending, list(placed.values()), last if winner else "")


def _share(samples: Sequence[float]) -> Figure | None:
    return Figure(*scores.share(list(map(float, samples)))) if samples else None


def _mean(samples: Sequence[float]) -> Figure:
    mean, margin = fmean(samples), scores.Z * stdev(samples) / sqrt(len(samples))
    return Figure(mean, max(0, mean - margin), mean + margin)
