import re

import pytest

from five_towers import IllegalAction
from five_towers.learning.lessons import Lesson, lessons
from five_towers.words.exercises import sentence

KEYS = list(lessons())


def told(lesson, line):
    status, code, facts = lesson.attempt(line)[1]
    return status, sentence(code, facts)


def attempts(lesson, line=()):
    """Every way to play a lesson up to its verdict."""
    game, judgement = lesson.attempt(line)
    if judgement.status != "playing":
        yield " ".join(line), (judgement.status, sentence(judgement.code, judgement.facts))
        return
    for action in game.state.legal_actions():
        yield from attempts(lesson, (*line, action))


def test_the_tutorial_covers_the_standard_game_and_no_variant():
    tutorial = {key: lesson for key, lesson in lessons().items() if not lesson.extra}
    stones = {"farmer", "warrior", "seer", "merchant", "assassin", "alchemist"}
    assert set(tutorial) == {"claim", "build", "center", "control", "skip", "chain", "guard"} | stones
    assert not any(lesson.attempt([])[0].state.rules.capture for lesson in tutorial.values())


@pytest.mark.parametrize("key", KEYS)
def test_the_answer_plays_through(key):
    lesson = lessons()[key]
    answer = lesson.answer.split()
    judged = [told(lesson, answer[:length]) for length in range(len(answer) + 1)]
    assert judged == [("playing", lesson.task)] * len(answer) + [("solved", lesson.praise)]
    with pytest.raises(IllegalAction, match="over"):
        lesson.attempt([*answer, "skip"])


@pytest.mark.parametrize("key", KEYS)
def test_every_wrong_action_is_explained_and_every_explanation_is_used(key):
    lesson = lessons()[key]
    said = {text for _, (status, text) in attempts(lesson) if status == "wrong"}
    assert said == set(lesson.mistakes.values())


@pytest.mark.parametrize(
    ("key", "needed"),
    [
        ("skip", "skip"),
        ("farmer", "F@a3 F@a4"),
        ("warrior", "x:b"),
        ("seer", "look keep:F"),
        ("merchant", "M@"),
        ("assassin", "x:c0"),
        ("alchemist", "swap:"),
        ("chain", "x:"),
        ("guard", "S@e0"),
        ("capture", "F@b2"),
        ("reclaim", "W@b1"),
    ],
)
def test_praise_comes_only_for_doing_what_it_describes(key, needed):
    solved = [line for line, (status, _) in attempts(lessons()[key]) if status == "solved"]
    assert solved
    assert all(needed in line for line in solved)


@pytest.mark.parametrize(
    ("key", "line", "words"),
    [
        ("farmer", "F@a3 S@a4", "Only a Farmer"),
        ("farmer", "F@a3 F@a4 S@b0", "Tower a was full"),
        ("farmer", "F@b0 F@a3 stop", "all three stones on tower a"),
        ("warrior", "W@a1 x:a0,b1", "your own tower"),
        ("seer", "S@a3 stop", "Without a look"),
        ("seer", "S@a3 look keep:W", "Keep that one"),
        ("assassin", "A@a2 x:c1", "Aim at the base"),
        ("alchemist", "L@a2 swap:W@b0 stop", "An empty base"),
    ],
)
def test_the_explanation_is_of_the_first_wrong_action(key, line, words):
    status, text = told(lessons()[key], line.split())
    assert (status, words in text) == ("wrong", True)


def test_the_goal_comes_first_and_no_space_is_named_before_names_are_taught():
    said = [
        text
        for lesson in lessons().values()
        for text in (
            *(slide["text"] for slide in lesson.intro),
            lesson.task,
            lesson.praise,
            *lesson.mistakes.values(),
        )
    ]
    assert said[0].startswith("There are two ways to win.")
    first = next(text for text in said if re.search(r"\b[a-e][0-4]\b|[Tt]owers? (are )?[a-e]\b", text))
    assert first.startswith("Every space has a name.")


@pytest.mark.parametrize(("key", "line"), [("chain", "F@b3 F@b4 S@center"), ("guard", "L@e0 swap:W@d0")])
def test_the_threat_that_a_lesson_warns_of_is_real(key, line):
    lesson = lessons()[key]
    for actions, (status, _) in attempts(lesson):
        game = lesson.attempt(actions.split())[0]
        if status == "wrong" and game.state.to_act == 2:
            assert lesson.refutation(game).game.state.outcome.winner == 2
    assert lesson.refutation(lesson.attempt(["skip"])[0]).line == tuple(line.split())


def test_a_rare_stone_costs_the_draw():  # rules 3.4
    assert lessons()["merchant"].attempt(["M@a2"])[0].state.hands == ("FFFWS", "")


@pytest.mark.parametrize("key", KEYS)
def test_judging_looks_at_few_positions(key, monkeypatch):
    seen, reachable = [], Lesson._reachable
    monkeypatch.setattr(Lesson, "_reachable", lambda self, game: seen.append(1) or reachable(self, game))
    for action in lessons()[key].attempt([])[0].state.legal_actions():
        seen.clear()
        lessons()[key].attempt([action])
        assert 0 < len(seen) < 1000


@pytest.mark.parametrize("key", KEYS)
def test_playing_on_after_a_wrong_action_keeps_its_explanation(key):
    lesson = lessons()[key]
    for line, judged in list(attempts(lesson))[::5]:
        game = lesson.attempt(line.split())[0]
        if judged[0] == "wrong" and game.state.turn == game.states[0].turn:
            assert all(
                told(lesson, [*line.split(), action]) == judged for action in game.state.legal_actions()
            )
