"""Play a whole game by pointer in Firefox and in WebKit: `python -m scripts.other_browsers`.

Run it in the test environment. On Debian it needs the packages firefox-esr, webkit2gtk-driver and xvfb. Both
browsers speak the W3C's WebDriver, Firefox over a socket (BiDi) and WebKit over HTTP.
"""

import argparse
import base64
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import httpx
from websockets.sync.client import connect

# Imported by name, so that mypy does not follow into the tests, which have no annotations.
screens = import_module("tests.browser.screens")
servers = import_module("tests.servers")
proxies = import_module("tests.proxies")
hosts = import_module("tests.offline.hosts")

POINT = """async key => {
    const {board} = fiveTowersModules["js/stage/board.js"];
    if (key.startsWith("space:")) return board.locate(key.slice(6));
    const box = document.querySelector(`[data-key^="${key}"]:not(:disabled)`)?.getBoundingClientRect();
    return box && {x: box.x + box.width / 2, y: box.y + box.height / 2};
}"""
WATCH = """() => {
    window.faults = [];
    addEventListener("error", event => faults.push(event.message));
    addEventListener("unhandledrejection", event => faults.push(String(event.reason)));
}"""
FETCH = """async ([url, body]) => (await fetch(url, body ? {method: "POST", body} : {})).json()"""
STAGE = "() => ({...document.querySelector('#stage')?.dataset})"


class Browser(NamedTuple):
    version: str
    visit: Callable[[str], object]
    call: Callable[[str], str]
    """Evaluates an expression that gives a promise of a string."""
    act: Callable[[list[Any]], object]
    screenshot: Callable[[], str]

    def run(self, function: str, argument: object = None) -> Any:
        given = f"({function})({json.dumps(argument)})"
        return json.loads(self.call(f"Promise.resolve({given}).then(found => JSON.stringify(found ?? null))"))

    def press(self, *keys: str) -> None:
        """A click on one control, or a drag from one to another."""
        points = [servers.eventually(lambda key=key: self.run(POINT, key)) for key in keys]
        first, *rest = (
            {"type": "pointerMove", "x": round(p["x"]), "y": round(p["y"]), "duration": 50} for p in points
        )
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        self.act(
            [{"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": steps}]
        )


