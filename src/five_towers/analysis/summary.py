"""What a whole review comes to: each seat's accuracy, and what decided the game.

Both are worked out from a review as it is stored, so they need no search, and older reviews have them too.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import exp
from statistics import fmean
from typing import Any, Literal, NamedTuple

from five_towers.rules.outcome import Outcome, Termination

Stored = Mapping[str, Any]

SCALE = 0.15
"""A turn that gives up this much win chance scores 37, and one that gives up twice as much 14."""
SWING = 0.10
"""The least luck that is worth a mention."""
DECISIVE = 0.15
"""The least fall in the graph that can be said to have decided a game."""
OPEN_GAME = 0.35
"""Someone who left with this chance or more had a game to play."""
_LEAVING = (Termination.RESIGNATION, Termination.TIMEOUT, Termination.ABANDONMENT)


class Decider(NamedTuple):
    code: str
    """words/reviews.py has a sentence for each."""
    kind: Literal["move", "draw", "nothing"] = "nothing"
    seat: int | None = None
    """Whom the sentence is about."""
    turn: int | None = None
    facts: Mapping[str, Any] = {}


def accuracy(decisions: Sequence[Stored], seat: int) -> int | None:
    """From 0 to 100: the mean score of a seat's turns. None if it played none."""
    losses = defaultdict[int, float](float)
    for decision in decisions:
        if decision["seat"] == seat:
            losses[decision["turn"]] += decision["loss"]
    return round(100 * fmean(exp(-loss / SCALE) for loss in losses.values())) if losses else None


def decider(review: Stored, outcome: Outcome, seats: Sequence[int], viewer: int | None) -> Decider:
    """The loser's largest fall in the graph that they never recovered from.

    Of several losers it is about the viewer, and otherwise the one who fell furthest.
    """
    winner, graph = outcome.winner, review["graph"]
    if not winner or not graph or not review["decisions"]:
        missed = [d for d in review["decisions"] if d["missed_win"]]
        if missed:
            return Decider("missed_win", "move", missed[-1]["seat"], missed[-1]["turn"])
        return Decider("no_winner" if review["decisions"] else "no_play")
    losers = [viewer] if viewer and viewer != winner else [seat for seat in seats if seat != winner]
    if outcome.reason in _LEAVING and (chance := graph[-1]["chances"][losers[0] - 1]) >= OPEN_GAME:
        return Decider("left_open_game", seat=losers[0], facts={"chance": round(100 * chance)})
    falls = [each for loser in losers for each in _lasting_falls(review, loser, winner)]
    if falls:
        return max(falls, key=lambda each: each[0])[1]
    clean = not any(d["verdict"] for d in review["decisions"] if d["seat"] == losers[0])
    return Decider("no_mistake" if clean else "no_one_thing", seat=losers[0])


def _lasting_falls(review: Stored, loser: int, winner: int) -> Iterator[tuple[float, Decider]]:
    """One lasts if the loser is never again the favourite, and never wins half of it back."""
    graph, gains = review["graph"], dict(review.get("open_gains", ()))
    chances = [point["chances"][loser - 1] for point in graph]
    for place, after in enumerate(chances):
        turn = graph[place - 1]["turn"] if place else 0
        start = graph[place - 1]["at"] if place else -1
        draws = [draw for draw in review["draws"] if start <= draw["at"] < graph[place]["at"]]
        luck = {seat: sum(d["luck"] for d in draws if d["seat"] == seat) for seat in (loser, winner)}
        shown = {"before": round(100 * chances[place - 1]), "after": round(100 * after)} if place else {}
        causes = [
            (-luck[loser], Decider("bad_draw" if turn else "bad_deal", "draw", loser, turn, shown)),
            (luck[winner], Decider("good_draw" if turn else "good_deal", "draw", winner, turn, shown)),
        ]
        moves = [d for d in review["decisions"] if (d["seat"], d["turn"]) == (loser, turn)]
        if place and moves:
            fall = chances[place - 1] - after + luck[loser]
            causes.append((fall, _blame(moves, gains, fall)._replace(seat=loser, turn=turn, facts=shown)))
        for fall, cause in causes:
            net = min(fall, chances[place - 1] - after) if place else fall
            if net >= DECISIVE and max(chances[place:]) < min(0.5, after + net / 2):
                yield net, cause


def _blame(moves: Sequence[Stored], gains: Mapping[int, float], fall: float) -> Decider:
    """A mistake is blamed for a fall only if its better line would have helped against the real hands.

    `gains` says by how much, for the mistake at each step. A review stored without them blames it.
    """
    faults = [move for move in moves if move["verdict"]]
    if any(fault["missed_win"] for fault in faults):
        return Decider("missed_win", "move")
    if any(gains.get(fault["at"], fall) >= min(DECISIVE, fall / 2) for fault in faults):
        return Decider("fault", "move")
    return Decider("slip_and_hidden_hand" if faults else "hidden_hand")
