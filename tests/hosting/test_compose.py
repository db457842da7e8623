"""What compose.yaml sets up, run outside containers: its settings, a real PostgreSQL and a real Caddy."""

import json
import os
import re
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import yaml
from websockets.sync.client import connect

from five_towers.server.settings import Settings
from scripts.programs import installed
from tests.servers import Server, eventually, heard

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text("utf-8"))["services"]
# It stays on loopback, and puts its own authority in no trust store.
OPTIONS = "{\nadmin off\ndefault_bind 127.0.0.1\nauto_https disable_redirects\nskip_install_trust\n}\n"


def app_settings(domain):
    def filled(value):
        return re.sub(r"(?:\$\{\w+:-)+(.*?)}+", r"\1", re.sub(r"\$\{DOMAIN.*?}", domain, value))

    variables = SERVICES["app"]["environment"].items()
    return {name.removeprefix("FIVE_TOWERS_").lower(): filled(value) for name, value in variables}


@contextmanager
def caddy(folder, domain, server):
    """Gives a TLS context that trusts the certificate which Caddy has made for itself."""
    site = (ROOT / "Caddyfile").read_text("utf-8").replace("app:8555", f"127.0.0.1:{server.port}")
    (folder / "Caddyfile").write_text(OPTIONS + site)
    variables = os.environ | {"DOMAIN": domain, "XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}

    def serving():
        with suppress(OSError, httpx.TransportError):
            trust = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")
            return httpx.get(f"https://{domain}/healthz", verify=trust, trust_env=False).is_success and trust

    with subprocess.Popen([installed("caddy"), "run"], cwd=folder, env=variables) as process:
        try:
            yield eventually(serving, seconds=60)
        finally:
            process.kill()


def test_a_browser_plays_through_caddy(tmp_path, postgres):
    with socket.create_server(("127.0.0.1", 0)) as free:
        domain = f"localhost:{free.getsockname()[1]}"
    settings, site = app_settings(domain), f"https://{domain}"
    assert not settings["metrics_token"]
    settings["metrics_token"] = "s3cret"
    address = settings.pop("database").replace("/var/run/postgresql", str(postgres.folder))
    name = re.search(r"/(\w+)\?", postgres.new_database())[1]
    with (
        Server(tmp_path, address.replace("/towers?", f"/{name}?"), **settings) as server,
        caddy(tmp_path, domain, server) as trust,
        httpx.Client(base_url=site, verify=trust, trust_env=False, headers={"origin": site}) as browser,
    ):
        cookie = browser.post("/api/players").headers["set-cookie"].split("; ")
        assert {"HttpOnly", "Secure"} <= set(cookie)
        assert [browser.get(path).status_code for path in ("/", "/metrics", "/%6Detrics")] == [200, 403, 403]
        for token, status in (("wrong", 403), ("s3cret", 200)):
            assert browser.get("/metrics", headers={"authorization": f"Bearer {token}"}).status_code == status
        game = browser.post("/api/games", json={"mode": "local"}).json()["id"]
        live = f"wss://{domain}/api/games/{game}/live"
        with connect(
            live, ssl=trust, origin=site, additional_headers={"cookie": cookie[0]}, proxy=None
        ) as link:
            link.send(json.dumps({"action": "skip", "step": heard(link)["step"]}))
            assert heard(link)["to_act"] == 2


def test_only_the_proxy_can_be_reached():
    """The app believes every proxy header, and the database asks for no password."""
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["proxy"]
    assert SERVICES["database"]["network_mode"] == "none"


def test_the_image_and_the_file_name_real_settings_and_files():
    image = (ROOT / "Dockerfile").read_text("utf-8")
    named = {*app_settings("a"), *map(str.lower, re.findall(r"FIVE_TOWERS_(\w+)", image))}
    assert named - set(Settings.model_fields) == {"cache"}
    copied = {
        path
        for line in re.findall(r"^COPY (?!--from)(.*) \S+$", image, re.MULTILINE)
        for path in line.split()
    }
    assert copied == set(re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text("utf-8"), re.MULTILINE))
    assert all((ROOT / path).exists() for path in copied)


def test_any_setting_passes_from_the_env_file_and_ipv6_visitors_keep_their_addresses():
    assert [each["path"] for each in SERVICES["app"]["env_file"]] == [".env"]
    assert yaml.safe_load((ROOT / "compose.yaml").read_text("utf-8"))["networks"]["default"]["enable_ipv6"]
