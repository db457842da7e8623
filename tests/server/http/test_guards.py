"""Origin checks, headers and input that is not what a route expects."""

import json
import re

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

ODD = ["\0", "a\0b", "\ud800", "a\udfffb", "\n", "٣+٣", "\U0010ffff"]


@pytest.mark.parametrize("origin", ["http://example.org", "null", "http://127.0.0.1:1", ""])
def test_another_site_cannot_use_the_cookie(server, origin):
    game, one, _ = server.pair()
    one.headers = {"cookie": f"{server.cookie}={one.token}", "origin": origin}
    assert one.command(game, "resign").status_code == 403
    assert one.post("/api/players").status_code == 403
    assert one.request("DELETE", "/api/me/link").status_code == 403
    assert "access-control-allow-origin" not in one.get(f"/api/games/{game}").headers
    with pytest.raises(InvalidStatus, match="403"), one.socket(game):
        pass
    one.headers["origin"] = server.url
    assert one.command(game, "resign").status_code == 200


@pytest.mark.parametrize("path", ["/", "/rules", "/lobby", "/me", "/link", "/nowhere", "/api/lobby"])
def test_every_answer_has_a_strict_policy_and_is_not_cached(server, path):
    response = server.visitor().get(path)
    rules = dict(rule.split(" ", 1) for rule in response.headers["content-security-policy"].split("; "))
    assert set(rules.values()) == {"'self'", "'none'"}
    assert rules["default-src"] == rules["frame-ancestors"] == rules["base-uri"] == "'none'"
    assert (response.headers["x-content-type-options"], response.headers["cache-control"]) == (
        "nosniff",
        "no-store",
    )


@pytest.mark.parametrize("odd", ODD, ids=ascii)
def test_odd_text_in_any_field_is_refused_in_words(server, odd):
    me, maker = server.player(), server.player()
    waiting, local = maker.create("online")["id"], me.create("local")["id"]
    for path, body in [
        ("players", {"name": odd + "\0"}),
        ("devices", {"secret": odd}),
        ("games", {"mode": odd}),
        ("games", {"mode": "cpu", "level": odd}),
        ("games", {"mode": "cpu", "variants": odd + "x"}),
        ("games", {"mode": "cpu", "clock": odd}),
        ("games", {"seats": ["me", odd]}),
        ("games", {odd: odd}),
        ("lobby/quick", {"clock": odd}),
        ("qr", {"text": odd}),
        (f"games/{waiting}/join", {"invite": odd}),
        (f"games/{waiting}/join", {"value": odd}),
        (f"games/{local}/actions", {"action": odd, "step": me.view(local)["step"]}),
        (f"games/{local}/messages", {"message": odd}),
    ]:
        response = me.post(
            f"/api/{path}", content=json.dumps(body), headers={"content-type": "application/json"}
        )
        assert response.status_code in (403, 422), (path, body)
        assert response.json()["detail"].isprintable()


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b"\xff\xfe\0", b"[" * 9000, b'{"seat": ' + b"9" * 5000 + b"}"], ids=len
)
@pytest.mark.parametrize("kind", ["application/json", "text/plain"])
def test_a_body_that_is_not_an_object_is_refused_in_words(server, body, kind):
    response = server.player().post("/api/games", content=body, headers={"content-type": kind})
    assert response.status_code in (400, 422)
    assert isinstance(response.json()["detail"], str)


def test_odd_addresses_are_not_found(server):
    visitor = server.visitor()
    static = re.search(r"/static/\w+", visitor.get("/").text)[0]
    for folder in ("", "/game", "/api/games", static):
        for name in ("%00", "%ED%A0%80", "%ff", "x" * 5000, "%2e%2e/__init__.py"):
            assert visitor.get(f"{folder}/{name}").status_code == 404, (folder, name[:20])
    for path in ("/", f"{static}/icon.svg"):
        with (
            pytest.raises(InvalidStatus, match="40"),
            connect(f"ws://127.0.0.1:{server.port}{path}", proxy=None),
        ):
            pass


@pytest.mark.parametrize("header", ["host", "cookie", "authorization", "origin", "x-forwarded-proto"])
def test_odd_headers_cause_no_server_error(server, header):
    for value in (b"[", b"[x]:y", b"\xff\xfe", b"Bearer \xff", b'five_towers="\\000\\377"'):
        for method, path in (("GET", "/api/address"), ("POST", "/api/players"), ("GET", "/api/me")):
            assert server.visitor().request(method, path, headers={header: value}).status_code < 500, value
