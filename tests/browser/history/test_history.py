"""The list of one's games, importing, and deleting one's data."""

import re

from playwright.sync_api import expect

from tests.browser.screens import PHONE


def resigned(me):
    game = me.create("cpu", level="novice")["id"]
    me.command(game, "resign")
    return me.get(f"/api/games/{game}/record").text


def test_games_are_listed_downloaded_and_deleted(screen, server):
    me = server.player("Ada")
    record = resigned(me)
    player = screen(PHONE, player=me).visit("/history")
    player.says("Against Pip (CPU)", "#games")
    player.says("Lost", "#games")
    player.audit()
    for link in ("Download the record", "Download all"):
        with player.page.expect_download() as download:
            player.click(link, "link")
        assert download.value.path().read_text("utf-8") == record
    player.page.evaluate("localStorage.setItem('five-towers:puzzles', '[\"1\"]')")
    player.visit("/me").click("Delete my data")
    player.says("cannot be undone", "dialog[open]")
    player.audit()
    methods = []
    player.page.on("request", lambda request: methods.append(request.method))
    player.click("Cancel")
    player.click("Delete my data")
    player.says("cannot be undone", "dialog[open]")
    assert "DELETE" not in methods
    player.click("Delete everything")
    player.says("Your data is deleted", "#deleted:visible")
    assert player.page.evaluate("localStorage.length") == 0
    player.visit("/history").says("No games yet", "#games")
    assert me.get("/api/me").status_code == 401


def test_a_newcomer_imports_by_paste_and_by_file(screen, server):
    record = resigned(server.player("Zoë"))
    player = screen().visit("/history")
    player.page.fill("#pasted", "1. F@z9")
    player.click("Import the text")
    player.says("Nothing was imported", "#import .problem")
    expect(player.page.locator("#pasted")).to_have_value("1. F@z9")
    player.page.fill("#pasted", f"My best game\n\n{record}")
    player.click("Import the text")
    player.says("Imported 1 game.", "#imported")
    expect(player.page.locator("#imported li")).to_have_count(1)

    many = "\n".join([record, *(resigned(server.player("Zoë")) for _ in range(20))]).encode("utf-16")
    player.page.set_input_files("#file", {"name": "many.ftg", "mimeType": "text/plain", "buffer": many})
    player.says("Imported 20 games.", "#imported")
    player.says("1 game was in your history already", "#imported")
    expect(player.page.locator("#games li")).to_have_count(20)
    player.click("Older")
    expect(player.page.locator("#games li b")).to_have_text(["Zoë vs Pip"])
    player.says("Page 2", "#page")
    expect(player.page.locator("#older")).to_be_disabled()
    player.click("Newer")
    expect(player.page.locator("#games li")).to_have_count(20)

    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.open(player.client.get("/api/history").json()["games"][0]["id"]).says("resigned")
    assert [url for url in asked if url.endswith("/proof")] == []


def test_a_history_comes_back_in_its_order_with_its_days_and_only_once(screen, server):
    record = resigned(server.player("Zoë"))
    days = ("2021-03-04", "2022-05-06", "2023-07-08")
    games = "\n".join(re.sub(r"\d{4}-\d\d-\d\d", day, record) for day in days)
    first = server.player()
    first.post("/api/history", content=games).raise_for_status()
    file = {"name": "all.ftg", "mimeType": "text/plain", "buffer": first.get("/api/history/record").content}
    player = screen(locale="en-GB", timezone_id="Pacific/Honolulu").visit("/history")
    for said in ("Imported 3 games.", "Nothing new."):
        player.page.set_input_files("#file", file)
        player.says(said, "#imported")
        expect(player.page.locator("#games small", has_text="imported")).to_have_text(
            [f"{day} · imported" for day in ("8 Jul 2023", "6 May 2022", "4 Mar 2021")]
        )
    player.says("3 games were in your history already", "#imported")


def test_the_list_follows_a_game_of_three_and_gives_one_who_leaves_their_own_result(screen, server):
    ada, bo, cy = (server.player(name) for name in ("Ada", "Bo", "Cy"))
    game = ada.create(seats=["me", "invite", "invite"], variants="players=3")
    card = f"#game-{game['id']}"
    player = screen(player=ada).visit("/history")
    player.says("Waiting for a friend", card)
    for guest in (bo, cy):
        guest.command(game["id"], "join", invite=game["invite"])
    player.says("Your turn", card)
    ada.act(game["id"], "skip")
    player.says("Bo to play", card)
    for each in (bo, cy, ada):  # It stays Bo's turn from here on, so no CPU can win the game.
        each.act(game["id"], "skip")
    ada.command(game["id"], "resign")
    player.says("The CPU has taken your seat", card)
    expect(player.page.locator(f"{card} em")).to_have_text("Lost")
    for each in (cy, bo):
        each.command(game["id"], "resign")
    player.says("You resigned. No person is left", card)
    expect(player.page.locator(f"{card} em")).to_have_text("Lost")


def test_back_returns_to_the_same_place_in_a_filtered_list(screen, server):
    me = server.player("Ada")
    me.post("/api/history", content="\n".join([resigned(server.player())] * 30)).raise_for_status()
    resigned(me)
    player = screen(PHONE, player=me).visit("/history")
    cards = player.page.locator("#games .game-card")
    player.page.get_by_text("Filters").tap()
    player.page.get_by_role("combobox", name="Opponent").select_option("Pip (CPU)")
    expect(cards).to_have_count(1)
    player.page.get_by_role("combobox", name="Result").select_option("Won")
    player.says("No games match", "#games")
    player.visit("/history?kind=imported&result=nonsense")
    player.click("Older")
    expect(cards).to_have_count(10)
    cards.nth(8).tap()
    player.page.wait_for_url("**/replay")
    player.page.go_back()
    player.says("Page 2", "#page")
    expect(cards.nth(8)).to_be_in_viewport()
    expect(player.page.get_by_role("combobox", name="Kind of game")).to_have_value("imported")


def test_deleting_the_last_game_of_a_page_turns_back(screen, server):
    me = server.player("Ada")
    me.post("/api/history", content="\n".join([resigned(server.player())] * 21)).raise_for_status()
    player = screen(player=me).visit("/history")
    player.click("Older")
    player.says("Page 2", "#page")
    player.click("Delete the game")
    player.says("It is erased", "dialog[open]")
    player.page.locator("dialog[open] .danger").click()
    expect(player.page.locator("#games li")).to_have_count(20)
    expect(player.page.locator("#pages")).to_be_hidden()


def test_a_game_with_the_counter_is_marked_and_scored_apart(screen, server):
    me = server.player("Ada")
    game = me.create("cpu", level="casual")["id"]
    me.get(f"/api/games/{game}/odds").raise_for_status()
    me.command(game, "resign")
    player = screen(PHONE, player=me).visit("/history")
    player.says("With hints or the counter", "#games")
    scores = player.visit("/ladder").page.locator("#rungs small", has_text="lost")
    expect(scores).to_have_text(["With help: Won 0, lost 1"])


def test_a_list_that_does_not_come_can_be_asked_for_again(screen, server):
    me = server.player("Ada")
    resigned(me)
    player = screen(player=me)
    player.page.route("**/api/history", lambda route: route.abort(), times=1)
    player.visit("/history").says("cannot be reached", "#unloaded")
    player.click("Try again")
    player.says("Against Pip (CPU)", "#games")
    expect(player.page.locator("#unloaded")).to_be_hidden()
