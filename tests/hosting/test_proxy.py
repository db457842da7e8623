import json
import time

import httpx
from websockets.sync.client import connect

from tests.proxies import behind_nginx
from tests.servers import heard


def test_behind_nginx_with_tls_and_a_subpath(tmp_path):
    with behind_nginx(tmp_path, "towers.test", idle_seconds=2) as (server, port, trust):
        site = f"https://127.0.0.1:{port}/towers"
        with httpx.Client(base_url=site, verify=trust, trust_env=False) as browser:
            cookie = browser.post("/api/players").headers["set-cookie"]
            assert {"HttpOnly", "Secure", "Path=/towers"} <= set(cookie.split("; "))
            assert browser.get("/api/address").json()["url"] == f"https://towers.test:{port}/towers"
            assert browser.get("/metrics").status_code == 403

        game, ada, _ = server.pair()
        address = f"{site.replace('https', 'wss')}/api/games/{game}/live"
        with connect(
            address, ssl=trust, additional_headers=ada.headers, proxy=None, ping_interval=None
        ) as socket:
            step = heard(socket)["step"]
            time.sleep(3)  # Longer than nginx waits on a silent connection.
            socket.send(json.dumps({"action": "skip", "step": step}))
            assert heard(socket)["to_act"] == 2
