"""Lessons and puzzles."""

from playwright.sync_api import expect

from five_towers.learning.lessons import lessons
from five_towers.learning.puzzles import puzzles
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
        solve(player, lesson.answer.split())
        player.says(lesson.praise)
        player.says(lesson.task, "#task")
        assert player.page.evaluate(CLIPPED) == []
        expect(player.page.locator("#progress .done")).to_have_count(number)
        player.press("next")
    player.says("CPU (novice)", "#far")
    player.visit("/").says("CPU (novice)", "main")
    expect(player.page.locator("#welcome")).to_be_hidden()


def test_a_wrong_move_is_explained_and_the_answer_can_be_shown(screen):
    player, lesson = screen(PHONE).visit("/learn/claim"), lessons()["claim"]
    player.settle()
    expect(player.page.locator(".needs:visible")).to_have_count(0)
    player.audit()
    player.play("skip")
    player.says(lesson.mistakes["*"])
    player.says(lesson.mistakes["*"], "#announcer")
    player.audit()
    player.press("retry")
    player.says("Drag a stone")
    player.click("Show me")
    player.says("Farmer on a0")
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
    visitor.says("Novice", "#new-game")
    expect(visitor.page.locator("#welcome")).to_be_hidden()


def test_a_puzzle_counts_as_solved_unless_its_answer_was_shown(screen):
    player = screen(NARROW).visit("/puzzles")
    player.says("Today's puzzle", "#today")
    player.audit()
    player.page.get_by_role("link", name="Puzzle 1", exact=True).click()
    player.settle()
    player.play("skip")
    player.says("Not quite")
    player.audit()
    player.press("retry")
    player.settle()
    solve(player, list(puzzles()[0].answer))
    player.says("Solved")
    player.press("next")
    player.page.wait_for_url("**/puzzles/2")
    player.click("Show the answer")
    player.says("Like this")
    player.visit("/puzzles")
    expect(player.page.locator(".puzzles .solved")).to_have_text(["1✓"])
