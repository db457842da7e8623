"""The dialog that starts a game."""

from playwright.sync_api import expect

from tests.browser.screens import CENTER, PHONE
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
    first = started(player)
    player.client.command(first["id"], "resign")
    player.visit("/").click("Play a friend online")
    expect(player.page.get_by_role("radio", name="Random")).to_be_checked()
    player.click("3 days", "radio")
    view = started(player)
    assert (view["clock"], view["listing"]) == ("3d", "private")
    player.visit("/").click("Play the CPU")
    view = started(player)
    assert (view["players"][1]["level"], view["clock"]) == ("casual", None)
    assert (first["yours"], view["yours"]) == ([2], [1])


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


def test_a_double_tap_on_a_way_to_play_presses_nothing_in_the_dialog(screen):
    player = screen(PHONE).visit("/")
    player.click("Play the CPU")
    under = player.page.get_by_role("radio", name="Random").evaluate(CENTER)
    player.page.keyboard.press("Escape")
    player.page.locator(".way.main").evaluate(
        "(way, y) => way.style.translate = `0 ${y - way.getBoundingClientRect().y - 20}px`", under[1]
    )
    player.double_tap(*under)
    expect(player.page.get_by_role("radio", name="Me")).to_be_checked()


def test_a_link_to_the_cpu_opens_the_dialog_once(screen):
    player = screen().visit("/#cpu")
    expect(player.page.get_by_role("dialog", name="Play the CPU")).to_be_visible()
    player.page.reload()
    player.page.locator("#welcome").wait_for()
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_one_swap_is_off_at_first_and_then_holds_for_every_way_to_play(screen):
    player = screen(PHONE).visit("/")
    player.click("Play the CPU")
    assert started(player)["variants"] == ""
    player.visit("/").click("Play the CPU")
    player.click("One swap", "checkbox")
    assert started(player)["variants"] == "swaps=1"
    for page, way in (("/", "on this device"), ("/", "a friend online"), ("/lobby", "Post a challenge")):
        player.visit(page).click(way)
        assert started(player)["variants"] == "swaps=1", way
    player.client.request("DELETE", "/api/me")
    player.visit("/lobby").click("One swap", "checkbox")
    player.visit("/").click("Play the CPU")
    assert started(player)["variants"] == ""


def test_people_on_one_device_give_names_which_are_kept(screen):
    player = screen().visit("/")
    player.click("Play on this device")
    player.page.get_by_label("who is Moon").fill("Bo\u0007")
    player.click("Start")
    player.says("name", "#new-game .problem")
    player.page.get_by_label("who is Sun").fill("  ")
    player.page.get_by_label("who is Moon").fill(" Zoë ")
    assert [each["name"] for each in started(player)["players"]] == ["Sun", "Zoë"]
    player.visit("/").click("Play on this device")
    player.click("More options")
    player.click("Three players", "checkbox")
    player.page.get_by_label("who is Star").fill("Cy")
    assert [each["name"] for each in started(player)["players"]] == ["Sun", "Zoë", "Cy"]


def test_nonsense_in_storage_gives_the_usual_game(screen):
    player = screen().visit("/")
    player.page.evaluate("""() => {
        localStorage["five-towers:new:cpu"] = '{"level": "gone", "first": 7}';
        localStorage["five-towers:one-swap"] = "{";
    }""")
    player.visit("/").click("Play the CPU")
    view = started(player)
    assert (view["players"][1]["level"], view["variants"]) == ("novice", "")


def test_the_host_is_asked_for_a_name_once_and_before_the_invite_exists(screen):
    host = screen(PHONE).visit("/")
    host.click("Play a friend online")
    name = host.page.get_by_label("Your name")
    name.fill("CPU (master)")
    host.click("Start")
    host.says("could be taken for the CPU's", "#new-game .problem")
    assert host.client.get("/api/games").json()["games"] == []
    name.fill("Ada")
    assert {each["name"] for each in started(host)["players"]} == {"Ada", None}
    with host.page.expect_response("**/api/me") as me:
        host.visit("/")
    me.value.finished()
    host.click("Play a friend online")
    expect(name).to_have_count(0)


def test_a_custom_clock_is_checked_used_and_remembered(screen):
    host = screen(PHONE).visit("/")
    host.click("Play a friend online")
    host.click("Custom", "radio")
    minutes = host.page.get_by_label("Minutes each")
    minutes.fill("181")
    host.click("Start")
    expect(minutes).to_be_focused()
    minutes.fill("")
    minutes.press_sequentially("7.5")
    host.page.get_by_label("Seconds a turn", exact=True).fill("0")
    assert started(host)["clock"] == "7.5+0"
    host.visit("/").click("Play a friend online")
    expect(minutes).to_have_value("7.5")
    host.page.get_by_label("Count in").select_option("Days")
    host.page.get_by_label("Days per turn", exact=True).fill("14")
    assert started(host)["clock"] == "14d"


def test_enter_in_an_input_method_finishes_the_name_and_starts_nothing(screen):
    host, posts = screen().visit("/"), []
    host.page.on("request", lambda request: request.method != "GET" and posts.append(request.url))
    host.click("Play a friend online")
    host.page.get_by_label("Your name").focus()
    session = host.context.new_cdp_session(host.page)
    session.send("Input.imeSetComposition", {"text": "さくら", "selectionStart": 3, "selectionEnd": 3})
    host.page.keyboard.press("Enter")
    session.send("Input.insertText", {"text": "桜"})
    expect(host.page.get_by_label("Your name")).to_have_value("桜")
    assert posts == []
    assert "桜" in [each["name"] for each in started(host)["players"]]
