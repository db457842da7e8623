"""Judging a try at each kind of puzzle. With `show`, the puzzle's own answer is tried."""

from collections.abc import Sequence
from typing import NamedTuple

from five_towers.learning.exercises import Judgement
from five_towers.learning.hands import HandPuzzle
from five_towers.learning.puzzles import Puzzle
from five_towers.match import scenes
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.rules.table import Phase
from five_towers.solo.exercises import judged, told, view_of
from five_towers.solo.puzzles.from_own_games import Blunder, OwnPuzzle
from five_towers.solo.reviews import Retry
from five_towers.words.exercises import theme_title

AnyPuzzle = Puzzle | HandPuzzle | OwnPuzzle


class Attempt(NamedTuple):
    actions: Sequence[str] = ()
    stones: str | None = None
    show: bool = False


def to_be_judged(puzzle: AnyPuzzle, attempt: Attempt) -> Retry | None:
    """Only the search can judge a try at a blunder: `tried` then needs `advice.judged_mending`."""
    if isinstance(puzzle, OwnPuzzle) and isinstance(puzzle.puzzle, Blunder):
        return (
            Retry(puzzle.match, puzzle.at, attempt.actions) if attempt.actions and not attempt.show else None
        )
    return None


def tried(puzzle: AnyPuzzle, attempt: Attempt, verdict: Json | None) -> Json:
    actions, stones, show = attempt
    if isinstance(puzzle, HandPuzzle):
        return _read_hand(puzzle, stones, show)
    if isinstance(puzzle, Puzzle):
        return _play_turn(puzzle, actions, show)
    if isinstance(puzzle.puzzle, Puzzle):
        return _play_turn(puzzle.puzzle, actions, show)
    return _mend_blunder(puzzle, actions, show, verdict)


def _about(goal: str, game: Game, seat: int, at: int, answer: Sequence[str]) -> Json:
    """`at` counts the actions that came before the question."""
    start = game.states[0]
    turn = next(state for state in reversed(game.states[: at + 1]) if state.table.phase is Phase.TURN)
    return {
        "goal": goal,
        "title": theme_title(goal),
        "answer": list(answer),
        "start": scenes.scene(start.table, start.hands[seat - 1]),
        "position": turn.position(),
    }


def _play_turn(puzzle: Puzzle, actions: Sequence[str], show: bool) -> Json:
    game = Game.replay((), position=puzzle.position)
    about = _about(puzzle.goal, game, game.state.table.seat, 0, puzzle.answer if show else ())
    return judged(puzzle, puzzle.answer if show else actions) | about


def _read_hand(puzzle: HandPuzzle, stones: str | None, show: bool) -> Json:
    game, stones = puzzle.game(), puzzle.answer if show else stones
    seat = game.state.table.seat
    judgement = puzzle.judge(stones) if stones else Judgement("playing", "read_the_hand", {})
    view: Json = view_of(game, seat, len(game.history)) | {"legal": [], "previews": None}
    # The chance that a threat is real follows from what they must hold, which is the question.
    view["dangers"] = [[None] * len(ways) for ways in view["dangers"]]
    about = _about("hand", game, seat, len(game.history), puzzle.answer if show else "")
    return told(judgement) | {"view": view} | about


def _mend_blunder(own: OwnPuzzle, actions: Sequence[str], show: bool, verdict: Json | None) -> Json:
    """A try that a review would fault is played out, through the best reply."""
    retry = Retry(own.match, own.at, own.puzzle.answer if show else actions)
    judgement = Judgement("solved", "best_turn", {}) if show else Judgement("playing", "mend_the_blunder", {})
    if verdict and verdict["status"] == "solved":
        judgement = Judgement("solved", "good_enough", {})
    elif verdict and verdict["status"] == "wrong":
        judgement = Judgement("wrong", "gives_up", {"points": round(100 * verdict["loss"])})
    view = view_of(retry.played_on(verdict["after"] if verdict else ()), retry.seat, own.at)
    about = _about("blunder", retry.game, retry.seat, own.at, own.puzzle.answer if show else ())
    return told(judgement) | {"view": view} | about
