"""The one form in which a record is written."""

from collections.abc import Mapping

from five_towers.records.endings import result_of
from five_towers.records.tags import FORMAT
from five_towers.rules.game import Game
from five_towers.rules.outcome import Outcome
from five_towers.rules.table import CHANCE_PHASES, Phase, Table


def write(game: Game, tags: Mapping[str, str], outcome: Outcome | None) -> str:
    start = game.states[0]
    head = {"Format": FORMAT, **tags}
    if variants := str(start.rules):
        head["Variants"] = variants
    if position := start.position():
        head["Position"] = position
    head["Result"] = result_of(outcome)
    if outcome:
        head["Termination"] = str(outcome.reason)
    lines = [f'[{name} "{_escaped(value)}"]' for name, value in head.items()]
    lines += ["", *(f"{number}. {text}".rstrip() for number, text in turns(game).items())]
    return "\n".join(lines) + "\n"


def turns(game: Game) -> dict[int, str]:
    """The text of each turn by its number, the deal being 0.

    A game with no actions still has its first number, which keeps its tags apart from the next game's.
    """
    words: dict[int, list[str]] = {_number(game.states[0].table): []}
    drawing = False
    for state, action in zip(game.states, game.history, strict=False):
        table = state.table
        turn = words.setdefault(_number(table), [])
        if drawing:
            turn[-1] += action.stone
        else:
            turn.append(action)
        drawing = table.phase in CHANCE_PHASES and table.owed > 1
    return {number: " ".join(turn) for number, turn in words.items()}


def _number(table: Table) -> int:
    return 0 if table.phase is Phase.DEAL else table.turn


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')
