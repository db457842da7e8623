"""Mine puzzles from CPU games, and write them to the package (docs/learning.md).

.venv/dev/bin/python -m scripts.mine_puzzles
"""

from collections.abc import Iterator
from itertools import count, islice, product
from pathlib import Path
from typing import get_args

from five_towers import Game, State
from five_towers.cpu import Cpu
from five_towers.learning import puzzles
from five_towers.learning.exercises import endings
from five_towers.learning.puzzles import GRADES, Goal, Puzzle, threat_after
from five_towers.rules.actions import LOOK, SKIP, Kind
from five_towers.rules.table import Phase

EACH = 20
"""Of each goal and grade."""
MOST_LINES = 3000
"""A turn with more ways to play it is too tangled for a puzzle."""
PAIRINGS = [("master", "casual"), ("casual", "master"), ("casual", "casual"), ("novice", "casual")]


def likeness(state: State) -> tuple[object, ...]:
    """The same for rotations and mirrors, and for boards that differ only in the kinds of their stones."""
    seat = state.to_act
    towers = [(tower.owner == seat, len(tower.stones)) for tower in state.towers]
    turned = (tuple((towers[start:] + towers[:start])[::way]) for start in range(5) for way in (1, -1))
    return min(turned), state.hands[(seat or 1) - 1]


def as_puzzle(state: State) -> Puzzle | None:
    """Proved by trying every way to play the turn."""
    position = state.position() or ""
    view, lines = Game(position=position).view(state.to_act), list(islice(endings(state), MOST_LINES + 1))
    goal: Goal = "win"
    answers = [line for end, line in lines if end.outcome and end.outcome.winner == state.to_act]
    if not answers and threat_after(view, [SKIP]):
        goal, answers = (
            "stop",
            [line for end, line in lines if not end.outcome and not threat_after(view, line)],
        )
    if len(lines) > MOST_LINES or not answers or len(answers[0]) < 2 or 3 * len(answers) > len(lines):
        return None
    answers.sort(key=lambda line: (len(line), LOOK in line))  # A look would leave a keep still to choose.
    # A win is harder the longer it is. A defence is harder the more stones it places, and the rarer it is.
    placed = sum(action.kind is Kind.PLACE for action in answers[0])
    if goal == "win":
        grade = (len(answers[0]) >= 3 and placed >= 2) + (len(answers[0]) >= 4)
    else:
        grade = (placed > 1 or 12 * len(answers) < len(lines)) + (placed > 1)
    return Puzzle(position, "", goal, GRADES[grade], answers[0])


def positions() -> Iterator[State]:
    """Each game's turns, last first."""
    for seed in count():
        game, players = Game(seed=seed), [Cpu(level, seed) for level in PAIRINGS[seed % len(PAIRINGS)]]
        while seat := game.state.to_act:
            game.play(players[seat - 1].choose(game.view(seat), simulations=1))
        turns = [state for state in game.states if state.table.phase is Phase.TURN]
        yield from (state for state in reversed(turns[-4:]) if len(state.hands[(state.to_act or 1) - 1]) <= 5)


def main() -> None:
    found: dict[tuple[str, str], list[Puzzle]] = {kind: [] for kind in product(GRADES, get_args(Goal))}
    seen = set()
    for state in positions():
        if likeness(state) in seen or not (puzzle := as_puzzle(state)):
            continue
        seen.add(likeness(state))
        found[puzzle.grade, puzzle.goal].append(puzzle)
        if all(len(kind) >= EACH for kind in found.values()):
            break
    chosen = [found[grade, goal][n] for grade in GRADES for n in range(EACH) for goal in get_args(Goal)]
    rows = [f"{p.goal} | {p.grade} | {p.position} | {' '.join(p.answer)}\n" for p in chosen]
    heading = "# Written by scripts/mine_puzzles.py: goal | grade | position | one shortest answer\n"
    Path(puzzles.__file__).with_suffix(".txt").write_text(heading + "".join(rows), encoding="utf-8")
    print(f"{len(rows)} puzzles")


if __name__ == "__main__":
    main()
