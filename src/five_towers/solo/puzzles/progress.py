"""What a try does to a player's progress, which puzzle comes next, and how progress is shown."""

from collections.abc import Iterable, Sequence
from datetime import date
from random import Random
from statistics import median_low
from typing import Literal, NamedTuple, get_args

from five_towers.learning.collection import Theme, collection, ratings_in
from five_towers.learning.puzzles import Puzzle, number_for, puzzles
from five_towers.match import scenes, summaries
from five_towers.rules.json_values import Json
from five_towers.rules.state import State
from five_towers.solo.puzzles.from_own_games import OwnPuzzle
from five_towers.solo.puzzles.rating import Result, Solver, choose
from five_towers.words.exercises import theme_title, title

Try = Literal["solved", "failed", "shown"]
DONE = ("solved", "retried")
_AFTER_FAILING: dict[Try, Result] = {"solved": "retried", "failed": "failed", "shown": "shown"}


class Progress(NamedTuple):
    solver: Solver
    results: dict[str, Result]
    """Of all their puzzles, or of those that a change is about."""
    change: int | None = None
    """To the rating, if this try was rated."""


def after_try(before: Progress, puzzle: str, tried: Try, today: date) -> Progress:
    """Only the first try at a mined puzzle is rated, and asking for the answer fails it."""
    earlier, solver = before.results.get(puzzle), before.solver
    result = _AFTER_FAILING[tried] if earlier == "failed" else earlier or tried
    if result == earlier:
        return before
    if rated := not earlier and puzzle in collection():
        solver = solver.after_first_try(collection()[puzzle].rating, tried == "solved")
    if result in DONE:
        solver = solver.after_solving_on(today)
    return Progress(solver, {puzzle: result}, solver.rating - before.solver.rating if rated else None)


def after_bringing_in(before: Progress, solved: Iterable[str]) -> Progress:
    """Puzzles that were solved elsewhere. They give one who has no rating yet a start."""
    solver = before.solver
    if not (fresh := [key for key in solved if key in collection() and before.results.get(key) not in DONE]):
        return before
    if not solver.rated:
        usual = median_low(collection()[key].rating for key in fresh)
        solver = solver._replace(rating=max(solver.rating, usual))
    return Progress(solver, dict.fromkeys(fresh, "solved"))


def next_puzzle(found: Progress, player_id: str | None, theme: Theme | None, after: str | None) -> str:
    """An untried one while there are any, then an unsolved one. It stays the same until they try it."""
    others = {key: rating for key, rating in ratings_in(theme).items() if key != after}
    untried = {key: rating for key, rating in others.items() if key not in found.results}
    unsolved = untried or {key: rating for key, rating in others.items() if found.results[key] not in DONE}
    seed = f"{player_id} {len(found.results)} {after}" if player_id else None
    return choose(unsolved or others, found.solver.rating, Random(seed))


def next_own(found: Progress, own: Sequence[OwnPuzzle], after: str | None) -> str | None:
    left = (each.id for each in own if each.id != after and found.results.get(each.id) in (None, "failed"))
    return next(left, None)


def overview(found: Progress, today: date) -> Json:
    """The rating and streaks, the day's puzzle, and the themes."""
    done, number = {key for key, result in found.results.items() if result in DONE}, number_for(today)
    daily = puzzles()[number - 1]

    def tally(theme: Theme | None) -> Json:
        return {"count": len(ratings_in(theme)), "solved": len(done & ratings_in(theme).keys())}

    return {
        "standing": _standing(found.solver, today),
        **tally(None),
        "today": {
            "id": str(number),
            "title": title(daily),
            "towers": scenes.towers_of(State.from_position(daily.position).towers),
            "result": found.results.get(str(number)),
        },
        "themes": [{"key": key, "title": theme_title(key), **tally(key)} for key in get_args(Theme)],
    }


def offer_of(own: OwnPuzzle, found: Progress, player_id: str | None) -> Json:
    state = own.match.states[own.at]
    return {
        "id": own.id,
        "title": theme_title(own.puzzle.goal),
        "towers": scenes.towers_of(state.towers),
        "result": found.results.get(own.id),
        "kind": "missed_win" if isinstance(own.puzzle, Puzzle) else "blunder",
        "turn": state.turn,
        "game": summaries.summary_of(own.match, player_id),
    }


def ending_of(tried: Json, show: bool) -> Try | None:
    """None while the try goes on."""
    if tried["status"] == "playing":
        return None
    return "shown" if show else "solved" if tried["status"] == "solved" else "failed"


def with_progress(tried: Json, key: str, found: Progress, today: date) -> Json:
    """What would give the answer away is left out until the try has ended."""
    over, mined = tried["status"] != "playing", collection().get(key)
    return tried | {
        "id": key,
        "rating": mined and mined.rating,
        "daily": key == str(number_for(today)),
        "themes": [theme_title(theme) for theme in mined.themes[1:]] if mined and over else [],
        "position": tried["position"] if over else None,
        "result": found.results.get(key),
        "standing": _standing(found.solver, today),
        "change": found.change,
    }


def _standing(solver: Solver, today: date) -> Json:
    streaks = {"streak": solver.streak, "best_streak": solver.best_streak}
    return {"rating": solver.rating, **streaks, "days": solver.days_on(today)}
