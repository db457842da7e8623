"""What passes between two people off the board."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP, MIDGAME, PHONE, TALL, TINY
from tests.browser.stage.test_layout import LANDSCAPE, LAYOUT
from tests.browser.stage.test_sounds import listen
from tests.servers import Server, eventually, heard


def test_the_title_and_a_sound_signal_the_turn(pair):
    ada, bo = pair()
    sounds = listen(bo)
    expect(bo.page).to_have_title(re.compile("^Ada to play"))
    ada.play("skip")
    expect(bo.page).to_have_title(re.compile("Your turn"))
    assert "turn" in sounds()
    bo.switch("Sound")
    bo.settle()
    sounds()
    bo.play("skip")
    bo.settle(ada.client.act(ada.game, "skip")["step"])
    assert sounds() == []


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
    expect(ada.page.locator("#menu-actions button")).to_have_text(
        ["Offer a draw", "Resign", "Block Bo", "Report Bo"]
    )
    bo.menu("Abort", "Abort")
    ada.says("Game aborted")


@pytest.mark.parametrize(
    "size", [TINY, TALL, LANDSCAPE, DESKTOP], ids=["tiny", "tall", "landscape", "desktop"]
)
def test_draw_and_resign_are_in_sight_on_either_turn_and_ask_first(screen, server, size):
    game, ada, bo = server.pair()
    player = screen(size, player=ada).open(game)
    expect(player.control("table-abort")).to_be_in_viewport(ratio=1)
    ada.act(game, "skip")
    player.press("table-draw")
    player.click("Offer it")
    player.says("You have offered a draw", "#notice")
    player.settle(bo.act(game, "skip")["step"])
    player.press("table-resign")
    player.says("It counts as a loss", "dialog[open]")
    player.click("Resign")
    player.says("You resigned")


def test_the_win_is_claimed_from_an_absent_opponent_and_a_first_move_is_not(screen, tmp_path):
    with Server(tmp_path, claim_seconds=1) as server:
        for moves, button, result in (
            (2, "Claim the win", "You win Ada left the game"),
            (1, "Call it off", "Game aborted"),
        ):
            game, *players = server.pair()
            for player in players[:moves]:
                player.act(game, "skip")
            waiting = screen(on=server, player=players[moves - 1]).open(game)
            waiting.says(button, "#buttons")
            waiting.press("claim")
            waiting.says(result)


def test_a_draw_offer_an_absence_and_a_long_clock_can_all_be_read_with_long_names(screen, server):
    one, two = server.player("W" * 40), server.player("W" * 39 + "M")
    game = server.plant(MIDGAME, [one, two], clock="180+180")
    player = screen(TINY, player=two).open(game)
    one.act(game, "skip"), two.act(game, "skip"), one.command(game, "draw")
    player.says("Draw offered", "#notice")
    player.says("is away")
    player.says(re.compile(r"Claim the win\s*\d+ s"), "#buttons")
    cut = """all => all.filter(part => {
        const {left, right, top, bottom} = part.getBoundingClientRect();
        const over = [left + 4, right - 4].map(x => document.elementFromPoint(x, (top + bottom) / 2));
        return part.scrollWidth > part.clientWidth + 1 || !over.every(found => part.contains(found));
    }).map(part => part.textContent)"""
    assert player.page.locator(".clock, #far .tag, #notice > *, #prompt").evaluate_all(cut) == []
    layouts = [player.page.evaluate(LAYOUT)]
    two.command(game, "resign"), one.command(game, "rematch")
    player.says("wants a rematch")
    layouts.append(player.page.evaluate(LAYOUT))
    assert [(each["size"], each["clipped"]) for each in layouts] == [([320, 568], [])] * 2


def test_a_friend_is_told_that_the_host_is_away_and_the_game_is_aborted_in_the_end(screen, tmp_path):
    with Server(tmp_path) as server:
        made = server.player("Ada").create("online", clock="10+0", seat=1)
        guest = screen(PHONE, server).visit(f"/game/{made['id']}#invite={made['invite']}")
        guest.says("Ada is away", "#sheet")
        guest.press("join")
        guest.says("Ada is away. If they do not come, nobody loses.")
        guest.says(re.compile(r"1:5\d to make a first move"), "#far .grace")
        expect(guest.page.locator(".clock")).to_have_text(["10:00", "10:00"])
        server.skip_ahead(125)
        guest.says("Game aborted It did not get under way, and counts for nobody.")
        expect(guest.page.locator("#buttons > *")).to_have_text(["Rematch"])


def test_offline_the_clock_runs_on_and_the_banner_says_so(screen, server):
    game, ada, bo = server.pair(clock="10+0")
    ada.act(game, "skip"), bo.act(game, "skip")
    player = screen(PHONE, player=ada).open(game)
    player.context.set_offline(True)
    player.says("The clock is still running", "#notice")
    own = player.page.locator("#near .clock")
    expect(own).not_to_have_text(own.text_content())
    player.context.set_offline(False)
    expect(player.page.locator("#notice")).to_be_empty()


def test_clocks_ignore_the_devices_date(screen, server):
    game, ada, bo = server.pair(clock="10+0")
    ada.act(game, "skip"), bo.act(game, "skip")
    player = screen(player=ada)
    player.page.clock.set_system_time("1999-01-01")
    player.open(game).page.clock.set_system_time("2099-01-01")
    own = player.page.locator("#near .clock")
    expect(own).not_to_have_text(own.text_content())
    expect(own).to_have_text(re.compile(r"^9:\d\d$"))
    expect(player.page.locator("#far .clock")).to_have_text(re.compile(r"^(10:00|9:5\d)$"))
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


def test_messages_are_kept_in_the_log_for_someone_who_comes_later(screen, server):
    game, ada, bo = server.pair()
    ada.command(game, "messages", message="luck")
    ada.act(game, "skip")
    bo.command(game, "messages", message="thanks")
    player = screen(player=bo).open(game)
    player.play("skip")
    rows = player.page.locator(".side .log li")
    told = ["Ada drew", "You drew", "Ada: “Good luck!”", "Ada skipped", "You: “Thanks", "You skipped"]
    expect(rows).to_have_text([re.compile(each) for each in told])
    player.switch("Mute messages")
    expect(rows).to_have_text([re.compile(each) for each in told if "luck" not in each])


def test_spectators_are_counted_and_the_watch_link_goes_to_the_share_sheet(screen, server):
    game, ada, _ = server.pair()
    player = screen(PHONE, player=ada)
    player.page.add_init_script("navigator.share = async ({url}) => { window.shared = url; }")
    player.open(game)
    with server.visitor().socket(game):
        player.says("1", "#open-watch")
        player.play("skip")
        player.click("Spectators")
        player.says("One person is watching", "#watch")
    player.says("Nobody is watching", "#watch")
    player.page.locator("#watch").get_by_role("button", name="Share").click()
    assert player.page.wait_for_function("() => window.shared").json_value() == f"{player.url}/game/{game}"
    player.audit()


def test_a_result_is_marked_as_seen_only_in_a_page_that_is_in_sight(screen, server):
    def unseen():
        with bo.feed() as feed:
            return [each["id"] for each in heard(feed)["games"]]

    game, ada, bo = server.pair()
    player = screen(player=bo).open(game)
    player.page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    ada.command(game, "resign")
    player.says("The bag was fair", "#hand")
    assert eventually(unseen) == [game]
    player.page.evaluate("delete document.hidden, document.dispatchEvent(new Event('visibilitychange'))")
    eventually(lambda: unseen() == [])
