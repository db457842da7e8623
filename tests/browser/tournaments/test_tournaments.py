"""A club night, as its organiser, its players and its room see it."""

import csv
import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from five_towers import records
from tests.browser.screens import PHONE, TINY
from tests.browser.ui.test_site import check
from tests.servers import eventually
from tests.tournaments import Club, check_against_the_games

ROOM = {"viewport": {"width": 1280, "height": 720}}
TOO_SMALL_OR_CUT_OFF = """all => all.filter(each => {
    const {top, left, bottom, right} = each.getBoundingClientRect();
    const outside = top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
    return outside || parseFloat(getComputedStyle(each).fontSize) < innerHeight / 37;
}).map(each => each.outerHTML.slice(0, 200))"""


def enter(phone, name, button="Enter"):
    phone.page.get_by_label("Your name").fill(name)
    phone.click(button)
    phone.page.locator("#enter").wait_for(state="detached")


def back_to_standings(phone):
    """Press the button after a game, unless the page has gone back by itself."""
    phone.page.wait_for_function(
        """() => {
            const button = document.querySelector('a[data-key="standings"]');
            if (button && !window.pressed) button.click();
            window.pressed ||= button;
            return document.querySelector("#standings table");
        }""",
        polling=50,
    )
    return phone


def names(screen, where):
    return screen.page.locator(f"{where} bdi")


def shows(projector, selector):
    """Once the slides have come round to it, all of it is on the screen, and large enough for a room."""

    def turn():
        projector.page.clock.run_for(1000)
        projector.page.wait_for_timeout(30)  # For the answers to its pings.
        return projector.page.locator(selector).count()

    eventually(turn)
    assert projector.page.locator("#scene :is(bdi, b, .qr, .board)").evaluate_all(TOO_SMALL_OR_CUT_OFF) == []


def downloaded(screen, name):
    with screen.page.expect_download() as download:
        screen.click(name, "link")
    return download.value.path().read_text("utf-8-sig")


