"""Mine puzzles from CPU games, and write them to the package (docs/learning.md).

.venv/dev/bin/python -m scripts.mine_puzzles

The puzzles that are there keep their numbers, since players' progress names them. Raise WANTED for more.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from math import log2
from pathlib import Path
from random import Random

from five_towers import Game, State
from five_towers.cpu import Cpu
from five_towers.learning import puzzles
from five_towers.learning.hands import HandPuzzle, certain, clues, hand_puzzles
from five_towers.learning.puzzles import Puzzle
from five_towers.rules import board
from five_towers.rules.actions import LOOK, Action, Kind
from five_towers.rules.stones import ALCHEMIST, ASSASSIN, FARMER, MERCHANT, WARRIOR, all_but
from five_towers.rules.table import CHANCE_PHASES, Phase
from five_towers.rules.wins import Way, ways_to_win, winning_line

WANTED = {"win": 800, "stop": 1000, "hand": 400}
BAND, SHARE = 100, 0.14
"""No band of ratings this wide gets more than this share of a kind, so the commonest leave room."""
MOST_TRADES = 50
"""Of the defences that are a Merchant and nothing more, which are common and much alike."""
LARGEST_HAND = 6
MOST_TURNS = 6
"""That a puzzle about the other hand shows."""
PAIRINGS = [("casual", "casual"), ("novice", "casual"), ("casual", "casual"), ("casual", "novice")]
Line = tuple[Action, ...]


def likeness(state: State) -> tuple[object, ...]:
    """The same for rotations and mirrors, and for boards that differ only in the kinds of their stones."""
    seat = state.table.seat
    towers = [(tower.owner == seat, len(tower.stones)) for tower in state.towers]
    turned = (tuple((towers[start:] + towers[:start])[::way]) for start in range(5) for way in (1, -1))
    return min(turned), state.hands[seat - 1]


def endings(start: State) -> Iterator[tuple[State, Line]]:
    """The ways to play this turn that differ in what the opponent could then do, shortest first."""
    lines: dict[State, Line] = {start: ()}
    while lines:
        longer: dict[State, Line] = {}
        for state, line in lines.items():
            if state.outcome or state.turn != start.turn or state.table.phase in CHANCE_PHASES:
                yield state, line
                continue
            for action in state.legal_actions():
                if action != LOOK and (action.kind is not Kind.SWAP or _takes_a_tower(state, action)):
                    longer.setdefault(state.after(action), (*line, action))
        lines = longer


def _takes_a_tower(state: State, swap: Action) -> bool:
    """With the first stone in the hand, and in one order, since neither makes a difference."""
    table, (index, ring) = state.table, board.WHERE[swap.spaces[0]]
    takes = ring == 0 and table.towers[index].owner != table.seat
    return takes and swap.stone == state.hands[table.seat - 1][0] and swap.spaces > table.swapped[-1:]


def _ways(state: State, seat: int, stones: str) -> list[Way]:
    """In which this seat could win with a hand of its size from among these stones."""
    size = state.table.hand_sizes[seat - 1]
    ways = ways_to_win(state.towers, seat, state.rules)
    return [way for way in ways if way.size <= size and way.works_with(stones)]


def as_puzzle(state: State) -> Puzzle | None:
    seat, other = state.table.seat, 3 - state.table.seat
    hand = state.hands[seat - 1]
    if win := winning_line(state.table, hand):
        return _rated(state, "win", tuple(win), 0) if len(win) > 1 else None
    unseen = all_but(state.table.face_up() + hand)
    if not _ways(state, other, unseen):
        return None
    lines = list(endings(state))
    answers = [
        line
        for end, line in lines
        if not end.outcome and not _ways(end, other, end.hands[other - 1] if line[-1][:2] == "M@" else unseen)
    ]
    return _rated(state, "stop", answers[0], log2(len(lines) / len(answers))) if answers else None


def _rated(state: State, goal: puzzles.Goal, answer: Line, rarity: float) -> Puzzle:
    """An estimate from the answer's shape. `rarity` is log2 of the lines for each one that works."""
    placed = [action.stone for action in answer if action.kind is Kind.PLACE]
    spare = len(state.hands[state.table.seat - 1]) - len(placed)
    if goal == "win":
        mixed = FARMER in placed and ALCHEMIST in placed
        rating = 500 + 170 * (len(answer) - 2) + 200 * (ALCHEMIST in placed) + 300 * mixed + 45 * spare
    else:
        stone = {ALCHEMIST: 250, MERCHANT: 150, ASSASSIN: 0}.get(placed[-1], 100)
        targets = len(answer[-1].spaces) if answer[-1].kind is Kind.DESTROY else 1
        rating = (
            550 + round(120 * rarity) + 300 * (len(placed) - 1) + stone + 120 * (targets - 1) + 20 * spare
        )
    return Puzzle(state.position() or "", "", goal, answer, round(rating, -1), _themes(state, goal, answer))


