"""Judging an attempt at a lesson or a puzzle, in words."""

from collections.abc import Sequence

from five_towers.learning import puzzles
from five_towers.learning.exercises import Judgement
from five_towers.learning.lessons import Lesson as Taught
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.solo import unstored
from five_towers.words.exercises import refutation_in_words, sentence, title
from five_towers.words.language import _


def told(judgement: Judgement) -> Json:
    status, code, facts = judgement
    points = list(facts["action"].spaces) if "action" in facts else []
    return {"status": status, "text": sentence(code, facts), "points": points, "refutation": None}


def view_of(game: Game, seat: int, since: int = 0) -> Json:
    view = unstored.view_of(game, seat, since)
    for number, player in enumerate(view["players"], 1):
        player["name"] = _("You") if number == seat else _("Opponent")
    return view


def judged(exercise: Taught | puzzles.Puzzle, actions: Sequence[str]) -> Json:
    """All of `Judged` but its answer."""
    game, judgement = exercise.attempt(actions)
    seat = game.states[0].table.seat
    found = told(judgement) | {"title": title(exercise), "view": view_of(game, seat) | {"step": len(actions)}}
    if isinstance(exercise, Taught) and not actions:
        found["points"] = exercise.points.split()
    if judgement.status == "wrong" and (refutation := exercise.refutation(game)):
        found["refutation"] = {
            "hand": refutation.hand,
            "line": refutation.line,
            "text": refutation_in_words(refutation),
            "view": view_of(refutation.game, seat),
        }
    return found