def test_a_whole_evening_with_phones_and_a_projector(screen, quiet):
    laptop = screen(on=quiet).visit("/lobby")
    laptop.click("Tournaments", "link")
    laptop.click("Make a tournament")
    laptop.page.get_by_label("Rounds", exact=True).fill("3")
    laptop.click("More options")
    laptop.page.get_by_label("Seconds between rounds").fill("600")
    laptop.click("Make it")
    link = laptop.page.get_by_label("Link to the tournament").input_value()
    path = link.removeprefix("http://towers.example")
    organiser = laptop.client

    def view():
        return organiser.get(f"/api{path}").json()

    def tables():
        """Each game in play, and the screens at its two seats."""
        now = view()
        named = {row["entrant"]: people[row["name"]] for row in now["standings"]}
        return [(g["id"], *(named[each] for each in g["players"])) for g in now["games"] if not g["result"]]

    def next_round():
        quiet.skip_ahead(600)
        for game, *seated in eventually(tables):
            for each in seated:
                each.page.wait_for_url(f"**/game/{game}")
        return tables()

    # The organiser plays too, and the projector has her cookie.
    projector, received = screen(ROOM, quiet, player=organiser), []
    projector.page.clock.install()
    projector.page.on("request", lambda request: received.append(request.url))
    projector.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: received.append(text))
    )
    projector.visit(f"{path}/projector").says(link, "#join")
    people = {"Olga": laptop} | {name: screen(PHONE, quiet).visit(path) for name in ("Ada", "Bo", "Cy")}
    enter(laptop, "Olga")
    enter(people["Ada"], "Ada")
    laptop.says("everyone has met after 1 round, so the 3 rounds are cut", "#organiser")
    enter(people["Bo"], "Bo")
    expect(names(projector, "#arrivals")).to_have_text(["Olga", "Ada", "Bo"])
    shows(projector, "#join .qr")

    # Round 1. Two are taken to their game from other pages, and one who has a bye watches.
    people["Ada"].visit("/rules")
    people["Bo"].visit("/history")
    projector.click("Start now")
    ((game, first, second),) = eventually(tables)
    for each in (first, second):
        each.leaves(None)
        assert each.game == game
    (resting,) = (name for name in ("Olga", "Ada", "Bo") if people[name] not in (first, second))
    projector.says(f"{resting} has a bye", "#footnote")
    watcher = people[resting].visit(path)
    watcher.says("You have a bye", "#entry")
    watcher.page.locator("#tables a").click()
    watcher.says("The hands stay hidden", "#hand")
    placing = next(action for action in first.client.view(game)["legal"] if "@" in action)
    first.play(placing)
    shows(projector, '#boards use[href^="#stone-"]')
    assert projector.stones("main") == [placing[0]]
    enter(people["Cy"], "Cy", "Enter late")
    second.menu("Resign", "Resign")
    back_to_standings(first)
    first.says("with 1 point", "#own-place")
    projector.says("Round 2 in", "#stage-words")
    for each in (second, watcher):
        each.page.wait_for_url(f"**{path}")

    # Round 2. One player never moves, while the projector's line is down.
    (played, winner, loser), (_, absent, present) = next_round()
    projector.context.set_offline(True)
    projector.says("No connection", "#footnote")
    absent.page.goto("about:blank")
    loser.client.command(played, "resign").raise_for_status()
    quiet.skip_ahead(61)
    absent.visit(path).says("You missed a game", "#entry")
    projector.context.set_offline(False)
    shows(projector, "#beside .absent")
    absent.click("I am back")
    absent.says("when the round begins", "#entry")
    for each in (winner, loser, present):
        back_to_standings(each)

    # Round 3, the podium, and a result put right afterwards.
    for game, _, loser in next_round():
        loser.client.command(game, "resign").raise_for_status()
    shows(projector, "#podium")
    check_against_the_games(organiser, final := view())
    champions = [row["name"] for row in final["standings"] if row["place"] == 1]
    expect(names(projector, "#podium .place-1")).to_have_text(champions)
    back_to_standings(people[champions[0]]).says(re.compile("You won|You share first"), "#entry")
    back_to_standings(laptop).click("Correct the result")
    laptop.click("A draw", "radio")
    laptop.click("Save")
    laptop.says("Set by the organiser", "#tables")
    rows = list(csv.DictReader(downloaded(laptop, "Results").splitlines()))
    assert sorted(float(row["points"]) % 1 for row in rows) == [0, 0, 0.5, 0.5]
    expect(names(projector, "#beside")).to_have_text([row["name"] for row in rows])
    assert len(list(records.read(downloaded(laptop, "Games")))) == 5
    projector.audit()

    assert projector.page.url.endswith("/projector")
    assert any('"boards"' in each for each in received)
    assert [each for each in received if re.search('"(hand|log|history|legal)"|/api/(games|me)', each)] == []


def test_an_arena_takes_a_player_from_game_to_game_and_its_organiser_runs_it_from_a_small_phone(
    screen, server
):
    club = Club(server, format="arena", name="<b>{round}</b>" + "W" * 26)
    rival = "<i>{name}</i>" + "M" * 27
    for name in ("Ada", rival):
        club.enter(name)
    phone = screen(TINY, player=club.organiser).visit(f"/tournaments/{club.id}")
    ada = screen(PHONE, player=club.players["Ada"]).visit("/puzzles")
    phone.says("<b>{round}</b>", "h1")
    phone.click("Start now")
    ada.leaves(None)
    club.resign(game := ada.game, rival)
    ada.says("You win")
    phone.says("1", "#standings .points >> nth=0")
    check(phone)
    ada.leaves(game)

    phone.click("Pause")
    phone.says("Paused", "#stage-words")
    phone.page.locator("#standings").get_by_role("button", name="<i>{name}</i>").click()
    check(phone)
    phone.click("Remove")
    phone.says(f"Remove {rival}?", "dialog[open]")
    phone.page.locator("dialog[open] .danger").click()
    back_to_standings(ada)
    ada.says("paused", "#entry")
    ada.click("Sit out")
    phone.says("sitting out", "#standings")
    phone.click("Add a CPU")
    phone.click("Novice", "radio")
    phone.click("Add it")
    phone.says("Pip", "#standings")
    phone.click("Resume")
    phone.says("left", "#stage-words")
    ada.click("I am back")
    ada.leaves(None)
    ada.says("Pip", "#far")

    phone.click("End early")
    phone.click("Call them off", "radio")
    phone.click("End it")
    ada.says("Game called off")
    expect(names(phone, "#podium")).to_have_text(["Ada"])
    assert club.points() == {"Ada": 2, "CPU (novice)": 0, rival: 0}


