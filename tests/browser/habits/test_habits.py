"""The page of a player's habits, and where it leads."""

from playwright.sync_api import expect

from tests.browser.screens import NEARLY_WON, PHONE


def test_a_habit_leads_to_its_lesson_and_history_shows_accuracy(screen, server):
    me = server.player()
    player = screen(PHONE, player=me).visit("/habits")
    player.audit()
    for _ in range(2):
        me.act(game := server.plant(NEARLY_WON, [me, server.player("Bo")]), "skip")
        me.command(game, "resign")
    player.visit("/habits")
    expect(player.page.locator("main")).to_contain_text("Taking a win", timeout=90_000)
    player.audit()
    player.page.locator("a[href$='/learn/take_win']").click()
    player.settle()
    player.play("F@a2", "F@a3", "F@a4", "W@center")
    player.says("Three Farmers and a last stone", "#stage")
    player.visit("/history").says("Accuracy", "#games")
    player.visit("/strategy").audit()
