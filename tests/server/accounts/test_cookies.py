"""Cookies, in a jar that shares them among a host name's ports as a browser's does."""

import json
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from five_towers.server.http import cookies
from five_towers.server.store.database import Database
from tests.hosting.commands import succeeds, using, version_1
from tests.servers import Server

ADA = json.loads((Path(__file__).parents[2] / "hosting/database-1.json").read_text("utf-8"))["token"]


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """A second server, whose database is from the first release."""
    folder = tmp_path_factory.mktemp("upgraded")
    version_1(folder / "games.sqlite")
    with Server(folder) as running:
        yield running


@pytest.fixture
def browser():
    with httpx.Client(trust_env=False, timeout=30) as client:
        yield client


def from_the_first_release(browser, token):
    browser.cookies.set("five_towers", token, domain="127.0.0.1")


def known_as(browser, *servers):
    return [browser.get(f"{server.url}/api/me").json().get("name") for server in servers]


def renewed(response):
    return {
        cookie.partition(";")[0].partition("=")[2]
        for cookie in response.headers.get_list("set-cookie")
        if f"Max-Age={cookies.SECONDS}" in cookie
    }


def test_two_servers_on_one_host_name_each_keep_their_player(browser, server, upgraded):
    for where, name in ((server, "One"), (upgraded, "Two")):
        browser.post(f"{where.url}/api/players", json={"name": name})
    assert known_as(browser, server, upgraded) == ["One", "Two"]
    browser.delete(f"{upgraded.url}/api/me")
    assert known_as(browser, server, upgraded) == ["One", None]


def test_the_first_releases_cookie_signs_in_and_no_other_server_touches_it(browser, server, upgraded):
    from_the_first_release(browser, ADA)
    assert renewed(browser.get(server.url)) == set()
    browser.post(f"{server.url}/api/players", json={"name": "Elsewhere"})
    browser.get(server.url)
    assert known_as(browser, server) == ["Elsewhere"]
    browser.delete(f"{server.url}/api/me")
    assert dict(browser.cookies) == {"five_towers": ADA}
    assert known_as(browser, server, upgraded) == [None, "Ada"]

    browser.cookies.set("five_towers", "of a server that was never upgraded", domain="127.0.0.1")
    assert known_as(browser, upgraded) == ["Ada"]


def test_the_first_releases_cookie_gives_way_at_a_change_of_player(browser, server):
    """Otherwise the earlier player would come back when the later one was deleted."""
    from_the_first_release(browser, server.player("Earlier").token)
    secret = server.player("Later").post("/api/me/link").json()["secret"]
    browser.post(f"{server.url}/api/devices", json={"secret": secret})
    assert (known_as(browser, server), browser.cookies.get("five_towers")) == (["Later"], None)
    browser.delete(f"{server.url}/api/me")
    assert dict(browser.cookies) == {}


@pytest.mark.parametrize("path", ["/", "/rules", "/puzzles/1", "/api/me"])
def test_any_page_renews_either_cookie(browser, server, path):
    assert renewed(browser.get(server.url + path)) == set()
    token = browser.post(f"{server.url}/api/players").json()["token"]
    assert renewed(browser.get(server.url + path)) == {token}
    browser.cookies.clear()
    from_the_first_release(browser, token)
    for _ in range(2):
        response = browser.get(server.url + path)
        assert (renewed(response), list(browser.cookies)) == ({token}, [server.cookie])
        assert response.headers["cache-control"] == "no-store"


def test_a_cookie_that_was_tampered_with_does_no_harm(server):
    name = server.visitor().post("/api/players").headers["set-cookie"].partition("=")[0].encode()
    for value in (b'"\\000\\012"', b"\xff\xfe", b"", b"a b,c"):
        assert server.visitor().get("/", headers={"cookie": name + b"=" + value}).status_code == 200


def test_the_cookies_name_moves_with_the_database(tmp_path, address):
    def name_at(where):
        with closing(Database(where)) as database:
            return database.installation

    first = name_at(f"sqlite:///{tmp_path / 'first'}")
    assert name_at(address) != first
    succeeds("db", "copy", address, *using(tmp_path / "first"))
    assert name_at(address) == first
