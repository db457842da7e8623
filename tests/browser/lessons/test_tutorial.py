"""The lessons."""

import pytest
from playwright.sync_api import expect

from five_towers.learning.lessons import lessons
from tests.browser.screens import PHONE, Typist

CLIPPED = """() => [...document.querySelectorAll("#prompt, .brief")]
    .filter(part => part.scrollHeight > part.clientHeight + 2).map(part => part.textContent)"""
NARROW = {"viewport": PHONE["viewport"]}
"""A phone's size with a mouse, which needs no pause between presses."""


def solve(player, answer):
    """All the swaps are arranged together, and confirming them ends the turn."""
    swaps = [action for action in answer if action.startswith("swap:")]
    player.play(*answer[: answer.index(swaps[0])] if swaps else answer)
    if swaps:
        player.play(tuple(swaps))


def test_a_newcomer_plays_the_whole_tutorial_and_then_a_first_game(screen):
    player = screen(NARROW).visit("/")
    player.click("Learn by playing", "link")
    sequence = [lesson for lesson in lessons().values() if not lesson.extra]
    for number, lesson in enumerate(sequence, 1):
        player.says(f"{number}. {lesson.title}", "#title")
        player.settle()
        for slide in lesson.intro:
            player.says(slide["text"])
            assert player.page.evaluate(CLIPPED) == []
            if "bar" in slide:
                expect(player.page.locator(f"#{slide['bar']} .needs")).to_be_visible()
            player.keys("n")
        player.says(lesson.task, "#task")
        expect(player.page.locator("#board .pointer")).to_have_text(lesson.points.split())
        solve(player, lesson.answer.split())
        player.says(lesson.praise, "#task")
        hand = lesson.attempt(lesson.answer.split())[0].state.hands[0]
        expect(player.page.locator("#hand .pick:visible")).to_have_count(len(set(hand)))
        assert player.page.evaluate(CLIPPED) == []
        expect(player.page.locator("#progress .done")).to_have_count(number)
        player.press("next")
    player.says("You know the game", "#sheet")
    player.audit()
    player.press("play")
    player.says("Pip", "#far")
    player.visit("/").says("Pip (CPU)", "main")
    expect(player.page.locator("#welcome")).to_be_hidden()


def test_a_wrong_move_is_explained_and_the_answer_can_be_shown(screen):
    player, lesson = screen(PHONE).visit("/learn/claim"), lessons()["claim"]
    player.settle()
    expect(player.page.locator(".needs:visible")).to_have_count(0)
    player.audit()
    player.keys("n", "n")
    player.play("skip")
    player.says(lesson.mistakes["*"], "#task")
    player.says(lesson.mistakes["*"], "#announcer")
    player.audit()
    player.press("retry")
    player.says("Drag a stone")
    player.click("Show me")
    player.says("Farmer on a0", "#task")
    player.visit("/learn").says("2. ", "#title")


def test_an_extra_lesson_is_outside_the_sequence(screen):
    player = screen(kind=Typist).visit("/learn/capture")
    player.settle()
    player.play("F@b2")
    player.says("Well done")
    expect(player.page.locator("#progress")).to_be_hidden()
    player.press("next")
    player.says("Reclaim", "#title")
    player.settle()
    player.play("W@b1")
    expect(player.control("next")).to_have_text("New game")
    player.visit("/learn/juggling").says("no such lesson", "main")


def test_the_offer_of_the_tutorial_can_be_dismissed_for_good(screen):
    visitor = screen().visit("/")
    visitor.click("Dismiss the tutorial")
    visitor.visit("/").click("Play the CPU")
    visitor.says("Pip", "#new-game")
    expect(visitor.page.locator("#welcome")).to_be_hidden()


def test_a_space_is_found_by_its_name(screen):
    player = screen(NARROW).visit("/learn/build")
    player.settle()
    player.keys("n", "n")
    player.press("space:b2")
    player.says("That is b2. Look for tower c, ring 1.")
    player.audit()
    player.press("space:c1")
    player.says("Yes. That is c1")


def test_a_chain_that_is_ignored_is_played_out(screen):
    player = screen(NARROW).visit("/learn/chain")
    player.settle()
    player.keys("n", "n")
    player.play("skip")
    player.says("With 2 Farmers and a Seer, they place on b3, b4 and the center", "#task")
    assert player.stones("#far .open-hand") == ["F", "F", "S"]
    player.menu()
    player.click("Analyse this position", "link")
    player.page.wait_for_url("**/analysis?position=1SS/2WSS/**")


@pytest.mark.parametrize(
    ("path", "asked"), [("/learn/claim", "lessons"), ("/puzzles/1", "training/puzzles/*")]
)
def test_an_exercise_that_does_not_come_can_be_asked_for_again(screen, path, asked):
    player = screen(NARROW)
    player.page.route(f"**/api/{asked}", lambda route: route.abort(), times=1)
    player.visit(path).says("cannot be reached", "#unloaded")
    player.click("Try again")
    player.settle()
    expect(player.page.locator("#unloaded")).to_be_hidden()
