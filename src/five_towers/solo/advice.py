"""Hints, counts and reviews, as facts. A host runs these in a worker, since they load the search.

`play_outs` is the most for each line that is compared.
"""

from collections.abc import Sequence

from five_towers.analysis import counter, ideas
from five_towers.analysis.lines import choices_in, drawn, view_at
from five_towers.cpu import hand_odds
from five_towers.rules.actions import Action
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.rules.view import View
from five_towers.solo import explaining


def hint(play_outs: int, view: View) -> Json:
    from five_towers.analysis.advice import advise

    return _advised(view, *advise(view, play_outs=play_outs).best)


def best_lines(play_outs: int, view: View) -> Json:
    from five_towers.analysis import advice

    found = [_advised(view, *line) for line in advice.best_lines(view, play_outs)]
    return {"lines": [{"actions": each.pop("line"), **each} for each in found]}


def _advised(view: View, chance: float, line: Sequence[Action]) -> Json:
    idea, *why = ideas.why_play(view, line, _next_hand(view))
    return drawn(view, line) | {"chance": chance, "idea": idea, "why": why}


def _next_hand(view: View) -> ideas.Odds:
    return hand_odds(view, view.table.seat % view.rules.players + 1)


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
    from five_towers.analysis.review import draws, graph

    return explaining.assembled(
        [point._asdict() for point in graph(game)], [], [d._asdict() for d in draws(game)], game
    )


def decision(play_outs: int, game: Game, at: int) -> Json:
    """For `explaining.with_decisions`."""
    from five_towers.analysis.review import judge, open_gain

    found, view = judge(game, at, play_outs), view_at(game, at)
    gain = {"open_gain": open_gain(game, found)} if found.verdict else {}
    return explaining.with_idea(game, found._asdict() | gain | drawn(view, found.line), _next_hand)


def review(play_outs: int, game: Game) -> Json:
    """All in one go. The same game always gets the same review."""
    decisions = [decision(play_outs, game, at) for at in choices_in(game)]
    return explaining.with_decisions(outline(game), decisions, game)
