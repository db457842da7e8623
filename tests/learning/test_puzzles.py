"""The proofs here use only State.apply, and none of the reasoning that mines and judges puzzles."""

from collections import Counter
from datetime import date, timedelta
from hashlib import sha256
from itertools import combinations, combinations_with_replacement
from random import Random
from typing import get_args

import pytest

from five_towers import State, View
from five_towers.learning.collection import Theme, collection, ratings_in
from five_towers.learning.puzzles import Puzzle, number_for, puzzles
from five_towers.match.dangers import dangers
from five_towers.rules.actions import Kind
from five_towers.rules.knowledge import Knowledge
from five_towers.rules.stones import all_but, in_order
from five_towers.words.exercises import sentence, title
from scripts.mine_puzzles import as_puzzle

RELEASED = puzzles()[:120]


def drawing(state):
    return not (state.to_act or state.outcome)


_WINS = {}


def could_win(state, exactly=False):
    """Whether the seat to act has a win before any draw.

    Unless `exactly`, one search stands for all that differ only in the order of the towers, or in stones
    other than the hand's Farmers and Alchemist.
    """
    seat, hand, table = state.to_act, state.hands[state.to_act - 1], state.table
    shape = tuple(sorted((tower.owner == seat, len(tower.stones)) for tower in state.towers))
    key = (table, hand) if exactly else (shape, table.phase, len(hand), hand.count("F"), "L" in hand)
    if key not in _WINS:
        # Without capturing, only a placement or a swap for another's base can lead to a win (rules 5).
        theirs = {f"{x}0" for x, tower in zip("abcde", state.towers, strict=True) if tower.owner != seat}
        afters = (
            state.apply(action)
            for action in state.legal_actions()
            if action.kind is Kind.PLACE or (action.kind is Kind.SWAP and action.spaces[0] in theirs)
        )
        _WINS[key] = any(
            after.outcome.winner == seat
            if after.outcome
            else after.turn == state.turn and not drawing(after) and could_win(after, exactly)
            for after in afters
        )
    return _WINS[key]


def with_hands(start, hands):
    own = start.hands[start.to_act - 1]
    return [State(start.table, (own, hand) if start.to_act == 1 else (hand, own)) for hand in hands]


def unseen(start):
    return all_but(start.table.face_up() + start.hands[start.to_act - 1]), len(start.hands[2 - start.to_act])


def every_world(start):
    """The position with each hand that the opponent could hold."""
    pool, size = unseen(start)
    hands = map("".join, combinations_with_replacement("FWSMAL", size))
    return with_hands(start, [h for h in hands if all(h.count(kind) <= pool.count(kind) for kind in h)])


def worst_worlds(start):
    """With as many Farmers as they could hold, and with the Alchemist and as many as then fit."""
    pool, size = unseen(start)
    return with_hands(start, {pool[:size], in_order((pool[-1] + pool[:-1])[:size])})


def holds(puzzle, state, line):
    seat, turn = state.to_act, state.turn
    for action in line:
        state = state.apply(action)
    # What the solver draws or keeps touches neither the board nor the other hand.
    while not state.outcome and state.turn == turn:
        state = state.apply(state.legal_actions()[0])
    return state.outcome.winner == seat if state.outcome else puzzle.goal == "stop" and not could_win(state)


def works(puzzle, line):
    return all(holds(puzzle, state, line) for state in worst_worlds(State.from_position(puzzle.position)))


def lines(state, turn, line=()):
    """Every way to play the turn. A Seer keeps nothing, as `stop` stands for that too."""
    if state.outcome or state.turn != turn or drawing(state):
        yield line
        return
    for action in state.legal_actions():
        if action != "look":
            yield from lines(state.apply(action), turn, (*line, action))


def test_there_are_thousands_of_every_kind_and_theme():
    assert Counter(puzzle.goal for puzzle in collection().values()) == {"win": 800, "stop": 1000, "hand": 400}
    assert all(len(ratings_in(theme)) >= 50 for theme in get_args(Theme))
    assert {theme for puzzle in collection().values() for theme in puzzle.themes} == set(get_args(Theme))