@contextmanager
def running(*command: object, **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    program = shutil.which(str(command[0])) or sys.exit(f"Install {command[0]} first.")
    with subprocess.Popen([program, *map(str, command[1:])], stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


@contextmanager
def firefox(folder: Path) -> Iterator[Browser]:
    port = free_port()
    (folder / "user.js").write_text('user_pref("network.proxy.type", 0);')
    with running(
        "firefox-esr",
        "--headless",
        "--profile",
        folder,
        "--remote-debugging-port",
        port,
        stdout=subprocess.DEVNULL,
    ):
        servers.eventually(lambda: proxies.accepts(port), 60)
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as line:

            def ask(method: str, **params: object) -> Any:
                line.send(json.dumps({"id": 1, "method": method, "params": params}))
                answer = servers.heard(line, lambda message: "id" in message)
                return answer["result"] if answer["type"] == "success" else sys.exit(f"Firefox: {answer}")

            version = ask("session.new", capabilities={})["capabilities"]["browserVersion"]
            tab = {"context": ask("browsingContext.getTree")["contexts"][0]["context"]}
            yield Browser(
                version,
                lambda url: ask("browsingContext.navigate", url=url, wait="complete", **tab),
                lambda code: ask("script.evaluate", expression=code, target=tab, awaitPromise=True)["result"][
                    "value"
                ],
                lambda actions: ask("input.performActions", actions=actions, **tab),
                lambda: ask("browsingContext.captureScreenshot", **tab)["data"],
            )


@contextmanager
def webkit(folder: Path) -> Iterator[Browser]:
    port = free_port()
    with running("Xvfb", "-displayfd", 1, "-screen", 0, "1280x900x24", stdout=subprocess.PIPE) as display:
        assert display.stdout
        places = {
            "DISPLAY": f":{int(display.stdout.readline())}",
            "HOME": str(folder),
            "no_proxy": "127.0.0.1",
        }
        with (
            running("WebKitWebDriver", f"--port={port}", env=os.environ | places),
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as http,
        ):
            servers.eventually(lambda: proxies.accepts(port))

            def ask(path: str, **body: object) -> Any:
                answer = http.post(path, json=body) if body else http.get(path)
                return answer.json()["value"] if answer.is_success else sys.exit(f"WebKit: {answer.text}")

            session = ask("/session", capabilities={})
            tab = f"/session/{session['sessionId']}"
            try:
                yield Browser(
                    session["capabilities"]["browserVersion"],
                    lambda url: ask(f"{tab}/url", url=url),
                    lambda code: ask(f"{tab}/execute/async", script=f"{code}.then(arguments[0])", args=[]),
                    lambda actions: ask(f"{tab}/actions", actions=actions),
                    lambda: ask(f"{tab}/screenshot"),
                )
            finally:
                http.delete(tab)


def settled(browser: Browser, step: int) -> None:
    servers.eventually(
        lambda: (now := browser.run(STAGE)).get("ready") == "true" and int(now["step"]) >= step
    )


def make(browser: Browser, move: object, step: int, dragging: bool) -> None:
    keys = screens.Screen.keys_for(move)
    while keys:
        together = 2 if dragging and keys[0].startswith("hand:") else 1
        browser.press(*keys[:together])
        del keys[:together]
    if browser.run(screens.IS_ASKING, step):
        browser.press("confirm")
    settled(browser, step + 1)
    time.sleep(screens.PAUSE)


def play(browser: Browser, server: Any) -> str:
    """A game against `novice`, by drags and by clicks in turn, with every animation left to run."""
    me = server.player("Ada")
    game = me.create("cpu", level="novice")["id"]
    browser.visit(f"{server.url}/sharing")
    browser.run("token => { document.cookie = `five_towers=${token}; path=/`; }", me.token)
    browser.visit(f"{server.url}/game/{game}")
    browser.run(WATCH)
    moves = 0
    while not (view := me.view(game))["outcome"]:
        if view["legal"]:
            settled(browser, view["step"])
            make(browser, screens.move_for(view, "casual", 0), view["step"], dragging=moves % 2 == 0)
            moves += 1
    servers.eventually(lambda: browser.run(POINT, "again"))
    if faults := browser.run("() => faults"):
        sys.exit(f"The page went wrong: {faults}")
    result = browser.run("() => document.querySelector('#prompt b').textContent")
    return f"{moves} moves in {view['turn']} turns. {result}"


def play_with_no_server(browser: Browser, files: Any) -> str:
    """A game against `master` in the static app, and its review."""

    def ask(path: str, body: object = None) -> Any:
        return browser.run(FETCH, [f"{files.url}/api{path}", body and json.dumps(body)])

    browser.visit(f"{files.url}/")
    servers.eventually(lambda: browser.run("() => Boolean(navigator.serviceWorker.controller)"), 60)
    game, start = ask("/games", {"mode": "cpu", "level": "master"})["id"], time.monotonic()
    browser.visit(f"{files.url}/game/{game}")
    settled(browser, 0)
    taken, moves = time.monotonic() - start, 0
    browser.run(WATCH)
    while not (view := ask(f"/games/{game}"))["outcome"]:
        if view["legal"]:
            settled(browser, view["step"])
            make(browser, screens.move_for(view, "casual", 0), view["step"], dragging=moves % 2 == 0)
            moves += 1
    if faults := browser.run("() => faults"):
        sys.exit(f"The page went wrong: {faults}")
    browser.visit(f"{files.url}/game/{game}/replay")
    summary = servers.eventually(
        lambda: browser.run("() => document.querySelector('.summary')?.textContent"), 120
    )
    return f"{taken:.2f} s from page to page, and {moves} moves. {summary}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=Path, help="a folder for a picture of each result")
    parser.add_argument("--no-server", action="store_true", help="in the static app, against master")
    given = parser.parse_args()
    pictures = given.pictures
    for start in (firefox, webkit):
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            hosts.FileServer(hosts.build(Path(folder)))
            if given.no_server
            else servers.Server(Path(folder)) as host,
            start(Path(folder)) as browser,
        ):
            told = (play_with_no_server if given.no_server else play)(browser, host)
            print(f"{start.__name__} {browser.version}: {told}")
            if pictures:
                (pictures / f"{start.__name__}.png").write_bytes(base64.b64decode(browser.screenshot()))


if __name__ == "__main__":
    main()
