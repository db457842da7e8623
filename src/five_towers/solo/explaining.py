"""Putting a review together, and bringing an older one to that form, with no search."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from five_towers.analysis import ideas
from five_towers.analysis.lines import drawn, misses_win, rest_of_turn, view_at
from five_towers.analysis.summary import SWING
from five_towers.rules import sampling
from five_towers.rules.actions import Action
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.rules.stones import without
from five_towers.rules.table import Phase
from five_towers.rules.view import View
from five_towers.rules.wins import winning_line

FORMAT = 2
"""Reviews that were stored before there were ideas have none."""
TURNING_POINTS = 3
HANDS_FOLLOWED = 1000


def with_idea(game: Game, decision: Json, next_hand: Callable[[View], ideas.Odds]) -> Json:
    if not decision["verdict"]:
        return decision | {"idea": None, "why": None, "played": None}
    view, played = view_at(game, decision["at"]), rest_of_turn(game, decision["at"])
    idea, *why = ideas.why(view, played, list(map(Action, decision["line"])), next_hand(view))
    return decision | {"idea": idea, "why": why, "played": drawn(view, played)}


def assembled(graph: list[Json], decisions: Sequence[Json], draws: list[Json], game: Game) -> Json:
    """The turning points are the largest mistakes and strokes of luck, in the order of play."""
    sizes = [(decision["loss"], decision["at"]) for decision in decisions if decision["verdict"]]
    sizes += [(abs(draw["luck"]), draw["at"]) for draw in draws if abs(draw["luck"]) >= SWING]
    return {
        "graph": graph,
        "decisions": list(decisions),
        "draws": [draw | {"winning": _completed_the_win(game, draw)} for draw in draws],
        "turning_points": sorted(at for _, at in sorted(sizes, reverse=True)[:TURNING_POINTS]),
        "luck": [
            round(sum(d["luck"] for d in draws if d["seat"] == seat), 4) for seat in game.state.rules.seats
        ],
    }


def with_decisions(outline: Json, decisions: Sequence[Json], game: Game) -> Json:
    """As it is stored. A decision there holds only what its player could know, so `open_gain` goes apart."""
    gains = [[each["at"], each["open_gain"]] for each in decisions if "open_gain" in each]
    known = [{key: value for key, value in each.items() if key != "open_gain"} for each in decisions]
    return {"format": FORMAT, "open_gains": gains} | assembled(
        outline["graph"], known, outline["draws"], game
    )


def is_current(stored: Json) -> bool:
    return stored.get("format") == FORMAT


def brought_up_to_date(game: Game, stored: Json) -> Json:
    """Its verdicts stand. One from database version 1 has no `missed_win`."""
    decisions = []
    for old in stored["decisions"]:
        missed = bool(old["verdict"]) and misses_win(view_at(game, old["at"]), Action(old["action"]))
        kept = {key: value for key, value in old.items() if key != "reason"}
        decisions.append(with_idea(game, {"missed_win": missed} | kept, _counted_slowly))
    return with_decisions(stored, decisions, game)


def _counted_slowly(view: View) -> ideas.Odds:
    found, odds = defaultdict[str, float](float), sampling.odds_of(view.moments, view.seat, HANDS_FOLLOWED)
    total = sum(odds.values())
    for hands, weight in odds.items():
        found[hands[view.table.seat % view.rules.players]] += weight / total
    return found


def _completed_the_win(game: Game, draw: Json) -> bool:
    """Whether the winner made it on their turn before the last, and would not have won with lesser stones."""
    outcome, end = game.state.outcome, game.state.turn
    if not outcome or outcome.winner != draw["seat"] or draw["turn"] != end - game.state.rules.players:
        return False
    last = next(state for state in reversed(game.states) if state.table.phase is Phase.TURN)
    hand = rest = last.hands[draw["seat"] - 1]
    for stone in draw["stones"] if game.states[draw["at"]].table.phase is Phase.DRAW else "":
        rest = without(rest, stone)
    return not winning_line(last.table, rest + "S" * (len(hand) - len(rest)))
