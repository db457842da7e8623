"""Who may have a hint or the stone counter. advice.py works them out."""

from five_towers.match import permissions
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.rules.view import View
from five_towers.words.ideas import sentences


def view_to_help(match: Match, player_id: str, named: int | None, on_own_turn: bool) -> View:
    """Raises Refused."""
    seat = permissions.seat_of(match, player_id, named)
    if not match.policy.hints:
        raise Refused("no_help_when_rated" if match.policy.binding else "no_hints")
    if match.outcome:
        raise Refused("game_over")
    if on_own_turn and seat != match.to_act:
        raise Refused("not_your_turn")
    return match.view(seat)


def in_words(line: Json) -> Json:
    return {key: value for key, value in line.items() if key != "why"} | {"reason": sentences(*line["why"])}


def seat_to_advise(game: Game) -> int | None:
    """On the analysis board. None once the game is over. Raises Refused if a draw is due."""
    if not (game.state.to_act or game.state.outcome):
        raise Refused("nobody_to_act", actions=len(game.history))
    return game.state.to_act