def test_the_released_puzzles_keep_their_numbers():
    rows = "".join(f"{p.goal} | {p.position} | {' '.join(p.answer)}\n" for p in RELEASED)
    assert (
        sha256(rows.encode()).hexdigest()
        == "6e2563f433a3954964840f7f73d01072f8f780e77aa7fa99ae5dbc302ba735dd"
    )


def test_none_is_a_rotation_or_a_mirror_of_another():
    def shape(puzzle):
        state = State.from_position(puzzle.position)
        towers = [(tower.owner == state.to_act, tower.stones) for tower in state.towers]
        turned = min((towers[n:] + towers[:n])[::way] for n in range(5) for way in (1, -1))
        return tuple(turned), state.hands[state.to_act - 1]

    assert len(set(map(shape, puzzles()))) == len(puzzles())


def test_each_has_its_day_before_any_repeats():
    days = [date(2027, 2, 1) + timedelta(n) for n in range(len(puzzles()))]
    assert sorted(map(number_for, days)) == list(range(1, len(puzzles()) + 1))


def test_every_answer_works_whatever_is_hidden_and_skipping_does_not():
    for puzzle in puzzles():
        assert works(puzzle, puzzle.answer), puzzle
        assert not works(puzzle, ["skip"]), puzzle
        assert puzzle.attempt(puzzle.answer)[1].status == "solved", puzzle
        assert puzzle.goal == "win" or not could_win(State.from_position(puzzle.position)), puzzle


def test_no_hand_wins_where_the_strongest_do_not():
    """That is what lets the proof above try two hands in place of all."""
    for puzzle in RELEASED[1:40:4]:
        state = puzzle.attempt(["skip"])[0].state
        for hand in {"".join(hand) for hand in combinations(state.table.face_down(), 3)}:
            found = could_win(State(state.table, (hand, hand)), exactly=True)
            assert found == could_win(State(state.table, (hand, hand))), (puzzle, hand)
    for puzzle in RELEASED[1::2]:
        start = State.from_position(puzzle.position)
        assert all(holds(puzzle, state, puzzle.answer) for state in every_world(start)), puzzle


def test_a_solved_defence_shows_no_threat():
    for puzzle in (puzzle for puzzle in puzzles() if puzzle.goal == "stop"):
        game = puzzle.attempt(puzzle.answer)[0]
        view = game.view(game.states[0].to_act)
        before = View(view.seat, view.moments[:1])
        assert any(dangers(Knowledge(), before)[2 - view.seat]), puzzle
        assert not any(dangers(Knowledge().following(view), view)[2 - view.seat]), puzzle


def test_a_failed_defence_is_beaten_by_a_hand_that_they_could_hold():
    for puzzle in [puzzle for puzzle in puzzles() if puzzle.goal == "stop"][::8]:
        start = State.from_position(puzzle.position)
        seat, chooser = start.to_act, Random(puzzle.position)
        for _ in range(4):
            line, (game, judgement) = [], puzzle.attempt([])
            while judgement.status == "playing":
                line.append(chooser.choice(game.state.legal_actions()))
                game, judgement = puzzle.attempt(line)
            if judgement.status == "wrong":
                beaten = puzzle.refutation(game).game
                assert beaten.state.outcome.winner == 3 - seat, (puzzle, line)
                assert beaten.view(seat).moments[0] == game.view(seat).moments[0]
                assert any(state.towers == game.state.towers for state in beaten.states)


