"""Finding a player, challenging them, blocking a guest, and playing the CPU while a seek waits."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE, TINY
from tests.server.games.test_challenges import account, drop, sent, waiting
from tests.server.lobby.test_seeks import seek
from tests.servers import eventually


def test_a_newcomer_finds_follows_and_challenges_a_player_who_is_on_another_page(screen, server):
    zoe = account(server, "Zoë")
    guest = screen(TINY).visit("/lobby")
    guest.page.get_by_role("link", name="Players", exact=True).tap()
    guest.page.get_by_label("Find a player").fill(f" {zoe.username.upper()}")
    guest.click(f"Follow {zoe.username}")
    guest.says("Offline", "#following")
    hers = screen(PHONE, player=zoe).visit("/rules")
    guest.says("Online", "#following")
    guest.audit()
    guest.click(f"Challenge {zoe.username}")
    guest.page.get_by_label("5+3").check()
    guest.click("Send the challenge")
    guest.says(f"Waiting for {zoe.username}", "#sheet")
    game = guest.game

    guest.page.go_back()  # The same challenge again leads to the first.
    guest.says(zoe.username, "#found")
    guest.click(f"Challenge {zoe.username}")
    guest.click("Send the challenge")
    guest.page.wait_for_url(f"**/game/{game}")

    hers.says("Challenge 5+3 From Guest", "#game-calls a")
    hers.click("Challenge 5+3", "link")
    hers.says("challenges you", "#sheet")
    hers.click("Accept")
    for each in (guest, hers):
        expect(each.page.locator("#hand button").first).to_be_visible()
    assert (waiting(zoe), zoe.view(game)["status"]) == ([], "playing")


def test_challenges_are_declined_from_home_and_a_guest_is_blocked_from_theirs(screen, server):
    bo, pest = account(server), server.player("Pest")
    first = sent(pest, bo)
    theirs, home = screen(player=pest).open(first), screen(PHONE, player=bo).visit("/")
    home.click("Decline: From Pest")
    theirs.says(f"{bo.username} declined it.")
    withdrawn = sent(pest, bo)
    home.says("Challenge", "#first")
    drop(pest, withdrawn)
    expect(home.page.locator("#first")).to_be_hidden()
    home.open(sent(pest, bo))
    home.click("Block Pest")
    home.says("They are not told", "dialog[open]")
    home.click("Block")
    home.says("You declined it.")
    home.visit("/players").click("Unblock Pest")
    expect(home.page.locator("#blocked")).to_be_hidden()


def test_a_game_against_the_cpu_keeps_the_seek_and_gives_way_to_whoever_comes(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    sought = seek(ada, "17+41")["id"]
    player = screen(PHONE, player=ada).open(sought)
    player.click("Play the CPU meanwhile")
    player.leaves(sought)
    meanwhile = player.game
    player.play("skip")
    seeking = player.page.get_by_role("button", name="Seeking")
    expect(seeking).to_be_visible()
    player.page.reload()
    expect(seeking).to_be_visible()
    eventually(lambda: any(each["connected"] for each in bo.view(sought)["players"]))
    eventually(lambda: bo.command(sought, "join").is_success)
    player.page.wait_for_url(f"**/game/{sought}")
    assert ada.view(meanwhile)["status"] == "playing"

    bo.command(sought, "abort")
    again = seek(ada, "17+41")["id"]
    player.open(again).click("Play the CPU meanwhile")
    player.page.wait_for_url(f"**/game/{meanwhile}")
    player.click("Seeking")
    player.click("Stop searching")
    eventually(lambda: ada.view(again)["status"] == "over")
