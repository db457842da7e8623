"""Monitors and proxies as they come, by the requests that each sends."""

import socket

import pytest
from starlette.requests import HTTPConnection
from uvicorn.middleware.proxy_headers import _TrustedHosts

from five_towers.server import addresses
from five_towers.server.http.proxies import is_from_this_machine
from five_towers.server.settings import Settings
from tests.servers import Server, heard


def raw(server, request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as link:
        link.sendall(request.encode())
        head, _, body = link.makefile("rb").read().partition(b"\r\n\r\n")
    return int(head.split()[1]), body


@pytest.mark.parametrize("path", ["/healthz", "/metrics", "/", "/rules", "/api/lobby", "/api/openapi.json"])
def test_head_is_answered_like_get_without_the_body(server, path):
    assert raw(server, f"HEAD {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n") == (200, b"")


@pytest.mark.parametrize(
    "line", ["OPTIONS /", "OPTIONS /healthz", "GET /healthz?probe=1", "GET http://a/healthz"]
)
def test_a_check_in_http_1_0_with_no_headers(server, line):
    assert raw(server, f"{line} HTTP/1.0\r\n\r\n")[0] == 200


def test_no_preflight_is_granted(server):
    headers = {"origin": "https://example.org", "access-control-request-method": "POST"}
    for path in ("/", "/healthz", "/api/players"):
        assert "access-control" not in str(server.visitor().request("OPTIONS", path, headers).headers)


PROXIES = {
    "Caddy": {
        "host": "towers.test:8443",
        "x-forwarded-host": "towers.test:8443",
        "x-forwarded-proto": "https",
    },
    "Apache": {"x-forwarded-host": "towers.test:8443", "referer": "https://towers.test:8443/lobby"},
    "two of Apache": {"x-forwarded-host": "towers.test:8443, inner", "x-forwarded-proto": "https"},
    "nginx with $host": {"host": "towers.test", "x-forwarded-port": "8443", "x-forwarded-proto": "https"},
    "nginx alone": {"sec-fetch-site": "same-origin", "referer": "https://towers.test:8443/"},
    "RFC 7239": {"forwarded": 'for=10.0.0.1;host="towers.test:8443", for=a', "x-forwarded-proto": "https"},
    "with a password": {
        "host": "towers.test:8443",
        "authorization": "Basic YTpi",
        "x-forwarded-proto": "https",
    },
}


@pytest.mark.parametrize("proxy", PROXIES)
def test_a_proxy_needs_no_setting(server, proxy):
    browser, site = server.visitor(), "https://towers.test:8443"
    browser.headers = PROXIES[proxy] | {"origin": site}
    browser.headers["cookie"] = browser.post("/api/players").headers["set-cookie"].partition(";")[0]
    assert browser.get("/api/address").json()["url"] == site
    game = browser.create("local")["id"]
    if "host" not in browser.headers:  # This client would send two.
        with browser.socket(game) as live:
            assert heard(live)["yours"] == [1, 2]
    for other in ("https://towers.test:9", "https://example.org", "null"):
        foreign = {"origin": other, "sec-fetch-site": "same-site"}
        assert browser.post(f"/api/games/{game}/resign", headers=foreign).json()["code"] == "foreign_origin"


@pytest.mark.parametrize("header", ["host", "forwarded", "x-forwarded-host", "cf-connecting-ip", "via"])
def test_no_visitor_gets_the_metrics_through_a_proxy_or_a_tunnel(server, header):
    refused = server.visitor().get("/metrics", headers={header: "towers.test"})
    assert refused.json()["code"] == "metrics_are_private"


@pytest.mark.parametrize(
    ("peer", "allowed"), [("192.168.1.9", 0), ("172.17.0.1", 0), ("::ffff:127.0.0.1", 1)]
)
def test_nor_from_another_machine_whatever_host_it_names(peer, allowed):
    scope = {"type": "http", "client": (peer, 1), "headers": [(b"host", b"[::1]:8555")]}
    assert is_from_this_machine(HTTPConnection(scope)) == allowed


def test_a_default_port_may_be_spelled_out(server):
    headers = {"host": "towers.test:443", "origin": "https://towers.test", "x-forwarded-proto": "https"}
    assert server.visitor().post("/api/players", headers=headers).status_code == 201
    assert server.visitor().get("/api/address", headers=headers).json()["url"] == "https://towers.test"
    headers["origin"] = "http://towers.test"
    assert server.visitor().post("/api/players", headers=headers).status_code == 403


def test_a_proxy_may_leave_the_subpath_on(tmp_path):
    with Server(tmp_path, public_url="https://towers.test/towers") as server:
        me = server.player()
        assert me.get("/towers").text == me.get("/towers/").text == me.get("/").text
        with me.connect(f"/towers/api/games/{me.create('local')['id']}/live") as live:
            assert heard(live)["yours"] == [1, 2]
        assert me.post("/towers/api/history", content="1. ?".ljust(100_000)).json()["code"] == "bad_record"
        paths = ("/metrics", "/towers/metrics", "/towersrules")
        assert [me.get(path).status_code for path in paths] == [403, 403, 404]


def test_a_subpath_may_have_the_name_of_a_page(tmp_path):
    with Server(tmp_path, public_url="https://towers.test/game") as server:
        me = server.player()
        assert me.get(f"/game/{me.create('local')['id']}").status_code == 200


def test_a_trusted_proxy_is_known_on_a_socket_that_takes_ipv6_too():
    trusted = _TrustedHosts(addresses.trusted_proxies(Settings(trusted_proxies="127.0.0.1, 10.1.0.0/16,::1")))
    assert all(host in trusted for host in ("127.0.0.1", "::ffff:127.0.0.1", "::ffff:10.1.2.3", "::1"))
    assert not any(host in trusted for host in ("::ffff:127.0.0.2", "::ffff:10.2.0.1"))
