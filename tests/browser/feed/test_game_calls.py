"""Whatever concerns a player reaches them on any page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import MIDGAME, PHONE
from tests.errands import waiting
from tests.servers import eventually


def start(game, guest):
    guest.command(game["id"], "join", invite=game["invite"]).raise_for_status()
    return game["id"]


@pytest.mark.parametrize("path", ["/", "/lobby"])
def test_a_game_on_the_clock_takes_a_host_who_is_doing_nothing_else(screen, server, path):
    ada = server.player("Ada")
    game = ada.create("online", clock="5+3")
    server.plant(MIDGAME, [ada, server.player("Cy")], clock="1d")
    host = screen(player=ada).visit(path)
    host.says("1", "#waiting-count")
    start(game, server.player("Bo"))
    host.leaves(None)
    assert host.game == game["id"]


def test_elsewhere_it_asks_on_every_page_until_the_player_comes(screen, server):
    ada = server.player("Ada")
    game, solo = ada.create("online", clock="60+0", seat=2), server.plant(MIDGAME, [ada, "novice"])
    host = screen(PHONE, player=ada).visit("/rules")
    start(game, server.player("Bo"))
    for path in (None, "/history", "/learn", "/puzzles/1", f"/game/{solo}"):
        if path:
            host.visit(path)
        expect(host.page.locator("#game-calls a")).to_be_in_viewport(ratio=1)
        expect(host.page).to_have_title(
            re.compile("^● Game started · Against Bo \\(guest\\) · .+ · Five Towers$")
        )
    host.settle()
    host.audit()
    host.click("Game started", "link")
    host.leaves(solo)
    assert host.game == game["id"]
    host.visit("/history").says("Against Bo", "#games")
    expect(host.page.locator("#game-calls a")).to_have_count(0)


def test_a_call_can_be_reached_from_a_dialog_and_put_off_in_every_tab(screen, server):
    ada = server.player("Ada")
    game = ada.create("online", clock="60+0")
    host = screen(player=ada).visit("/")
    host.says("Waiting for a friend", "#first")
    other = host.context.new_page()
    other.goto(f"{host.url}/me")
    host.click("Play the CPU")
    start(game, server.player("Bo"))
    expect(other.locator("#game-calls a")).to_contain_text("Game started")
    host.click("Not now")
    expect(other).to_have_title("(1) You · Five Towers")
    expect(other.locator("#game-calls a")).to_have_count(0)
    expect(host.page.locator("#new-game")).to_be_visible()


def test_one_who_comes_back_finds_the_result_and_the_rematch_until_it_is_withdrawn(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    game = server.plant(MIDGAME, [ada, bo], clock="1d")
    ada.act(game, "M@e0")
    ada.command(game, "resign")
    offer = ada.command(game, "rematch").json()["id"]
    eventually(lambda: waiting(server) == (0, 0))  # Or the result would be news to an open page.
    late, maker = screen(player=bo).visit("/history"), screen(player=ada).visit("/")
    expect(late.page.locator("#games li")).to_have_count(1)
    for words in ("You won. Ada resigned.", "Rematch?"):
        late.says(words, f"#game-{game}")
    expect(late.page.locator(f"#game-{game}")).to_have_attribute("href", f"/game/{game}")
    late.says("Rematch?", "#game-calls a")

    maker.says("Rematch offered", f"#game-{offer}")
    maker.page.click(f"#withdraw-{offer}")
    expect(maker.page.locator(f"#game-{offer}")).to_have_count(0)
    expect(late.page.locator("#game-calls a")).to_have_count(0)
    expect(late.page.locator(f"#game-{game} em")).to_have_text("Won")


def test_a_newcomer_is_called_to_a_game_that_they_made_in_another_tab(screen, server):
    visitor = screen().visit("/rules")
    other = visitor.context.new_page()
    other.goto(f"{visitor.url}/me")
    expect(other.get_by_label("Your name")).not_to_have_value("")
    other.close()
    visitor.page.evaluate("dispatchEvent(new Event('focus'))")
    start(visitor.client.create("online", clock="1d"), server.player("Bo"))
    visitor.says("Against Bo", "#game-calls a")


def test_a_tab_out_of_sight_does_not_answer_the_call_to_its_game(screen, server):
    ada = server.player("Ada")
    game = ada.create("online", clock="60+0", seat=2)
    host = screen(player=ada)
    host.page.add_init_script("Object.defineProperty(document, 'hidden', {get: () => !window.inSight})")
    host.open(game["id"])
    reading = host.context.new_page()
    reading.goto(f"{host.url}/rules")
    start(game, server.player("Bo"))
    host.says("Bo", "#far")
    reading.reload()
    expect(reading.locator("#game-calls a")).to_contain_text("Game started")
    host.page.evaluate("window.inSight = true; document.dispatchEvent(new Event('visibilitychange'))")
    expect(reading.locator("#game-calls a")).to_have_count(0)


def test_the_lobby_is_not_the_game_so_one_who_stays_there_is_called_and_can_be_claimed_against(screen, quiet):
    ada, bo = quiet.player("Ada"), quiet.player("Bo")
    game = quiet.plant(MIDGAME, [ada, bo])
    ada.act(game, "M@e0")
    bo.act(game, "skip")
    absent = screen(on=quiet, player=ada).visit("/lobby")
    absent.says("Your turn", "#game-calls a")
    quiet.skip_ahead(61)
    bo.command(game, "claim").raise_for_status()
    absent.says("You lose", "#game-calls a")
    expect(absent.page).to_have_title("● You lose · Against Bo (guest) · Lobby · Five Towers")
