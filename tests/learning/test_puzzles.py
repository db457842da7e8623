"""The proofs here use only State.apply, and none of the reasoning that mines and judges puzzles."""

from collections import Counter
from datetime import date, timedelta
from functools import cache
from itertools import combinations

import pytest

from five_towers import State
from five_towers.learning.puzzles import GRADES, Puzzle, number_for, puzzles
from five_towers.rules.actions import Kind
from five_towers.rules.stones import all_but, in_order
from five_towers.rules.table import Phase
from five_towers.words.exercises import sentence, title
from scripts.mine_puzzles import as_puzzle


def drawing(state):
    return not (state.to_act or state.outcome)


def could_win(state):
    """Whether the seat to act has a win before any draw."""
    seat, turn = state.to_act, state.turn

    @cache
    def search(state):
        if state.outcome or state.turn != turn or drawing(state):
            return bool(state.outcome and state.outcome.winner == seat)
        # Without capturing, only a placement or a swap for another's base can lead to a win (rules 5).
        theirs = {f"{x}0" for x, tower in zip("abcde", state.towers, strict=True) if tower.owner != seat}
        return any(
            search(state.apply(action))
            for action in state.legal_actions()
            if action.kind is Kind.PLACE or (action.kind is Kind.SWAP and action.spaces[0] in theirs)
        )

    return search(state)


def worlds(start):
    """The position with each hand that the opponent could hold, the most dangerous first."""
    seat = start.to_act
    own, size = start.hands[seat - 1], len(start.hands[2 - seat])
    hands = {in_order("".join(hand)) for hand in combinations(all_but(start.table.face_up() + own), size)}
    for hand in sorted(hands, key=lambda hand: (-hand.count("F") - 2 * hand.count("L"), hand)):
        yield State(start.table, (own, hand) if seat == 1 else (hand, own))


@cache
def threatens(table, hand):
    return could_win(State(table, (hand, "") if table.seat == 1 else ("", hand)))


def works(puzzle, line):
    start = State.from_position(puzzle.position)
    for state in worlds(start):
        for action in line:
            state = state.apply(action)
        # What the solver draws or keeps touches neither the board nor the other hand.
        while not state.outcome and state.turn == start.turn:
            state = state.apply(state.legal_actions()[0])
        if state.outcome:
            if state.outcome.winner != start.to_act:
                return False
        elif puzzle.goal == "win" or threatens(state.table, state.hands[state.to_act - 1]):
            return False
    return True


def lines(state, turn, line=()):
    """Every way to play the turn. A Seer keeps nothing, as `stop` stands for that too."""
    if state.outcome or state.turn != turn or drawing(state):
        yield line
        return
    for action in state.legal_actions():
        if action != "look":
            yield from lines(state.apply(action), turn, (*line, action))


def test_there_are_over_a_hundred_in_both_kinds_and_every_grade():
    kinds = Counter((puzzle.goal, puzzle.grade) for puzzle in puzzles())
    assert kinds == {(goal, grade): 20 for goal in ("win", "stop") for grade in GRADES}
    assert [p.grade for p in puzzles()] == sorted((p.grade for p in puzzles()), key=GRADES.index)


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


@pytest.mark.parametrize("grade", GRADES)
def test_the_answer_works_whatever_is_hidden_and_skipping_does_not(grade):
    for puzzle in (puzzle for puzzle in puzzles() if puzzle.grade == grade):
        assert State.from_position(puzzle.position).table.phase is Phase.TURN
        assert works(puzzle, puzzle.answer), puzzle
        assert not works(puzzle, ["skip"]), puzzle
        assert puzzle.attempt(puzzle.answer)[1].status == "solved", puzzle


@pytest.mark.parametrize("goal", ["win", "stop"])
@pytest.mark.parametrize("grade", GRADES)
def test_exactly_the_correct_lines_are_accepted(goal, grade):
    def size(puzzle):
        state = State.from_position(puzzle.position)
        return len("".join(state.hands)) + 2 * ("L" in state.hands[state.to_act - 1])

    for puzzle in sorted((p for p in puzzles() if (p.goal, p.grade) == (goal, grade)), key=size)[:2]:
        start = State.from_position(puzzle.position)
        for line in lines(start, start.turn):
            assert puzzle.attempt(line)[1].status == ("solved" if works(puzzle, line) else "wrong"), line
        assert as_puzzle(start) == puzzle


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
    status, code, facts = Puzzle(f"{position} 1 9 0", "", "stop", "easy", ()).attempt(["skip"])[1]
    assert (status, sentence(code, facts)) == ("wrong", f"They could still win with {needs}.")


@pytest.mark.parametrize(
    ("goal", "name", "texts"),
    [
        ("win", "Win this turn", ["Find it.", "That wins.", "the win is gone."]),
        ("stop", "Stop the threat", ["whatever they hold.", "they cannot win next turn.", "stone."]),
    ],
)
def test_each_judgement_has_its_sentence(goal, name, texts):
    puzzle = next(p for p in puzzles() if p.goal == goal)
    assert title(puzzle) == name
    for line, text in zip([[], puzzle.answer, ["skip"]], texts, strict=True):
        assert sentence(*puzzle.attempt(line)[1][1:]).endswith(text)
