"""Judging a try at each kind of puzzle. With `show`, the puzzle's own answer is tried."""

from collections.abc import Sequence

from five_towers.analysis.retrying import draw_as_in, retried
from five_towers.learning.exercises import Judgement
from five_towers.learning.hands import HandPuzzle
from five_towers.learning.puzzles import Puzzle
from five_towers.match import finished, scenes
from five_towers.match.scenes import Json
from five_towers.rules.game import Game
from five_towers.rules.table import Phase
from five_towers.server.lessons.routes import judged, told, view_of
from five_towers.server.reviews.analyses import Analyses
from five_towers.solo import advice
from five_towers.solo.puzzles.from_own_games import OwnPuzzle
from five_towers.words.exercises import theme_title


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


def play_turn(puzzle: Puzzle, actions: Sequence[str], show: bool) -> Json:
    game = Game.replay((), position=puzzle.position)
    about = _about(puzzle.goal, game, game.state.table.seat, 0, puzzle.answer if show else ())
    return judged(puzzle, puzzle.answer if show else actions) | about


def read_hand(puzzle: HandPuzzle, stones: str | None, show: bool) -> Json:
    game, stones = puzzle.game(), puzzle.answer if show else stones
    seat = game.state.table.seat
    judgement = puzzle.judge(stones) if stones else Judgement("playing", "read_the_hand", {})
    view: Json = view_of(game, seat, len(game.history)) | {"legal": [], "previews": None}
    # The chance that a threat is real follows from what they must hold, which is the question.
    view["dangers"] = [[None] * len(ways) for ways in view["dangers"]]
    about = _about("hand", game, seat, len(game.history), puzzle.answer if show else "")
    return told(judgement) | {"view": view} | about


async def mend_blunder(analyses: Analyses, own: OwnPuzzle, actions: Sequence[str], show: bool) -> Json:
    """A try that a review would fault is played out, through the best reply."""
    game, at, actions = finished.game_of(own.match), own.at, own.puzzle.answer if show else actions
    seat, other = game.states[at].table.seat, retried(game, at, actions)
    judgement = Judgement("solved", "best_turn", {}) if show else Judgement("playing", "mend_the_blunder", {})
    if actions and not show:
        found = await analyses.run(advice.judged_try, game, at, actions, False)
        if found["status"] == "solved":
            judgement = Judgement("solved", "good_enough", {})
        elif found["status"] == "wrong":
            judgement = Judgement("wrong", "gives_up", {"points": round(100 * found["loss"])})
            for action in (await analyses.run(advice.judged_try, game, at, actions, True))["after"]:
                other.play(action)
    draw_as_in(game, at, other)
    about = _about("blunder", game, seat, at, actions if show else ())
    return told(judgement) | {"view": view_of(other, seat, at)} | about
