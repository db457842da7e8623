"""What passes between two people off the board."""

import re

from playwright.sync_api import expect

from tests.browser.screens import NEARLY_WON
from tests.browser.test_sounds import listen
from tests.servers import Server


def finished(pair):
    ada, bo = pair(NEARLY_WON)
    ada.play("F@center")
    bo.says("Ada wins")
    return ada, bo, ada.game


def test_the_title_and_a_sound_signal_the_turn(pair):
    ada, bo = pair()
    heard = listen(bo)
    expect(bo.page).to_have_title(re.compile("^Ada to play"))
    ada.play("skip")
    expect(bo.page).to_have_title(re.compile("Your turn"))
    assert "turn" in heard()
    bo.switch("Sound")
    bo.settle()
    heard()
    bo.play("skip")
    bo.settle(ada.client.act(ada.game, "skip")["step"])
    assert heard() == []


def test_a_draw_can_be_declined_withdrawn_or_accepted(pair):
    ada, bo = pair()
    ada.menu("Offer a draw")
    bo.click("Decline")
    ada.says("No draw", "#toast")
    bo.menu("Offer a draw")
    ada.says("Draw offered", "#notice")
    bo.click("Withdraw")
    expect(ada.page.locator("#notice")).to_be_empty()
    ada.play("skip")
    ada.menu("Offer a draw")
    bo.click("Accept")
    ada.says("The players agreed")


def test_abort_is_offered_only_before_ones_first_move(pair):
    ada, bo = pair()
    ada.play("skip")
    ada.menu()
    expect(ada.page.locator("#menu-actions button")).to_have_text(["Offer a draw", "Resign"])
    bo.menu("Abort", "Abort")
    ada.says("Game aborted")


def test_the_win_is_claimed_from_an_absent_opponent_after_a_visible_wait(pair, tmp_path):
    with Server(tmp_path, claim_seconds=3) as server:
        ada, bo = pair(on=server)
        bo.says("online", "#far")
        bo.page.evaluate(
            """() => {
                const notice = document.querySelector("#notice");
                window.said = "";
                new MutationObserver(() => said += notice.textContent)
                    .observe(notice, {childList: true, subtree: true, characterData: true});
            }"""
        )
        ada.page.close()
        bo.says("offline", "#far")
        bo.click("Claim the win")
        bo.says("You win Ada left the game")
        assert re.search(r"is away.*\d s", bo.page.evaluate("said"))


def test_clocks_ignore_the_devices_date(screen, server):
    game, ada, _ = server.pair(clock="10+5")
    player = screen(player=ada)
    player.page.clock.set_system_time("1999-01-01")
    player.open(game).page.clock.set_system_time("2099-01-01")
    own = player.page.locator("#near .clock")
    expect(own).not_to_have_text(own.text_content())
    expect(own).to_have_text(re.compile(r"^9:\d\d$"))
    expect(player.page.locator("#far .clock")).to_have_text("10:00")
    game, ada, _ = server.pair(clock="3d")
    player.open(game).says("3d 0h", "#far .clock")


def test_messages_arrive_until_muted(pair):
    ada, bo = pair()
    ada.menu("Good luck!")
    bo.says("Good luck!", "#far")
    bo.says("Ada says: Good luck!", "#announcer")
    bo.switch("Mute messages")
    ada.menu("Oops!")
    ada.says("Oops!", "#near")
    ada.play("skip")
    bo.says("Your turn")
    assert (
        "Oops!" not in bo.page.locator("#far").text_content() + bo.page.locator("#announcer").text_content()
    )


def test_crossed_rematch_offers_make_one_game_with_seats_swapped(pair):
    ada, bo, game = finished(pair)
    held = []
    ada.page.route("**/rematch", lambda route: held.append(route))
    with ada.page.expect_request("**/rematch"):
        ada.press("again")
    bo.press("again")
    bo.says("Rematch offered", "#sheet")
    held[0].continue_()
    ada.leaves(game)
    bo.says("Your turn")
    assert ada.game == bo.game
    assert ada.client.view(ada.game)["yours"] == [2]
    expect(bo.page).to_have_url(f"{bo.url}/game/{bo.game}")


def test_a_declined_rematch_says_so(pair):
    ada, bo, _ = finished(pair)
    ada.press("again")
    bo.says("Ada wants a rematch")
    bo.press("decline")
    ada.says("No rematch")
    expect(bo.control("again")).to_have_text("Rematch")


def test_accepting_a_rematch_that_was_aborted_makes_a_fresh_offer(pair):
    ada, bo, game = finished(pair)
    ada.press("again")
    ada.leaves(game)
    ada.menu("Abort", "Abort")
    ada.says("No rematch")
    bo.click("Accept rematch")
    bo.says("so you have made a new one", "#sheet")
    ada.open(game).click("Accept rematch")
    bo.says("Your turn")


def test_a_withdrawn_rematch_is_no_longer_on_offer_and_can_be_made_again(pair):
    ada, bo, game = finished(pair)
    ada.press("again")
    expect(bo.control("again")).to_have_text("Accept rematch")
    ada.click("Withdraw the offer")
    expect(bo.control("again")).to_have_text("Rematch")
    ada.says("You win")
    bo.press("again")
    ada.click("Accept rematch")
    ada.leaves(game)
    bo.says("Your turn")
