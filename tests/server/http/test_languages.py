"""Who is answered in which language."""

import json
import re

import httpx

from five_towers.words.languages import Languages
from tests.servers import heard

GERMAN, SPANISH = (Languages().get(code).translations for code in ("de", "es"))


def speaks(code):
    return {"accept-language": code}


def language_of(response):
    return re.search('<html lang="(.*?)"', response.text)[1]


def test_a_page_follows_the_browser_until_a_choice_which_follows_the_player(server):
    with httpx.Client(base_url=server.url, headers=speaks("es-MX"), trust_env=False) as browser:
        assert language_of(browser.get("/")) == language_of(browser.get("/nowhere")) == "es"
        assert browser.post("/api/language", json={"language": "xx"}).json()["code"] == "no_such_language"
        browser.post("/api/language", json={"language": "DE"}).raise_for_status()
        assert language_of(browser.get("/rules")) == "de"
        browser.post("/api/players")
        secret = browser.post("/api/me/link").json()
        assert [language_of(browser.get(path)) for path in ("/?language=en", "/")] == ["en", "de"]
        with httpx.Client(base_url=server.url, trust_env=False) as other:
            other.post("/api/devices", json=secret).raise_for_status()
            assert language_of(other.get("/")) == "de"
            assert b'"language":"de"' in other.get("/service-worker.js").content
            other.post("/api/language", json={"language": ""})
            assert [language_of(each.get("/")) for each in (browser, other)] == ["es", "en"]


def test_a_page_holds_only_its_own_language_and_its_own_scripts_words(server):
    def words(path, code):
        found = re.search('id="words">(.*?)</script>', server.visitor().get(path, headers=speaks(code)).text)
        return json.loads(found[1]) if found else {}

    home, game = words("/", "de"), words(f"/game/{server.pair()[0]}", "de")
    assert words("/", "en") == {}
    assert game["The Seer did not look."] == GERMAN["The Seer did not look."][0]
    assert "The Seer did not look." not in home
    assert game["a Farmer"] == dict(zip(("one", "other"), GERMAN["a Farmer"], strict=True))


def test_an_errors_detail_follows_the_header_down_to_its_cause(server):
    player, record = server.player(), "0. +FFW +SSW\n1. L@a0"
    english, german = (
        player.post("/api/history", content=record, headers=speaks(c)).json() for c in ("fr", "de")
    )
    assert english["detail"] == "line 2: 'L@a0': you have no Alchemist in your hand"
    assert (english["code"], english["facts"]) == (german["code"], german["facts"])
    assert "'L@a0'" in german["detail"]
    assert not re.search("line|you have", german["detail"])
    assert player.get("/api/lessons", headers=speaks("es")).json()[0]["title"] == SPANISH["Claim a tower"][0]


def test_two_people_in_one_game_each_have_their_own(server):
    game, ada, bo = server.pair()
    with ada.socket(game, "?language=de") as german, bo.socket(game) as english:
        ada.post(f"/api/games/{game}/messages", json={"message": "luck"}, headers=speaks("es"))
        said = [
            heard(socket, lambda view: view["messages"])["messages"][0]["text"]
            for socket in (german, english)
        ]
        assert said == [*GERMAN["Good luck!"], "Good luck!"]
        german.send("[]")
        error = heard(german, lambda message: message["type"] == "error")
        assert [error["detail"]] == GERMAN["A message should be a JSON object."]
