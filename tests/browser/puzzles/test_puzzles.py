"""The page of puzzles, and solving each kind."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from five_towers.learning.collection import collection
from tests.browser.lessons.test_tutorial import CLIPPED, NARROW, solve
from tests.browser.screens import TINY, Typist


def opened(player):
    player.page.wait_for_url(lambda url: url.partition("?")[0].rpartition("/")[2] in collection())
    player.settle()
    return player.page.url.partition("?")[0].rpartition("/")[2]


def test_a_visitor_solves_the_next_puzzle_and_is_given_another_of_its_theme(screen):
    player = screen(NARROW).visit("/puzzles")
    player.says("700", "#standing")
    player.audit()
    player.click("Win this turn 0 of", "link")
    first = opened(player)
    solve(player, list(collection()[first].answer))
    player.says("Solved. Your rating is 7")
    player.audit()
    player.press("next")
    player.page.wait_for_url(lambda url: f"/{first}?" not in url)
    assert collection()[opened(player)].goal == "win"
    player.page.go_back()
    player.says("Streak1", "#standing")
    player.click("Next puzzle", "link")
    assert opened(player) != first


def test_a_failed_defence_is_played_out_and_can_be_tried_again(screen):
    player = screen({"viewport": TINY["viewport"]}).visit("/puzzles/2")
    player.settle()
    player.play("skip")
    player.says("Not quite. Your rating is 6")
    player.says("With 4 Farmers and a Seer", "#task")
    assert player.stones("#far .open-hand") == list("FFFFS")
    assert player.stones('#board [data-space="center"]') == ["S"]
    assert player.page.evaluate(CLIPPED) == []
    player.audit()
    player.press("retry")
    expect(player.page.locator("#far .needs")).to_be_visible()
    solve(player, list(collection()["2"].answer))
    player.says("Solved. Only the first try is rated.")
    expect(player.page.locator("#far .needs")).to_have_count(0)
    player.click("Analyse", "link")
    player.page.wait_for_url("**/analysis?position=1W/-/2W/-/2W+WSAL/FFSSM+1+5+0*")


def test_solving_after_the_answer_says_that_it_does_not_count(screen):
    player = screen().visit("/puzzles/1")
    player.settle()
    player.click("Show the answer")
    player.says("Like this")
    player.visit("/puzzles/1").settle()
    solve(player, list(collection()["1"].answer))
    player.says("It does not count as solved, since you saw the answer.")
    player.visit("/puzzles").says("Solved0", "#standing")


@pytest.mark.parametrize("options", [{"size": NARROW}, {"kind": Typist}], ids=["pressing", "typing"])
def test_a_hand_is_read(screen, options):
    key, puzzle = next((k, p) for k, p in collection().items() if p.goal == "hand" and p.answer == "F")
    player, game = screen(**options).visit(f"/puzzles/{key}"), puzzle.game()

    def answer(stone):
        for _ in range(game.state.turn - game.states[0].turn + 1):
            player.settle()
            player.press("forward")
        player.press(f"name:{stone}", "confirm")

    answer("W")
    player.says("They need not hold a Warrior.", "#task")
    player.press("retry")
    player.says("You know nothing of their hand yet.")
    answer("F")
    player.says("Solved.")
    player.says("Farmer", "#task")
    player.audit()


def test_turns_can_be_stepped_through_fast_and_a_refutation_is_animated(screen):
    player = screen(NARROW, reduced_motion="no-preference").visit("/puzzles/h170")
    for shown in range(1, 4):
        player.settle()
        player.page.locator('[data-key="forward"]').click()
        player.settle()
        player.says(f"{shown} of 6.")
    player.visit("/puzzles/2").settle()
    player.press("pass", "confirm")
    player.says("Not quite.")
    assert player.stones('#board [data-space="c4"]') == ["F"]


def test_what_a_released_browser_solved_is_brought_in_and_home_shows_the_days(screen, server):
    # At any hour, one of these zones has another date than UTC.
    zone, offset = ("Etc/GMT+12", -720) if datetime.now(UTC).hour < 11 else ("Etc/GMT-14", 840)
    today = server.visitor().get("/api/training", params={"utc_offset": offset}).json()["today"]["id"]
    player = screen(timezone_id=zone).visit("/rules")
    saved = "solved => localStorage.setItem('five-towers:puzzles', JSON.stringify(solved))"
    player.page.evaluate(saved, [today, "2" if today == "1" else "1"])
    player.visit("/").says("Solved", "#daily")
    assert player.client.get("/api/training").json()["solved"] == 2
    player.click("Today's puzzle", "link")
    assert opened(player) == today
    player.says("Today's puzzle", "#about")


def test_a_missed_win_is_offered_until_it_is_solved(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    game = server.plant("1SSSS/2S/-/-/- FS/W 1 9 0", [ada, bo])
    ada.act(game, "skip")
    ada.command(game, "resign")
    player = screen(NARROW, player=ada).visit("/puzzles")
    player.click("A missed win on turn 9", "link")
    player.settle()
    player.play("F@a4", "S@center")
    player.says("Solved.")
    player.press("next")
    player.says("Solved0", "#standing")
    expect(player.page.locator("#own")).to_be_hidden()