@pytest.mark.parametrize(
    ("position", "line", "told"),
    [
        ("1SSS/-/-/-/- FFS/W", "skip", "Skipping gave the win up. You ended 3 stones short of the center."),
        (
            "1SSS/-/-/-/- FFS/W",
            "F@a3 S@a4 stop",
            "Your first move was right. The Seer came too soon: only a Farmer lets you place again. "
            "You ended one stone short of the center.",
        ),
        (
            "1SSS/-/-/-/- FFS/W",
            "F@a3 F@a4 stop",
            "Your first 2 moves were right. The win was still there when you stopped. "
            "You ended one stone short of the center.",
        ),
        (
            "1S/2S/1S/2S/- WSL/W",
            "L@a1 swap:W@b0 swap:S@d0",
            "The Alchemist was right, but not on a1. You ended one base short of all five.",
        ),
        (
            "1S/2SS/1S/2S/- WSL/W",
            "L@e0 swap:W@b1 swap:S@d0",
            "Your first move was right. The swap on b1 cost a stone and took no base. "
            "You ended one base short of all five.",
        ),
        (
            "1S/2S/1S/2S/- WSL/W",
            "S@e0 stop",
            "No win goes on from the Seer. You ended 2 bases short of all five.",
        ),
    ],
)
def test_a_missed_win_is_told_how_near_it_was(position, line, told):
    status, code, facts = Puzzle(f"{position} 1 9 0", "", "win", ()).attempt(line.split())[1]
    assert (status, sentence(code, facts)) == ("wrong", told)


def test_the_miner_finds_each_puzzle_as_it_is_stored():
    for puzzle in puzzles()[len(RELEASED) :: 20]:
        assert as_puzzle(State.from_position(puzzle.position)) == puzzle


@pytest.mark.parametrize("goal", ["win", "stop"])
@pytest.mark.parametrize("first", [0, 40, 80], ids=["easy", "medium", "hard"])
def test_exactly_the_correct_lines_are_accepted(goal, first):
    def size(puzzle):
        state = State.from_position(puzzle.position)
        return len("".join(state.hands)) + 2 * ("L" in state.hands[state.to_act - 1])

    for puzzle in sorted((p for p in RELEASED[first : first + 40] if p.goal == goal), key=size)[:2]:
        start = State.from_position(puzzle.position)
        for line in lines(start, start.turn):
            assert puzzle.attempt(line)[1].status == ("solved" if works(puzzle, line) else "wrong"), line


def test_a_seer_may_look_on_the_way():
    puzzle = next(p for p in puzzles() if p.answer[-2].startswith("S@") and p.answer[-1] == "stop")
    game, judgement = puzzle.attempt([*puzzle.answer[:-1], "look"])
    assert judgement.status == "playing"
    assert puzzle.attempt([*puzzle.answer[:-1], "look", game.state.legal_actions()[0]])[1].status == "solved"


@pytest.mark.parametrize(
    ("position", "needs"),
    [
        ("2SSSSS/-/-/-/- -/W", "any stone"),
        ("2SSSS/-/-/-/- -/WW", "a Farmer and any stone"),
        ("2SSS/-/-/-/- -/WWW", "2 Farmers and any stone"),
        ("2S/2S/2S/1S/- -/WW", "the Alchemist and any stone"),
        ("2S/2S/1S/1S/- -/WWW", "the Alchemist and 2 other stones"),
        ("2S/2S/1S/-/- -/WWW", "a Farmer, the Alchemist and any stone"),
        ("1S/1S/-/-/- -/WWWWW", "2 Farmers, the Alchemist and 2 other stones"),
    ],
)
def test_a_failed_defence_is_told_what_would_beat_it(position, needs):
    status, code, facts = Puzzle(f"{position} 1 9 0", "", "stop", ()).attempt(["skip"])[1]
    assert (status, sentence(code, facts)) == ("wrong", f"They could still win with {needs}.")


@pytest.mark.parametrize(
    ("goal", "name", "texts"),
    [
        ("win", "Win this turn", ["Find it.", "That wins.", "of all five."]),
        ("stop", "Stop the threat", ["whatever they hold.", "they cannot win next turn.", "stone."]),
    ],
)
def test_each_judgement_has_its_sentence(goal, name, texts):
    puzzle = next(p for p in puzzles() if p.goal == goal)
    assert title(puzzle) == name
    for line, text in zip([[], puzzle.answer, ["skip"]], texts, strict=True):
        assert sentence(*puzzle.attempt(line)[1][1:]).endswith(text)