def _themes(state: State, goal: str, answer: Line) -> tuple[str, ...]:
    """The goal, the stones that do the answer's work, and what a defence is against."""
    seat, other = state.table.seat, 3 - state.table.seat
    placed = [action.stone for action in answer if action.kind is Kind.PLACE]
    destroys = answer[-1].kind is Kind.DESTROY
    ways = (
        _ways(state, other, all_but(state.table.face_up() + state.hands[seat - 1])) if goal == "stop" else []
    )
    found = {
        "farmer": len(placed) > 1,
        "warrior": destroys and placed[-1] == WARRIOR,
        "merchant": goal == "stop" and placed[-1] == MERCHANT,
        "assassin": destroys and placed[-1] == ASSASSIN,
        "alchemist": any(action.kind is Kind.SWAP for action in answer),
        "chain": any(way.farmers and not way.stone for way in ways),
        "guard": any(way.stone == ALCHEMIST for way in ways),
    }
    return (goal, *(theme for theme, fits in found.items() if fits))


def as_hand_puzzle(game: Game, start: int, end: int) -> HandPuzzle | None:
    """The turns between these two counts of actions, if they open with a clue and memory is enough."""
    position, actions = game.states[start].position() or "", game.history[start:end]
    if not any(action.kind in (Kind.KEEP, Kind.SWAP) or action[:2] == "M@" for action in actions):
        return None
    view = Game.replay(actions, position=position).view(game.states[end].to_act)
    known, found = clues(view)
    if not 1 <= len(known) <= 5 or found[0].turn > game.states[start].turn + 1 or known != certain(view):
        return None
    turns, spent = view.turn - game.states[start].turn, sum(clue.how == "spent" for clue in found)
    rating = 450 + 70 * turns + 90 * len(known) + 110 * (len(found) - 1) + 80 * spent
    return HandPuzzle(position, actions, known, rating)


def played(seed: int) -> Game:
    game = Game(seed=seed)
    while seat := game.state.to_act:
        player = PAIRINGS[seed % len(PAIRINGS)][seat - 1]
        game.push(Cpu(player, seed).choose(game.view(seat)))
        game.make_draws()
    return game


class Mine:
    def __init__(self) -> None:
        self.turns, self.hands = list(puzzles.puzzles()), list(hand_puzzles())
        found: list[Puzzle | HandPuzzle] = [*self.turns, *self.hands]
        self.kinds = Counter[str](puzzle.goal for puzzle in found)
        self.bands = Counter((puzzle.goal, puzzle.rating // BAND) for puzzle in found)
        self.trades = sum(len(puzzle.answer) == 1 for puzzle in self.turns)
        self.seen = {likeness(State.from_position(puzzle.position)) for puzzle in found}

    def wants(self, goal: str) -> bool:
        return self.kinds[goal] < WANTED[goal]

    def keeps(self, puzzle: Puzzle | HandPuzzle | None) -> bool:
        if not puzzle or not self.wants(puzzle.goal):
            return False
        band, like = (puzzle.goal, puzzle.rating // BAND), likeness(State.from_position(puzzle.position))
        if like in self.seen or self.bands[band] >= SHARE * WANTED[puzzle.goal]:
            return False
        self.seen.add(like)
        self.kinds[puzzle.goal] += 1
        self.bands[band] += 1
        if isinstance(puzzle, Puzzle):
            self.turns.append(puzzle)
        else:
            self.hands.append(puzzle)
        return True

    def dig(self, game: Game, random: Random) -> None:
        """At most one puzzle of each kind from each seat, so that no two are a move apart."""
        starts = [at for at, state in enumerate(game.states) if state.table.phase is Phase.TURN]
        taken = set()
        for state in (game.states[at] for at in reversed(starts[-12:])):
            seat, hand = state.table.seat, state.hands[state.table.seat - 1]
            goal = "win" if winning_line(state.table, hand) else "stop"
            if (goal, seat) in taken or not self.wants(goal) or not 2 <= len(hand) <= LARGEST_HAND:
                continue
            puzzle = as_puzzle(state)
            if not puzzle:
                continue
            if len(puzzle.answer) == 1 and (puzzle.answer[0][0] != MERCHANT or self.trades >= MOST_TRADES):
                continue
            if self.keeps(puzzle):
                taken.add((goal, seat))
                self.trades += len(puzzle.answer) == 1
        turns = random.randint(2, MOST_TURNS)
        for start, end in zip(starts[2:], starts[2 + turns :], strict=False):
            if not self.wants("hand") or self.keeps(as_hand_puzzle(game, start, end)):
                break

    def write(self) -> None:
        turns = [
            (p.goal, p.rating, " ".join(p.themes[1:]), p.position, " ".join(p.answer)) for p in self.turns
        ]
        hands = [(p.rating, p.position, " ".join(p.actions), p.answer) for p in self.hands]
        for name, fields, rows in (
            ("puzzles.txt", "goal | rating | themes | position | one shortest answer", turns),
            ("hands.txt", "rating | position | actions | what they must hold", hands),
        ):
            lines = [
                f"# Written by scripts/mine_puzzles.py: {fields}",
                *(" | ".join(map(str, r)) for r in rows),
            ]
            Path(puzzles.__file__).with_name(name).write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    mine = Mine()
    for seed in count():
        if not any(map(mine.wants, WANTED)):
            break
        mine.dig(played(seed), Random(seed))
    mine.write()
    print(f"{dict(mine.kinds)} after {seed} games")


if __name__ == "__main__":
    main()
