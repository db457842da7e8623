"""--tunnel, with a stand-in as the only cloudflared on PATH. Requests get Cloudflare's headers."""

import json
import os
import signal
import subprocess
from itertools import takewhile

import pytest

from tests.hosting.cloudflared import ADDRESS
from tests.servers import Server, eventually


def tunnelled(folder, **settings):
    server = Server(folder, **settings)
    server.command.append("--tunnel")
    return server


def announced(server):
    return list(takewhile(lambda line: "Anyone who has that address" not in line, server.process.stdout))


def from_afar(client, address, claimed=None):
    client.headers |= {
        "host": ADDRESS.removeprefix("https://"),
        "origin": ADDRESS,
        "cf-connecting-ip": address,
        "x-forwarded-for": f"{claimed},{address}" if claimed else address,
        "x-forwarded-proto": "https",
    }
    return client


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def test_the_address_is_printed_and_goes_into_invites_until_cloudflared_dies(
    tmp_path, cloudflared_report, monkeypatch
):
    monkeypatch.setenv("TUNNEL_NAME", "another")
    with tunnelled(tmp_path) as server:
        address, *code = announced(server)
        assert (address, len(code) > 12) == (f"Friends anywhere can join at {ADDRESS}\n", True)
        started, host = json.loads(cloudflared_report.read_text()), server.player()
        assert started["arguments"][-2:] == ["--url", server.url]
        assert ("TUNNEL_NAME" in started["variables"], "ingress" in started["config"]) == (False, False)
        assert host.get("/api/address").json() == {"url": ADDRESS, "local": False, "tunnel": True}

        game, friend = host.create("online"), from_afar(server.player(), "203.0.113.7")
        assert friend.command(game["id"], "join", invite=game["invite"]).status_code == 200
        assert (
            "Secure" in from_afar(server.visitor(), "203.0.113.7").post("/api/players").headers["set-cookie"]
        )
        assert [each.get("/metrics").status_code for each in (host, friend)] == [200, 403]
        assert friend.get("/api/admin").status_code == 403

        os.kill(started["pid"], signal.SIGKILL)
        eventually(lambda: "cloudflared ended. Stop the app and start it again" in server.log.read_text())
        assert host.get("/api/address").json()["url"] is None
        assert host.act(game["id"], "skip")["to_act"] == 2


@pytest.mark.parametrize("trusted", ["127.0.0.1", "*", "10.0.0.1"])
def test_visitors_keep_separate_limits_whatever_they_claim(tmp_path, cloudflared_report, trusted):
    with tunnelled(tmp_path, max_requests=3, trusted_proxies=trusted) as server:

        def status(address, claimed):
            return from_afar(server.visitor(), address, claimed).get("/healthz").status_code

        assert [status("203.0.113.7", f"198.51.100.{n}") for n in range(4)] == [200, 200, 200, 429]
        assert status("203.0.113.8", "203.0.113.7") == server.visitor().get("/healthz").status_code == 200


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_it_ends_with_the_server(tmp_path, cloudflared_report, ending):
    with tunnelled(tmp_path) as server:
        announced(server)
        server.process.send_signal(ending)
        server.process.communicate()
        eventually(lambda: not is_running(json.loads(cloudflared_report.read_text())["pid"]))
    assert "no public address" not in server.log.read_text()


@pytest.mark.parametrize(("fault", "advice"), [("missing", "Install it from"), ("offline", "no such host")])
def test_without_one_a_line_says_why_and_play_goes_on(
    tmp_path, cloudflared_report, monkeypatch, fault, advice
):
    monkeypatch.setenv("STAND_IN_OFFLINE", "1")
    if fault == "missing":
        (tmp_path / "bin/cloudflared").unlink()
    with tunnelled(tmp_path) as server:
        eventually(lambda: advice in server.log.read_text())
        assert server.log.read_text().count("There is no public address") == 1
        assert server.player().get("/api/address").json()["url"] is None
        assert server.pair()


def test_it_is_off_by_default_and_takes_no_other_address(tmp_path, cloudflared_report):
    with Server(tmp_path) as server:
        assert server.player().get("/api/address").json()["url"] is None
    both = [*server.command, "--tunnel", "--public-url", "https://example.org", "--database", server.database]
    refused = subprocess.run(both, capture_output=True, text=True)
    assert (refused.returncode, "leave out --public-url" in refused.stderr) == (1, True)
    assert not cloudflared_report.exists()
