"""Play `master` once on a server, to see that an installation works. Standard library only.

With no argument it starts the installed `five-towers`. With an address, it uses the server there.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
import time
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

SECONDS = 600
_DIRECT = build_opener(ProxyHandler({}))


def play(url: str) -> None:
    headers = {"content-type": "application/json"}

    def ask(path: str, body: object = None) -> Any:
        sent = None if body is None else json.dumps(body).encode()
        with _DIRECT.open(Request(url + path, sent, headers), timeout=60) as answer:
            return json.load(answer)

    with _DIRECT.open(f"{url}/rules") as page:
        (sheet, *_) = re.findall(r'href="([^"]+\.css)"', page.read().decode())
    with _DIRECT.open(url + sheet) as styles:
        if (kind := styles.headers.get_content_type()) != "text/css":
            sys.exit(f"A style sheet is served as {kind}.")
    headers["authorization"] = f"Bearer {ask('/api/players', {})['token']}"
    game = f"/api/games/{ask('/api/games', {'mode': 'cpu', 'level': 'master'})['id']}"
    give_up = time.monotonic() + SECONDS
    while not (view := ask(game))["outcome"] or not (review := ask(f"{game}/review", {})["review"]):
        if time.monotonic() > give_up:
            sys.exit(f"There was no result and review in {SECONDS} seconds.")
        if view["legal"]:
            ask(f"{game}/actions", {"action": random.choice(view["legal"]), "step": view["step"]})
        else:
            time.sleep(0.1)
    print(f"Played and reviewed: {review['summary']}")


def play_on_a_new_server() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        command = [sys.executable, "-m", "five_towers", "serve", "--port", "0", "--database"]
        with subprocess.Popen([*command, f"sqlite:///{folder}/games"], stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout
                play(re.findall(r"http://\S+", server.stdout.readline().decode())[0])
            finally:
                server.terminate()


if __name__ == "__main__":
    play(sys.argv[1]) if sys.argv[1:] else play_on_a_new_server()
