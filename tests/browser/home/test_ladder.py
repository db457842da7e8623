"""Matches for crowns, on Home, in a game and on the ladder's page."""

from playwright.sync_api import expect

from tests.browser.screens import NEARLY_WON, PHONE
from tests.servers import eventually


def win(server, me, games=1, **options):
    for _ in range(games):
        me.act(server.plant(NEARLY_WON, [me, "novice"], **options), "F@center")


def test_the_third_win_takes_a_crown_and_home_names_the_next_opponent(screen, server):
    me = server.account("Climber")
    win(server, me, 2)
    player = screen(PHONE, player=me).visit("/")
    player.says("You 2, Pip 0", ".way.main")
    expect(player.page.locator("#welcome")).to_be_hidden()
    player.open(game := server.plant(NEARLY_WON, [me, "novice"])).play("F@center")
    player.says("You take Pip's crown", "dialog[open]")
    player.audit()
    player.page.locator("dialog[open] .main").dblclick()
    player.leaves(game)
    player.says("Hazel", "#far")
    player.visit("/").says("Next: Hazel", ".way.main")
    expect(player.page.get_by_role("img", name="1 crown of 9")).to_be_visible()
    assert len(me.get("/api/games").json()["games"]) == 1
    assert server.visitor().get("/api/players/Climber").json()["crowns"] == {
        "standard": ["novice"],
        "one_swap": [],
    }


def test_a_match_is_left_and_taken_up_again_from_the_ladder(screen, server):
    me = server.player()
    win(server, me)
    player = screen(PHONE, player=me).visit("/ladder")
    player.says("Match: You 1, Pip 0", "#rungs")
    player.audit()
    player.click("Go on")
    player.page.locator("#start").click()
    player.leaves(None)
    game = player.game
    assert me.view(game)["yours"] == [2]
    player.visit("/").click("Play the CPU")
    expect(player.page.locator("#start")).to_have_text("Resume the game")
    expect(player.page.get_by_role("radio", name="Opponent")).to_be_checked()
    player.click("Resume the game")
    player.leaves(None)
    assert player.game == game
    player.visit("/ladder").click("One swap", "radio")
    expect(player.page.locator("#rungs strong")).to_have_count(0)


def test_next_game_on_an_old_result_resumes_the_game_in_play(screen, server):
    me = server.player()
    me.command(old := me.create("cpu", level="wrecker", seat=1)["id"], "resign")
    game = me.create("cpu", level="wrecker", seat=2)["id"]
    player = screen(PHONE, player=me).open(old)
    player.click("Next game")
    player.leaves(old)
    assert player.game == game
    me.command(game, "resign")
    player.open(old).click("Next game")
    player.leaves(old)
    assert me.view(player.game)["yours"] == [1]
    assert me.get("/api/me/ladder").json()["rungs"][2]["match"]["lost"] == 2


def test_home_says_when_its_crowns_are_those_of_one_swap(screen):
    player = screen(PHONE).visit("/")
    player.click("Play the CPU")
    player.page.get_by_label("One swap").check()
    player.click("Start")
    player.leaves(None)
    player.visit("/").says("One swap · Next: Pip", ".way.main")


def test_a_hint_says_first_that_the_game_will_not_count(at):
    player = at(NEARLY_WON, PHONE)
    player.click("Hint")
    player.says("will not count towards a crown", "dialog[open]")
    player.click("Cancel")
    assert not player.client.view(player.game)["assisted"]
    player.click("Hint")
    player.click("Show the hint")
    eventually(lambda: player.page.title() and player.client.view(player.game)["assisted"], 60)
    player.play("F@center")
    player.says("With help, it does not count in the match.")


def test_an_opponent_speaks_clear_of_the_board_until_it_is_muted(at):
    player = at("-/-/-/-/- FWS/WSS 1 1 0", PHONE)
    player.says("Pip says:", "#announcer")
    saying, board = (player.page.locator(part).bounding_box() for part in ("#far .said", "#board"))
    assert saying["y"] + saying["height"] <= board["y"] + 4  # Its frame has a margin.
    player.switch("Mute")
    player.menu("Resign", "Resign")
    player.says("Pip wins")
    assert player.page.locator("#announcer").text_content().count("Pip says:") == 1
