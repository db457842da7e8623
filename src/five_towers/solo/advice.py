"""Hints, counts and reviews, as facts. A host runs these in a worker, since they load the search.

`play_outs` is the most for each line that is compared.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from five_towers.analysis import counter, reasons
from five_towers.analysis.lines import play_line
from five_towers.rules.actions import Action, Kind
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.rules.view import View

if TYPE_CHECKING:
    from five_towers.analysis.review import Decision


def hint(play_outs: int, view: View) -> Json:
    from five_towers.analysis.advice import advise

    chance, line = advise(view, play_outs=play_outs).best
    return _drawn(view, line) | {"chance": chance, "reason": reasons.reason(view, line)}


def best_lines(play_outs: int, view: View) -> Json:
    from five_towers.analysis import advice

    found: list[Json] = []
    for chance, line in advice.best_lines(view, play_outs):
        drawn = _drawn(view, line)
        facts = reasons.reason(view, line, best=not found)
        found.append({"actions": drawn.pop("line"), **drawn, "chance": chance, "reason": facts})
    return {"lines": found}


def judged_try(play_outs: int, game: Game, at: int, actions: Sequence[str], played_out: bool) -> Json:
    from five_towers.analysis import tries

    after = tries.punishment(game, at, actions, play_outs) if played_out else []
    return tries.good_enough(game, at, actions, play_outs)._asdict() | {"after": after}


def judged_mending(play_outs: int, game: Game, at: int, actions: Sequence[str]) -> Json:
    """A try that is played out only if a review would fault it."""
    from five_towers.analysis import tries

    verdict = tries.good_enough(game, at, actions, play_outs)
    after = tries.punishment(game, at, actions, play_outs) if verdict.status == "wrong" else []
    return verdict._asdict() | {"after": after}


def counts(view: View) -> Json:
    return {"opponents": [count._asdict() for count in counter.count(view)]}


def outline(game: Game) -> Json:
    """All of a review that takes no play-outs, so that there is something to read at once."""
    return review_with(game, [])


def review(play_outs: int, game: Game, progress: Callable[[float], None]) -> Json:
    from five_towers.analysis.review import review

    return review_with(game, review(game, progress, play_outs).decisions)


def review_with(game: Game, decisions: "list[Decision]") -> Json:
    """For a host that has judged them one at a time."""
    from five_towers.analysis.review import Review, draws, graph, view_at

    found = Review(graph(game), decisions, draws(game))
    return {
        "graph": [point._asdict() for point in found.graph],
        "decisions": [d._asdict() | _drawn(view_at(game, d.at), d.line) for d in found.decisions],
        "draws": [draw._asdict() for draw in found.draws],
        "turning_points": found.turning_points(),
        "luck": [round(found.luck(seat), 4) for seat in game.state.rules.seats],
    }


def _drawn(view: View, line: Sequence[Action]) -> Json:
    """A way to finish the turn, as marks for the board."""
    puts = {a.spaces[0]: a.stone for a in line if a.kind in (Kind.PLACE, Kind.SWAP)}
    return {"line": list(line), "puts": puts, "falls": play_line(view, line).fallen}
