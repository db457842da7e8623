"""The pages' part of waits.py: how long each takes to be of use, on a slow phone with a cold cache."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks import screen

screens = import_module("tests.browser.screens")

LINE = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
SLOWDOWN = 4
BOARD = "#stage[data-step] #board svg"
METER = """selector => new MutationObserver(() => {
    if (document.querySelector(selector)) requestAnimationFrame(() => (window.shown ??= performance.now()));
}).observe(document, {childList: true, subtree: true, attributes: true})"""
FIGURES = """() => {
    const all = ["navigation", "resource"].flatMap(type => performance.getEntriesByType(type));
    const bytes = all.reduce((sum, each) => sum + each.transferSize, 0);
    return window.shown && [window.shown, all.length, bytes / 1000];
}"""


def slow_phone(browser: Any, server: Any, wanted: str) -> Any:
    phone = screens.Screen(browser, server, screens.PHONE)
    session = phone.context.new_cdp_session(phone.page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", LINE)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    phone.page.add_init_script(f"({METER})({wanted!r})")
    return phone


def shown(phone: Any) -> list[float]:
    """Milliseconds, requests and kB."""
    found: list[float] = phone.page.wait_for_function(FIGURES, polling=100).json_value()
    phone.close()
    return found


def figures(server: Any, record: str) -> Iterator[tuple[str, float]]:
    host = server.player("Ada")
    game, (finished,) = host.create("online"), host.post("/api/history", content=record).json()["games"]
    pages = {
        "Home": ("/", "#opponent svg"),
        "an invite": (f"/game/{game['id']}#invite={game['invite']}", BOARD),
        "a replay": (f"/game/{finished}/replay", BOARD),
        "the day's puzzle": ("/puzzles/daily", BOARD),
    }
    with sync_playwright() as playwright:
        browser = screens.launch(playwright)
        for name, (path, wanted) in pages.items():
            taken, requests, size = shown(slow_phone(browser, server, wanted).visit(path))
            yield f"{name}, ms", taken
            if name == "an invite":
                yield from ((f"{name}, requests", requests), (f"{name}, kB", size))
        phone = slow_phone(browser, server, BOARD).visit("/")
        phone.page.locator(".way.main").click()
        phone.page.wait_for_timeout(1500)  # To read the dialog.
        phone.page.locator("#new-game button.main").click()
        yield "a board from Home, ms", shown(phone)[0]


def frames(server: Any, seed: int) -> Iterator[tuple[str, float]]:
    """While anything moves, in a whole game played by touch."""
    with sync_playwright() as playwright:
        browser = screens.launch(playwright)
        for slowdown in (SLOWDOWN, 2 * SLOWDOWN):
            lengths = screen.play(browser, server, "frames", seed, slowdown)[0]["frames"]
            late = sum(length > 1.5 * screen.FRAME for length in lengths)
            yield f"slowed {slowdown} times, frames a second", 1000 * len(lengths) / sum(lengths)
            yield f"slowed {slowdown} times, % late", 100 * late / len(lengths)
