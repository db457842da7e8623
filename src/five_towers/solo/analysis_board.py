"""A line of play from any position, with every hand open, as the analysis board shows it."""

import re
import secrets
from collections.abc import Sequence

from five_towers.match.summaries import EMBLEMS
from five_towers.rules.actions import Kind
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.rules.positions import write_position
from five_towers.rules.state import State
from five_towers.rules.stones import in_order
from five_towers.rules.table import Phase
from five_towers.rules.variants import Rules
from five_towers.solo import unstored
from five_towers.solo.start_positions import position_for

_DRAWS = re.compile(r"\+?([FWSMAL]{1,27})")
"""A record writes several as one, and a `+` that is typed into an address arrives as a space."""


def line_from(position: str | None, variants: str | None, actions: Sequence[str]) -> Game:
    """With no position it deals. Draws that are due at the end are made at random.

    Raises Refused, NotationError or IllegalAction.
    """
    if position is None:
        position = Game(Rules.parse(variants or "")).state.position() or ""
    single: list[str] = []
    for action in actions:
        draws = _DRAWS.fullmatch(action)
        single += [f"+{stone}" for stone in draws[1]] if draws else [action]
    return Game.replay(single, position=position_for(position, variants), seed=secrets.randbits(64))


def shown(game: Game) -> Json:
    moves = _moves(game)
    mover = moves[-1]["seat"] if moves else None
    seat = game.state.to_act or mover or 1
    return {
        "position": game.states[0].position(),
        "moves": moves,
        "latest": next(filter(None, (state.position() for state in reversed(game.states)))),
        "standing": _standing(game.state),
        "hands": game.state.hands,
        "view": _view(game, seat),
        "moved": _view(game, mover) if mover and mover != seat else None,
    }


def _standing(state: State) -> str:
    """What an Alchemist has taken is in the hand, and what a Seer has pulled is back in the bag."""
    table, hands = state.table, list(state.hands)
    if table.phase is Phase.ALCHEMIST:
        hands[table.seat - 1] = in_order(hands[table.seat - 1] + table.held)
    return write_position(table, hands)


def _moves(game: Game) -> list[Json]:
    """Each decision, with the draws that followed it."""
    moves: list[Json] = []
    for before, action in zip(game.states, game.actions, strict=False):
        if action.kind is Kind.CHANCE:
            moves[-1]["draws"] += action.stone
        else:
            moves.append({"action": action, "draws": "", "seat": before.to_act, "turn": before.turn})
    return moves


def _view(game: Game, seat: int) -> Json:
    """Nobody is "you" here, and any move can be taken back."""
    view = unstored.view_of(game, seat)
    players = [player | {"name": name} for player, name in zip(view["players"], EMBLEMS, strict=False)]
    return view | {"players": players, "yours": [], "can": ["takeback"] if game.actions else []}
