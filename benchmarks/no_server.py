"""The app that needs no server, in Chromium (docs/performance.md). It needs Node, and Linux for its memory.

.venv/dev/bin/python -m benchmarks.no_server
"""

import gzip
import json
import statistics
import tempfile
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks import page_waits, waits

hosts, screens, servers = map(
    import_module, ("tests.offline.hosts", "tests.browser.screens", "tests.servers")
)

ROUNDS = 5
READY = "#stage[data-ready=true]"


def sizes(folder: Path, asked: list[str]) -> None:
    """Of all that a first visit fetches. The search and the file reader come last, and only when wanted."""
    paths = {folder / path[1:] / ("index.html" if path.endswith("/") else "") for path in asked}
    files = {path: len(gzip.compress(path.read_bytes())) / 1e6 for path in paths if path.is_file()}
    easy = sum(size for path, size in files.items() if path.name not in ("search.zip", "files.zip"))
    print(f"gzip: {easy:.1f} MB for a game against an easy level, {sum(files.values()):.1f} MB in all")


def packed(request: Any) -> bool:
    """As a static host does, and as the server does."""
    path = Path(request.translate_path(request.path))
    if (
        found := (path := path / "index.html" if path.is_dir() else path).suffix in (".html", ".js", ".css")
        and path.exists()
    ):
        request.send_response(200)
        request.send_header("content-type", request.guess_type(path))
        request.send_header("content-encoding", "gzip")
        request.end_headers()
        request.wfile.write(gzip.compress(path.read_bytes(), 1 if path.stat().st_size > 500_000 else 6))
    return found


def home(browser: Any, files: Any, server: Any) -> None:
    def cold(host: Any, url: str) -> float:
        phone = page_waits.slow_phone(browser, host, "#opponent svg")
        phone.page.goto(f"{url}/")
        return page_waits.shown(phone)[0]

    files.meddle = packed
    rounds = [(cold(files, files.url), cold(server, server.url)) for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(f"Home, cold: {ours:.0f} ms against the server's {theirs:.0f} ms, {ours / theirs:.2f}x")


def until_playable(phone: Any, path: str, first: Callable[[], object]) -> float:
    def once() -> float:
        phone.page.goto("about:blank")
        first()
        return waits.timed(lambda: phone.visit(path).page.wait_for_selector(READY))

    return statistics.median(once() for _ in range(ROUNDS))


def megabytes(browser: Any) -> float:
    """Of the processes that run the page and its worker, with shared memory divided among its users."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    rollups = (
        Path(f"/proc/{each['id']}/smaps_rollup").read_text()
        for each in processes
        if each["type"] == "renderer"
    )
    return sum(int(text.split("Pss:")[1].split()[0]) for text in rollups) / 1000


def playing(browser: Any, files: Any, folder: Path) -> None:
    phone = hosts.Device.lasting(browser, files, folder / "profile").install()
    sizes(folder, files.asked)
    path = f"/game/{phone.client.create('cpu')['id']}"
    print(f"opening the app to a playable board: {until_playable(phone, path, phone.stop_worker):.0f} ms")
    print(f"from one page to a playable board: {until_playable(phone, path, lambda: None):.0f} ms")
    (game,) = phone.client.post("/api/history", content=waits.file_of(1)).json()["games"]
    phone.close()
    phone = hosts.Device.lasting(browser, files, folder / "profile")
    phone.visit(f"/game/{game}/replay").settle()
    start, peak, answers = time.perf_counter(), 0.0, []
    while not phone.page.locator("#open-review.main").count():
        answers.append(waits.timed(lambda: phone.client.get("/api/games")))
        peak = max(peak, megabytes(phone.context.browser))
    print(
        f"a review: {time.perf_counter() - start:.1f} s, with the search's start; {peak:.0f} MB at the peak"
    )
    print(f"a request meanwhile: median {statistics.median(answers):.0f} ms, at most {max(answers):.0f} ms")
    phone.close()


def search(folder: Path) -> None:
    native, web = hosts.searches(folder)
    same = {
        level: sum(a == b for a, b in zip(native[level], web[level], strict=True))
        for level in ("expert", "master")
    }
    print(f"master's time: {web['seconds'] / native['seconds']:.2f}x native")
    print(f"the same choice, of {len(native['master'])}: {json.dumps(same)}")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = hosts.build(Path(name))
        with hosts.FileServer(folder) as files, servers.Server(folder) as server:
            playing(screens.launch(playwright), files, folder)
            home(screens.launch(playwright), files, server)
        search(folder)


if __name__ == "__main__":
    main()
