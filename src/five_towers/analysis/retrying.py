"""A finished game, played another way from one of its decisions. This needs no search."""

from collections.abc import Sequence

from five_towers.rules.actions import DRAW, Kind
from five_towers.rules.game import Game
from five_towers.rules.refusals import refused
from five_towers.rules.table import CHANCE_PHASES


def retried(game: Game, at: int, actions: Sequence[str]) -> Game:
    """Its first `at` actions and then these, up to any draw. Raises NotationError or IllegalAction."""
    other = Game.replay(game.history[:at], game.state.rules, game.states[0].position())
    for action in actions:
        if not turn_goes_on(other, at):
            raise refused("turn_over").error()
        other.play(action)
    return other


def turn_goes_on(game: Game, at: int) -> bool:
    return game.state.to_act is not None and game.state.turn == game.states[at].turn


def draw_as_in(game: Game, at: int, other: Game) -> None:
    """Make the draws that are due in `other`: those of the real game, for as long as the bag allows."""
    real = [action.stone for action in game.history[at:] if action.kind is Kind.CHANCE]
    while other.state.table.phase in CHANCE_PHASES:
        made, bag = sum(action.kind is Kind.CHANCE for action in other.history[at:]), other.state.bag
        stone = real[made] if made < len(real) and real[made] in bag else bag[(at + 7 * made) % len(bag)]
        other.play(DRAW[stone])
