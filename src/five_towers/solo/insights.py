"""A player's habits, from the reviews of their latest games. It claims only what the sample can bear."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from five_towers.analysis.summary import accuracy, decider
from five_towers.learning.collection import THEME_OF_IDEA
from five_towers.rules.json_values import Json
from five_towers.rules.outcome import Outcome, Termination
from five_towers.words import ideas

LATEST = 50
HABITS, EXAMPLES = 3, 3
ENOUGH = 5
"""Games, for any comparison."""
CLEAR = 2
"""Standard errors."""
ACCURACY = {
    "novice": (48, 1.7),
    "grabber": (60, 1.7),
    "wrecker": (64, 1.7),
    "hoarder": (65, 1.8),
    "casual": (74, 1.4),
    "trader": (78, 1.3),
    "expert": (80, 1.1),
    "ambusher": (88, 1.0),
    "master": (95, 0.6),
}
"""Each level's, with its standard error, from `python -m benchmarks.coach`."""


class Played(NamedTuple):
    """A finished game of two, from the deal, in which the player held one seat."""

    game_id: str
    seat: int
    result: str
    reason: str
    review: Json | None
    """Of the present form."""


def insights(latest: Sequence[Played], next_level: str) -> Json:
    """`latest` is oldest first."""
    games = [(game, game.review) for game in latest if game.review]
    scored = [
        (g, review, score)
        for g, review in games
        if (score := accuracy(review["decisions"], g.seat)) is not None
    ]
    scores = [score for *_, score in scored]
    luck = [review["luck"][game.seat - 1] - review["luck"][2 - game.seat] for game, review, _ in scored]
    lost = [(game, review) for game, review, _ in scored if game.result == "lost"]
    causes = Counter(
        decider(review, Outcome(3 - game.seat, Termination(game.reason)), (1, 2), game.seat).kind
        for game, review in lost
    )
    endings = Counter(_ending(game, review) for game, review in lost)
    theirs, error = ACCURACY[next_level]
    half = len(scores) // 2
    return {
        "games": len(scores),
        "waiting": len(latest) - len(games),
        "accuracy": scores,
        "trend": _sign(*_gap(scores[half:], scores[:half])) if half >= ENOUGH else None,
        "luck": round(sum(luck), 4),
        "lucky": _sign(sum(luck), hypot(*luck)) if len(luck) >= ENOUGH else None,
        "losses": {kind: causes[kind] for kind in ("move", "draw", "nothing")},
        "endings": {how: endings[how] for how in ("center", "alchemist", "bases", "left")},
        "habits": _habits([(game, review) for game, review, _ in scored]),
        "next": {
            "level": next_level,
            "accuracy": theirs,
            "lead": _sign(fmean(scores) - theirs, hypot(error, _error(scores)))
            if len(scores) >= ENOUGH
            else None,
        },
    }


def _error(scores: Sequence[int]) -> float:
    return stdev(scores) / sqrt(len(scores))


def _gap(later: Sequence[int], earlier: Sequence[int]) -> tuple[float, float]:
    return fmean(later) - fmean(earlier), hypot(_error(later), _error(earlier))


def _sign(gap: float, error: float) -> int:
    """0 if chance alone could give it."""
    return 0 if abs(gap) <= CLEAR * error else 1 if gap > 0 else -1


def _ending(game: Played, review: Json) -> str:
    if game.reason == Termination.CONTROL:
        return "alchemist" if review["decisions"][-1]["action"].startswith("swap") else "bases"
    return "center" if game.reason == Termination.CENTER else "left"


def _habits(games: Sequence[tuple[Played, Json]]) -> list[Json]:
    """An idea that was missed in one game alone is no habit. It counts once in a turn."""
    missed = defaultdict[str, dict[tuple[str, int], Json]](dict)
    for game, review in games:
        for decision in sorted(review["decisions"], key=lambda decision: decision["loss"]):
            if decision["seat"] == game.seat and decision["idea"] in THEME_OF_IDEA:
                missed[decision["idea"]][game.game_id, decision["turn"]] = decision
    found: list[Json] = [
        {
            "idea": idea,
            "count": len(turns),
            "cost": round(sum(decision["loss"] for decision in turns.values()), 4),
            "title": ideas.title(idea),
            "advice": ideas.advice(idea),
            "theme": THEME_OF_IDEA[idea],
            "examples": [{"game": game, "at": each["at"]} for (game, _), each in reversed(turns.items())][
                :EXAMPLES
            ],
        }
        for idea, turns in missed.items()
        if len({game for game, _ in turns}) > 1
    ]
    return sorted(found, key=lambda habit: -habit["cost"])[:HABITS]
