"""A report from a game, the administrator's page, and a server for the invited."""

from playwright.sync_api import expect
from typer.testing import CliRunner

from five_towers.cli import app
from tests.browser.screens import CENTER, TINY
from tests.servers import Server


def test_a_report_is_answered_with_a_ban_and_the_door_is_shut(screen, tmp_path):
    with Server(tmp_path) as server:
        chief, lost = server.account("Chief"), server.account("Lost")
        lost.post(
            "/api/tournaments", json={"name": "Vile cup", "format": "swiss", "rounds": 1, "clock": "5+3"}
        )
        CliRunner().invoke(app, ["admin", "grant", "chief", "--database", server.database])
        game, ada, bo = server.under_way()
        player = screen(on=server, player=ada).open(game)
        player.menu("Report Bo")
        player.page.get_by_label("What happened").fill("<b>rude</b>")
        player.click("Send")
        player.says("Sent to the administrators", "#toast")
        player.page.close()

        desk = screen(TINY, on=server, player=chief).visit("/me")
        desk.click("Administration", "link")
        desk.says("<b>rude</b>", "#reports")
        desk.audit()
        mute = desk.page.locator("#reports").get_by_role("button", name="Mute")
        mute.scroll_into_view_if_needed()
        desk.double_tap(*mute.evaluate(CENTER), between=lambda: desk.says("Unmute", "#reports"))
        desk.page.locator("#reports").get_by_role("button", name="Ban").click()
        desk.page.locator("dialog[open]").get_by_role("button", name="Ban").click()
        desk.says("Chief banned Bo (guest).", "#log")
        desk.click("Answer")
        desk.click("Close the report")
        desk.says("No report waits", "#reports")
        desk.page.get_by_label("The invited").click()
        desk.click("Make an invitation")
        link = desk.page.get_by_role("textbox", name="Invitation").input_value()
        assert bo.get("/api/games").json()["code"] == "banned"
        for press in ("Replace the invitation", "Cancel", "Lift the ban"):
            desk.click(press)
        desk.says("Chief lifted the ban", "#log")
        assert bo.get("/api/me").json()["role"] == "muted"

        desk.page.get_by_label("Find a player").fill("Lost")
        desk.says("Lost", "#people")
        desk.click("Reset password")
        desk.click("Cancel")
        assert lost.get("/api/me").is_success
        desk.click("Reset password")
        desk.page.locator("dialog[open]").get_by_role("button", name="Reset").click()
        desk.says("The password is reset", "dialog[open]")
        desk.tap(2, 2)
        expect(desk.page.locator("dialog[open] button")).to_have_text(["Done"])
        desk.click("Done")
        desk.click("Rename the tournament")
        desk.page.get_by_label("New name").fill("Nice cup")
        desk.keys("Enter")
        desk.says("Nice cup", "#running")
        desk.click("End it")
        desk.page.locator("dialog[open]").get_by_role("button", name="End it").click()
        desk.says("Chief ended a tournament.", "#log")

        stranger = screen(on=server).visit("/")
        stranger.says("for invited players", "#shut-out")
        stranger.page.goto(link)
        stranger.click("Come in")
        stranger.page.wait_for_url(stranger.url + "/")
        assert stranger.client.get("/api/games").status_code == 200
        expect(stranger.page.locator("#shut-out")).to_have_count(0)
