"""The dialog that starts a game."""

from playwright.sync_api import expect

from tests.servers import eventually


def started(player):
    player.click("Start")
    player.leaves(None)
    return player.client.view(player.game)


def test_each_way_to_play_remembers_its_own_choices(screen):
    player = screen().visit("/")
    player.click("Play the CPU")
    player.click("Casual", "radio")
    player.says("any win I can reach", "#new-game")
    player.click("Opponent", "radio")
    started(player)
    player.visit("/").click("Play a friend online")
    expect(player.page.get_by_role("radio", name="Random")).to_be_checked()
    player.click("3 days", "radio")
    view = started(player)
    assert (view["clock"], view["listing"]) == ("3d", "private")
    player.visit("/").click("Play the CPU")
    view = started(player)
    assert (view["players"][0]["level"], view["yours"], view["clock"]) == ("casual", [2], None)


def test_start_pressed_twice_makes_one_game_and_a_dead_line_loses_no_choice(screen, server):
    me = server.player()
    player, held = screen(player=me).visit("/"), []
    player.page.route("**/api/games", lambda r: held.append(r) if r.request.post_data else r.continue_())
    player.click("Play the CPU")
    player.click("Casual", "radio")
    player.page.locator("#start").dblclick()
    eventually(lambda: player.page.title() and held)
    held[0].abort()
    player.says("cannot be reached", "#new-game .problem")
    assert len(held) == 1
    player.page.unroute("**/api/games")
    assert started(player)["players"][1]["level"] == "casual"
    assert len(me.get("/api/games").json()["games"]) == 1


def test_a_link_to_the_cpu_opens_the_dialog_once(screen):
    player = screen().visit("/#cpu")
    expect(player.page.get_by_role("dialog", name="Play the CPU")).to_be_visible()
    player.page.reload()
    player.page.locator("#welcome").wait_for()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