def test_the_organiser_decides_when_too_few_are_here_and_removes_the_winner_afterwards(screen, server):
    club = Club(server, "Ada Bo Cy Di")
    club.organise("start")
    away = next(iter(club.in_play().values()))
    for name in away:
        club.ask(name, "sit-out")
    club.finish_round()
    phone = screen(PHONE, player=club.organiser).visit(f"/tournaments/{club.id}")
    phone.says("Round 2 cannot be paired", "#now")
    expect(names(phone, "#organiser")).to_have_text(sorted(away))
    projector = screen(ROOM).visit(f"/tournaments/{club.id}/projector")
    projector.says(f"away: {min(away)} and {max(away)}", "#footnote")
    phone.click("They are back")
    phone.says("Round 2 of", "#stage-words")
    phone.click("End early")
    phone.click("Call them off: they and the bye", "radio")
    phone.click("End it")
    phone.says("Final standings", "#stage-words")
    phone.page.locator("#standings").get_by_role("button", name="Ada").click()
    phone.click("Remove")
    phone.says("They lose their place", "dialog[open]")
    phone.page.locator("dialog[open] .danger").click()
    expect(names(projector, "#podium")).to_have_count(3)
    last = screen(PHONE, player=club.players["Di"]).visit(f"/tournaments/{club.id}")
    last.says("4 players", "#standings")
    last.says(f"place {club.row('Di')['place']} of 4", "#entry")
    with phone.page.expect_download() as download:
        phone.click("Spreadsheet", "link")
    assert download.value.suggested_filename == "Club-night.xlsx"


def test_a_rated_one_is_set_by_the_organisers_clock_found_in_the_lobby_and_kept_on_profiles(screen, quiet):
    zone = "Asia/Kathmandu"
    maker = screen(TINY, quiet, timezone_id=zone).visit("/tournaments")
    maker.click("Make a tournament")
    maker.page.get_by_label("Name", exact=True).fill("Winter cup")
    for name, role in (("At a set time", "radio"), ("List it", "checkbox"), ("Rated", "checkbox")):
        maker.page.get_by_role(role, name=name).check()
    maker.page.get_by_label("Starting time").fill("2001-01-01T10:00")
    maker.click("Make it")
    maker.says("That starting time has passed", "#new-game .problem")
    check(maker)
    start = (datetime.now(ZoneInfo(zone)) + timedelta(minutes=30)).replace(second=0, microsecond=0)
    maker.page.get_by_label("Starting time").fill(f"{start:%Y-%m-%dT%H:%M}")
    maker.page.click("#start")
    maker.says("Starts in 2", "#stage-words")
    path = "/api" + maker.page.url.removeprefix(maker.url)
    assert datetime.fromisoformat(maker.client.get(path).json()["starts_at"]) == start

    guest = screen(PHONE, quiet).visit("/lobby")
    guest.click("Winter cup", "link")
    guest.says("it needs an account", "#entry")
    winner, loser = quiet.account("Winter"), quiet.account("Summer")
    for player in (winner, loser):
        player.post(f"{path}/join").raise_for_status()
    (game,) = maker.client.post(f"{path}/start").json()["games"]
    loser.command(game["id"], "resign").raise_for_status()
    guest.says("Final standings", "#stage-words")
    guest.visit("/players/Winter").says("Place 1 of 2, with 1 point", "#tournaments")


def test_the_projector_shows_each_of_forty_players_by_turns_with_nobody_signed_in(screen, quiet):
    everyone = {f"Player{number}" for number in range(39)} | {"W" * 40}
    club = Club(quiet, " ".join(sorted(everyone)), break_seconds=600)
    projector = screen(ROOM, quiet)
    projector.page.clock.install()
    projector.visit(f"/tournaments/{club.id}/projector")

    def lists_everyone(where):
        shows(projector, where)
        assert set(names(projector, where).all_inner_texts()) == everyone

    shows(projector, "#join .qr")
    lists_everyone("#arrivals")
    club.organise("start")
    lists_everyone("#pairings")
    shows(projector, "#boards .boards-6")
    club.finish_round()
    projector.page.set_viewport_size({"width": 1920, "height": 1080})
    lists_everyone("#everyone")
    club.organise("end")
