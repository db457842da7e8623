"""Which address goes into an invite. Nothing here listens or connects beyond loopback."""

import ifaddr
import pytest
from starlette.requests import HTTPConnection

from five_towers.server import addresses
from five_towers.server.http import proxies
from five_towers.server.settings import Settings

HOME = {"lo": "127.0.0.1", "docker0": "192.168.0.1", "eth1": "169.254.3.3", "wlan0": "10.0.0.7"}


def shared(monkeypatch, visited, adapters=HOME, **settings):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    scope = {"type": "http", "scheme": "http", "path": "/", "headers": [(b"host", visited.encode())]}
    return addresses.shareable_url(proxies.visited(HTTPConnection(scope)), Settings(port=8555, **settings))


@pytest.mark.parametrize(
    "visited",
    [
        "127.0.0.1",
        "127.8.8.8",
        "LocalHost",
        "localhost.",
        "a.localhost",
        "0.0.0.0",
        "[::1]",
        "[::ffff:7f00:1]",
    ],
)
def test_a_loopback_address_is_never_handed_out(monkeypatch, visited):
    assert shared(monkeypatch, f"{visited}:8555") is None
    assert shared(monkeypatch, f"{visited}:8555", host="0.0.0.0") == "http://10.0.0.7:8555"
    assert shared(monkeypatch, "localhost", public_url=f"http://{visited}:8555") is None


def test_the_public_url_comes_first_then_what_worked_for_this_visitor(monkeypatch):
    public = "https://example.org/towers"
    assert shared(monkeypatch, "10.0.0.9:8555", public_url=f"{public}/") == public
    assert shared(monkeypatch, "10.0.0.9:8555", host="0.0.0.0") == "http://10.0.0.9:8555"
    assert shared(monkeypatch, "localhost", host="10.0.0.8") == "http://10.0.0.8:8555"


def test_a_machine_on_no_network_has_no_address(monkeypatch):
    assert shared(monkeypatch, "localhost", {"lo": "127.0.0.1"}, host="0.0.0.0") is None


@pytest.mark.parametrize(
    ("host", "private"),
    [("192.168.1.2", True), ("100.64.0.1", True), ("den.local", True), ("den", True), ("example.org", False)],
)
def test_an_address_for_one_network_only_is_known_as_such(host, private):
    assert addresses.is_private(f"http://{host}:8555") == private


def test_a_server_on_loopback_says_that_it_has_no_address(server):
    assert server.visitor().get("/api/address").json() == {"url": None, "local": False, "tunnel": False}


def test_a_qr_code_is_square_with_a_finder_in_its_corners(server):
    rows = server.player().post("/api/qr", json={"text": "http://example.org/" + "a" * 281}).json()["rows"]
    assert {len(row) for row in rows} == {len(rows)}
    assert rows[0][:7] == rows[0][-7:] == rows[-1][:7] == "1111111"
