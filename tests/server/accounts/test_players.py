"""Guests, their tokens and the private link."""

import pytest
from websockets.exceptions import ConnectionClosed

from five_towers.records import read
from tests.servers import Client, heard


def follow(server, secret):
    return server.visitor().post("/api/devices", json={"secret": secret})


def test_a_guest_needs_no_body_and_gets_a_cookie_that_scripts_cannot_read(server):
    response = server.visitor().post("/api/players")
    cookie, *attributes = response.headers["set-cookie"].split("; ")
    assert (response.status_code, cookie.partition("=")[2]) == (201, response.json()["token"])
    assert {"HttpOnly", "SameSite=lax"} <= set(attributes)
    assert "Secure" not in attributes
    assert server.visitor().get("/api/me", headers={"cookie": cookie}).json()["name"].startswith("Guest ")


def test_a_bad_token_is_an_error_but_a_lapsed_cookie_is_a_visitor(server):
    game = server.pair()[0]
    assert Client(server, "wrong").get(f"/api/games/{game}").status_code == 401
    lapsed = server.visitor().get(f"/api/games/{game}", headers={"cookie": f"{server.cookie}=wrong"})
    assert lapsed.json()["seat"] is None


def test_a_new_name_reaches_the_opponent_and_the_record(server):
    game, one, two = server.pair()
    name = 'Zoë "x" \\ ] {<b> 李'
    with two.socket(game) as socket:
        assert one.request("PATCH", "/api/me", json={"name": f" {name} "}).status_code == 204
        heard(socket, lambda view: view["players"][0]["name"] == name)
    one.command(game, "resign")
    (record,) = read(one.get(f"/api/games/{game}/record").content)
    assert record.players == [name, "Bo"]


@pytest.mark.parametrize(("name", "status"), [("x" * 40, 201), ("x" * 41, 422), (" ", 422), ("a\u202e", 422)])
def test_names_are_limited(server, name, status):
    assert server.visitor().post("/api/players", json={"name": name}).status_code == status


def test_the_private_link_brings_games_to_another_device_until_it_is_revoked(server):
    game, me, _ = server.pair()
    replaced, secret = (me.post("/api/me/link").json()["secret"] for _ in range(2))
    assert follow(server, replaced).status_code == 403
    phone = Client(server, follow(server, secret).json()["token"])
    assert phone.view(game)["hand"] == me.view(game)["hand"]
    with phone.socket(game) as socket:
        heard(socket)
        assert me.request("DELETE", "/api/me/link").status_code == 204
        assert heard(socket, lambda message: message["type"] == "error")["status"] == 401
        with pytest.raises(ConnectionClosed):
            heard(socket)
    assert (phone.get("/api/me").status_code, follow(server, secret).status_code) == (401, 403)
    assert me.get("/api/me").json().items() >= {"name": "Ada", "named": True, "has_link": False}.items()


def test_a_link_and_a_token_never_pass_for_each_other(server):
    me = server.player()
    secret = me.post("/api/me/link").json()["secret"]
    assert Client(server, secret).get("/api/me").status_code == 401
    assert follow(server, me.token).status_code == 403


def test_no_token_is_stored_or_logged(server):
    me = server.player("Findable")
    secret = me.post("/api/me/link").json()["secret"]
    tokens = [me.token, secret, follow(server, secret).json()["token"]]
    folder = server.log.parent
    stored = b"".join(path.read_bytes() for path in folder.iterdir() if path.is_file())
    assert b"Findable" in stored
    assert [token for token in tokens if token.encode() in stored] == []
