"""Hints, counts and reviews, as facts. These run in a worker process, since they load Numba."""

from collections.abc import Sequence

import orjson

from five_towers.analysis import counter, reasons
from five_towers.analysis.lines import play_line
from five_towers.match.scenes import Json
from five_towers.rules.actions import Action, Kind
from five_towers.rules.game import Game
from five_towers.rules.variants import Rules
from five_towers.rules.view import View
from five_towers.server.live import processes


def hint(view: View) -> Json:
    from five_towers.analysis.advice import advise

    chance, line = advise(view).best
    return _drawn(view, line) | {"chance": chance, "reason": reasons.reason(view, line)}


def best_lines(view: View) -> Json:
    from five_towers.analysis import advice

    found: list[Json] = []
    for chance, line in advice.best_lines(view):
        drawn = _drawn(view, line)
        facts = reasons.reason(view, line, best=not found)
        found.append({"actions": drawn.pop("line"), **drawn, "chance": chance, "reason": facts})
    return {"lines": found}


def judged_try(game: Game, at: int, actions: Sequence[str], played_out: bool) -> Json:
    from five_towers.analysis import tries

    after = tries.punishment(game, at, actions) if played_out else []
    return tries.good_enough(game, at, actions)._asdict() | {"after": after}


def counts(view: View) -> Json:
    return {"opponents": [count._asdict() for count in counter.count(view)]}


def review_text(history: str, rules: Rules, position: str | None) -> str:
    from five_towers.analysis.review import review, view_at

    game = Game.replay(history.split(), rules, position)
    found = review(game, processes.report)
    shown = {
        "graph": [point._asdict() for point in found.graph],
        "decisions": [d._asdict() | _drawn(view_at(game, d.at), d.line) for d in found.decisions],
        "draws": [draw._asdict() for draw in found.draws],
        "turning_points": found.turning_points(),
        "luck": [round(found.luck(seat), 4) for seat in rules.seats],
        "given_away": [round(found.given_away(seat), 4) for seat in rules.seats],
    }
    return orjson.dumps(shown).decode()


def _drawn(view: View, line: Sequence[Action]) -> Json:
    """A way to finish the turn, as marks for the board."""
    puts = {a.spaces[0]: a.stone for a in line if a.kind in (Kind.PLACE, Kind.SWAP)}
    return {"line": list(line), "puts": puts, "falls": play_line(view, line).fallen}
