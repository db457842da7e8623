"""What a whole review comes to: each seat's accuracy, and what decided the game.

Both are worked out from a review as it is stored, so they need no search, and older reviews have them too.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import exp
from statistics import fmean
from typing import Any

from five_towers.rules.outcome import Outcome, Termination

Stored = Mapping[str, Any]

SCALE = 0.15
"""A turn that gives up this much win chance scores 37, and one that gives up twice as much 14."""
SWING = 0.10
"""The least luck that is worth a mention."""
OPEN_GAME = 0.35
"""Someone who left with this chance or more had a game to play."""
_LEAVING = (Termination.RESIGNATION, Termination.TIMEOUT, Termination.ABANDONMENT)


def accuracy(decisions: Sequence[Stored], seat: int) -> int | None:
    """From 0 to 100: the mean score of a seat's turns. None if it played none."""
    losses = defaultdict[int, float](float)
    for decision in decisions:
        if decision["seat"] == seat:
            losses[decision["turn"]] += decision["loss"]
    return round(100 * fmean(exp(-loss / SCALE) for loss in losses.values())) if losses else None


def decider(review: Stored, outcome: Outcome, seats: Sequence[int], viewer: int | None) -> dict[str, Any]:
    """A `code`, the `seat` that it is about, and its facts. words/reviews.py has the sentences.

    It is about the viewer if they did not win, and otherwise about the loser whose fault was largest.
    """
    winner = outcome.winner
    losers = [viewer] if viewer and winner and viewer != winner else [s for s in seats if s != winner]
    faults = [d for d in review["decisions"] if d["seat"] in losers and d["verdict"]]
    if missed := [d for d in faults if d["missed_win"]]:
        return {"code": "missed_win", "seat": missed[-1]["seat"], "turn": missed[-1]["turn"]}
    if not winner or not review["graph"]:
        return {"code": "no_winner" if review["decisions"] else "no_play", "seat": None}
    worst = max(faults, key=lambda decision: decision["loss"], default=None)
    loser = worst["seat"] if worst else losers[0]
    if outcome.reason in _LEAVING and (chance := review["graph"][-1]["chances"][loser - 1]) >= OPEN_GAME:
        return {"code": "left_open_game", "seat": loser, "chance": round(100 * chance)}
    strokes = [
        (draw["luck"] if draw["seat"] == winner else -draw["luck"], draw["turn"], draw["seat"])
        for draw in review["draws"]
        if draw["seat"] in (winner, loser)
    ]
    luck, turn, drawer = max(strokes, default=(0, 0, winner))
    if worst and (worst["verdict"] != "inaccuracy" or worst["loss"] >= luck):
        before, after = round(100 * worst["chance"]), round(100 * max(0, worst["chance"] - worst["loss"]))
        return {"code": "fault", "seat": loser, "turn": worst["turn"], "before": before, "after": after}
    if luck >= SWING:
        return {
            "code": ("good_" if drawer == winner else "bad_") + ("draw" if turn else "deal"),
            "seat": drawer,
        } | ({"turn": turn} if turn else {})
    return {"code": "no_one_thing", "seat": loser}
