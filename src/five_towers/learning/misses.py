"""What a wrong answer is shown: how a failed defence is beaten, and how near a missed win was."""

from typing import Any, NamedTuple

from five_towers.learning.exercises import make_draws
from five_towers.rules import positions
from five_towers.rules.actions import KEEP, Action, Kind
from five_towers.rules.board import RINGS
from five_towers.rules.game import Game
from five_towers.rules.outcome import Termination
from five_towers.rules.state import State
from five_towers.rules.stones import FARMER, in_order, without
from five_towers.rules.table import Phase
from five_towers.rules.wins import Way, winning_line


class Refutation(NamedTuple):
    hand: str
    """The opponent's, as their turn starts. It is their real one if that wins."""
    line: tuple[Action, ...]
    game: Game
    """The attempt with that hand, and then that line."""


def refute(game: Game, way: Way | None = None) -> Refutation | None:
    """Play out the opponent's win after this turn, giving them the stones for `way` if they lack them."""
    if game.state.table.phase is not Phase.TURN or game.state.turn == game.states[0].turn:
        return None
    if way and not _win_for(game.state):
        game = _with_stones(game, FARMER * len(way.farmers) + way.stone)
    if not (line := _win_for(game.state)):
        return None
    hand = game.state.hands[game.state.table.seat - 1]
    return Refutation(
        hand, tuple(line), Game.replay((*game.history, *line), position=game.states[0].position())
    )


def _win_for(state: State) -> list[Action] | None:
    return winning_line(state.table, state.hands[state.table.seat - 1])


def _with_stones(game: Game, needed: str) -> Game:
    """The same turn, had the opponent held these stones from its start."""
    start = game.states[0]
    hands, other = list(start.hands), 2 - start.table.seat
    rest = hands[other]
    for stone in needed:
        rest = without(rest, stone)
    hands[other] = in_order((needed + rest)[: len(hands[other])])
    changed = Game.replay((), position=positions.write_position(start.table, hands))
    for action in game.history:
        if action.kind is not Kind.CHANCE:
            held = changed.state.table.held
            changed.push(KEEP[held[0]] if action.kind is Kind.KEEP and action.stone not in held else action)
            make_draws(changed, [])
    return changed


def near_miss(game: Game) -> dict[str, Any]:
    """For a turn that could have won: which action lost the win, why, and how far short the turn ended."""
    seat, states = game.states[0].table.seat, game.states
    right = 0
    while states[right + 1].turn == states[0].turn and _win_for(states[right + 1]):
        right += 1
    action, win = game.history[right], _win_for(states[right]) or []
    won = states[right]
    for step in win:
        won = won.after(step)
    own = [tower for tower in game.state.towers if tower.owner == seat]
    by_center = bool(won.outcome and won.outcome.reason is Termination.CENTER)
    tallest = max((len(tower.stones) - bool(tower.claimant) for tower in own), default=0)
    return {
        "right": right,
        "action": action,
        "why": _why_lost(states[right], action, win),
        "by": Termination.CENTER if by_center else Termination.CONTROL,
        "short": RINGS + 1 - tallest if by_center else len(game.state.towers) - len(own),
    }


def _why_lost(state: State, action: Action, win: list[Action]) -> str:
    if action.kind is Kind.PLACE:
        fits = (other for other in state.legal_actions() if other.stone == action.stone)
        if any(
            after.outcome or (after.turn == state.turn and _win_for(after))
            for after in map(state.after, fits)
        ):
            return "wrong_space"
        return (
            "not_a_farmer" if action.stone != FARMER and win[1:] and win[0].stone == FARMER else "wrong_stone"
        )
    reasons = {Kind.SKIP: "skipped", Kind.SWAP: "wrong_swap", Kind.DESTROY: "wrong_target"}
    return reasons.get(action.kind, "stopped")
