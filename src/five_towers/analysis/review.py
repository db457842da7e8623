"""The review of a game: win chances, luck, and a verdict on every decision (docs/learning.md)."""

from typing import Literal, NamedTuple

from five_towers.analysis import PLAY_OUTS
from five_towers.analysis.advice import Advice, advise
from five_towers.analysis.lines import misses_win, rest_of_turn, view_at
from five_towers.analysis.retrying import retried
from five_towers.cpu.open_hands import win_chances
from five_towers.rules.actions import Action, Kind
from five_towers.rules.game import Game
from five_towers.rules.table import CHANCE_PHASES, Phase
from five_towers.rules.view import View

Verdict = Literal["inaccuracy", "mistake", "blunder"]
THRESHOLDS: dict[Verdict, float] = {"blunder": 0.22, "mistake": 0.12, "inaccuracy": 0.06}
"""Win chance given up, less the sampling noise. The least leaves room for the network's own error."""


class Decision(NamedTuple):
    at: int
    """How many actions came before it."""
    turn: int
    seat: int
    action: Action
    best: Action
    loss: float
    verdict: Verdict | None
    chance: float
    """Of winning with best play, as far as the player could know."""
    line: tuple[Action, ...]
    """The best way to finish the turn."""
    missed_win: bool = False
    """Whether it let go a win within the turn. That is a mistake at the least, whatever chance is left."""


class Draw(NamedTuple):
    at: int
    turn: int
    seat: int
    stones: str
    luck: float
    """How much better for the player who drew it than the average draw."""


class Point(NamedTuple):
    """Each seat's chance with all hands open, as a turn starts or the game ends."""

    at: int
    turn: int
    chances: list[float]


def weigh(view: View, action: Action, play_outs: int = PLAY_OUTS) -> Advice:
    """Play-outs go only where they can change the verdict."""
    return advise(view, action, play_outs, list(THRESHOLDS.values()))


def verdict_of(loss: float, noise: float) -> Verdict | None:
    return next((name for name, least in THRESHOLDS.items() if loss - noise >= least), None)


def judge(game: Game, at: int, play_outs: int = PLAY_OUTS) -> Decision:
    """From the player's view alone, so nothing that they could not know counts against them."""
    view, action = view_at(game, at), game.history[at]
    (chance, line), loss, noise = weigh(view, action, play_outs)
    verdict = verdict_of(loss, noise)
    if missed := misses_win(view, action):
        verdict = "blunder" if verdict == "blunder" else "mistake"
    elif verdict and _was_advised(game, at, play_outs):
        verdict, loss = None, 0
    loss = round(loss, 4)
    return Decision(
        at,
        view.turn,
        view.table.seat,
        action,
        line[0] if loss or missed else action,
        loss,
        verdict,
        round(chance, 4),
        line,
        missed,
    )


def _was_advised(game: Game, at: int, play_outs: int) -> bool:
    """Whether this action carries on the line that was recommended earlier in its turn."""
    history = game.history
    for start in reversed(range(at)):
        if history[start].kind is Kind.CHANCE or game.states[start].turn != game.states[at].turn:
            break
        advised = advise(view_at(game, start), play_outs=play_outs).best.actions
        if advised[: at + 1 - start] == history[start : at + 1]:
            return True
    return False


def open_gain(game: Game, decision: Decision) -> float:
    """What the best line would have gained on the turn that was played, with all hands open and no draw."""
    at, seat = decision.at, decision.seat
    (better,) = win_chances(retried(game, at, decision.line), [at + len(decision.line)])
    (played,) = win_chances(game, [at + len(rest_of_turn(game, at))])
    return round(better[seat - 1] - played[seat - 1], 4)


def graph(game: Game) -> list[Point]:
    edges = [(at, s) for at, s in enumerate(game.states) if s.table.phase in (Phase.TURN, Phase.OVER)]
    found = win_chances(game, [at for at, _ in edges])
    return [
        Point(at, s.turn, [round(c, 4) for c in chances])
        for (at, s), chances in zip(edges, found, strict=True)
    ]


def draws(game: Game) -> list[Draw]:
    """Each deal, draw and Seer's pull."""
    states, history, found, start = game.states, game.history, [], None
    for at, state in enumerate(states[:-1]):
        table = state.table
        if table.phase in CHANCE_PHASES:
            start = at if start is None else start
            if table.owed == 1:
                expected, got = (chances[table.seat - 1] for chances in win_chances(game, [start, at + 1]))
                stones = "".join(action.stone for action in history[start : at + 1])
                turn = 0 if table.phase is Phase.DEAL else table.turn
                found.append(Draw(start, turn, table.seat, stones, round(got - expected, 4)))
                start = None
    return found
