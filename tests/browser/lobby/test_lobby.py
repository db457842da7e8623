"""The lobby: quick match, challenges, and keeping them up to date."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE, TINY
from tests.servers import eventually


def seek(client, clock):
    return client.post("/api/lobby/quick", json={"clock": clock}).json()


def test_an_empty_lobby_offers_the_cpu_and_quick_match_pairs_by_clock(screen, quiet):
    quiet.player("Private").create("online", clock="5+3")
    one, other = (screen(on=quiet).visit("/lobby") for _ in range(2))
    expect(one.page.locator("#nobody").get_by_role("button", name="Play the CPU")).to_be_visible()
    one.says("No open challenges", "#challenges")
    one.click("5+3")
    one.says("Nobody else is waiting", "#sheet")
    expect(one.control("cpu")).to_be_visible()
    other.visit("/lobby").says("someone waits", '[data-clock="5+3"]')
    expect(other.page.get_by_text("someone waits")).to_have_count(1)
    expect(other.page.locator("#nobody")).to_be_hidden()
    loads = []
    other.page.on("request", lambda request: request.is_navigation_request() and loads.append(request.url))
    other.click("5+3")
    other.leaves(None)
    assert loads == [other.page.url]
    expect(one.page.locator("#sheet")).to_be_hidden()
    assert one.game == other.game
    assert one.client.view(one.game)["clock"] == "5+3"


def test_a_quick_match_with_one_swap_is_offered_as_that(screen, quiet):
    one, other = (screen(on=quiet).visit("/lobby") for _ in range(2))
    one.click("One swap", "checkbox")
    one.click("10+5")
    one.leaves(None)
    other.visit("/lobby").says("a game with one swap", "#other-seeks")
    expect(other.page.locator('[data-clock="10+5"]')).to_have_text("10+5")
    other.click("Someone waits for a game with one swap")
    other.leaves(None)
    view = one.client.view(other.game)
    assert (view["status"], view["variants"], len(view["yours"])) == ("playing", "swaps=1", 1)


def test_a_public_challenge_is_joined_and_watched_from_the_lobby(screen, server):
    host, guest = screen(player=server.player("Challenger")).visit("/lobby"), screen()
    host.click("Post a challenge")
    host.click("Start")
    host.says("Listed in the lobby", "#sheet")
    guest.visit("/lobby").click("Challenger", "link")
    guest.press("join")
    expect(host.page.locator("#sheet")).to_be_hidden()
    spectator = screen().visit("/lobby")
    spectator.page.locator("#playing").get_by_role("link", name="Challenger").click()
    spectator.says("You are watching", "#hand")


def test_the_lobby_keeps_the_focus_on_a_challenge_as_others_arrive(screen, server):
    server.player("First").create("online", public=True, clock="1d")
    visitor = screen().visit("/lobby")
    first = visitor.page.get_by_role("link", name="First")
    first.focus()
    server.player("Second").create("online", public=True, clock="1d")
    visitor.says("Second", "#challenges")
    expect(first).to_be_focused()


def test_the_lobby_counts_people_and_drops_a_challenge_without_asking_or_losing_the_focus(screen, quiet):
    host, asked = quiet.player("Host"), []
    visitor = screen(on=quiet, player=quiet.player())
    visitor.page.on("request", lambda request: "/api/lobby" in request.url and asked.append(request.url))
    visitor.visit("/lobby").says("Only you are online", "#headcount")
    with host.feed():
        visitor.says("2 people online", "#headcount")
        game = host.create("online", public=True)["id"]
        visitor.page.focus(f"#game-{game}")
        latecomer = screen(on=quiet).visit("/lobby")
        latecomer.page.locator(f"#game-{game}").wait_for()
        expect(latecomer.page.locator("#nobody")).to_be_hidden()
        host.command(game, "abort")
        expect(visitor.page.get_by_role("heading", name="Open challenges")).to_be_focused()
    expect(visitor.page.locator("#nobody")).to_be_visible()
    assert asked == []


def test_a_seek_that_was_left_by_back_never_pairs(screen, quiet):
    ada, bo = quiet.player("Ada"), quiet.player("Bo")
    seeker = screen(on=quiet, player=ada).visit("/lobby")
    seeker.click("5+3")
    seeker.leaves(None)
    left = seeker.game
    seeker.page.go_back()
    eventually(lambda: seeker.page.title() and bo.view(left)["status"] == "over")
    expect(seeker.page.locator("#own")).to_be_hidden()
    own = seek(bo, "5+3")
    assert own["yours"]
    seeker.says("someone waits", '[data-clock="5+3"]')
    bo.command(own["id"], "abort")


def test_a_slow_seek_pairs_people_who_did_not_stay(screen, quiet):
    one, other = (screen(PHONE, on=quiet).visit("/lobby") for _ in range(2))
    one.click("3 days")
    one.leaves(None)
    game = one.game
    one.page.go_back()
    one.says("you wait", '[data-clock="3d"]')
    one.says("Looking for an opponent", "#own")
    one.page.goto("about:blank")
    other.click("3 days")
    other.leaves(None)
    assert (other.game, other.client.view(game)["status"]) == (game, "playing")
    one.visit("/").says("Game started", "#game-calls a")


def test_a_seeker_whose_match_has_just_left_waits_instead(screen, quiet):
    ada, bo = quiet.player("Ada"), quiet.player("Bo")
    left, refusals = seek(bo, "3+2")["id"], []

    def leave_first(route):
        with bo.socket(left) as socket:
            socket.recv(timeout=20)
        eventually(lambda: not ada.get("/api/lobby").json()["seeks"])
        route.continue_()

    seeker = screen(on=quiet, player=ada).visit("/lobby")
    seeker.page.route(f"**/{left}/join", leave_first)
    seeker.page.on("response", lambda answer: answer.status == 409 and refusals.append(answer.url))
    seeker.click("3+2")
    seeker.leaves(left)
    view = ada.view(seeker.game)
    assert (view["status"], view["clock"], len(refusals)) == ("waiting", "3+2", 1)
    for client, game in ((ada, view["id"]), (bo, left)):
        client.command(game, "abort")


def test_one_who_is_in_a_quick_game_is_sent_back_to_it_and_not_paired_again(screen, quiet):
    ada, bo = quiet.player("Ada"), quiet.player("Bo")
    other, game = seek(ada, "3+2")["id"], seek(ada, "100+3")["id"]
    bo.command(game, "join").raise_for_status()
    eventually(lambda: bo.view(other)["status"] == "over")
    seeker = screen(on=quiet, player=ada).visit("/lobby")
    seeker.click("10+5")
    seeker.says("You are in a quick game", "#quick-news")
    expect(seeker.page.locator("#quick-news a")).to_have_attribute("href", f"/game/{game}")
    expect(seeker.page.locator("#quick-news a")).to_be_focused()
    bo.command(game, "abort")
    expect(seeker.page.locator("#quick-news")).to_be_empty()


def test_thirty_challenges_of_one_player_hide_nobody_elses(screen, quiet):
    ada, bo = quiet.player("Ada"), quiet.player("Bo")
    for client in (ada, *[bo] * 30):
        client.post("/api/games", json={"mode": "online", "public": True, "clock": "1d"})
    visitor = screen(on=quiet).visit("/lobby")
    visitor.says("Ada", "#challenges")
    assert 1 <= visitor.page.locator("#challenges li", has_text="Bo").count() <= 3
    for client in (ada, bo):
        client.request("DELETE", "/api/me")
    visitor.says("No open challenges", "#challenges")


def test_a_bot_is_challenged_from_the_lobby_while_it_is_online(screen, quiet):
    bot, visitor = (
        quiet.account("Climber-of-the-highest-towers", bot=True),
        screen(TINY, on=quiet).visit("/lobby"),
    )
    expect(visitor.page.locator("#bots")).to_be_hidden()
    with bot.feed():
        visitor.says("1400?", "#bots")
        visitor.audit()
        visitor.click("Challenge Climber")
        visitor.click("Send the challenge")
        visitor.says("Waiting for Climber", "#sheet")
        assert bot.command(visitor.game, "join").json()["status"] == "playing"
        visitor.visit("/lobby").says("Climber", "#bots")
    expect(visitor.page.locator("#bots")).to_be_hidden()
