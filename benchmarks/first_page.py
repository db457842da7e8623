"""The home page with a cold cache on a slow phone, beside the first release's (docs/performance.md).

    .venv/dev/bin/python -m benchmarks.first_page [ROUNDS]

Chromium is slowed fourfold and given a slow 4G line. The release is taken from git, so this needs a clone.
"""

import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from tests.browser import screens
from tests.servers import Server

RELEASE = "0749202"
ITS_OWN = ["limits==5.8.0"]
"""What the release needs beyond today's dependencies."""
ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 9
LINE = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
SLOWDOWN = 4
# The release marks its button in another way.
METER = """const pressing = setInterval(() => {
    document.querySelector('[data-new="cpu"], [data-facts*=cpu]')?.click();
    if (!document.querySelector("#new-game[open]")) return;
    window.ready = performance.now();
    clearInterval(pressing);
}, 20);
new MutationObserver(() => {
    if (document.querySelector(".hero-board svg")) window.drawn ??= performance.now();
}).observe(document, {childList: true, subtree: true})"""
FIGURES = """() => {
    const paint = performance.getEntriesByName("first-contentful-paint")[0];
    const all = ["navigation", "resource"].flatMap(type => performance.getEntriesByType(type));
    return window.ready && window.drawn && paint && document.readyState === "complete" && {
        "first paint, ms": paint.startTime,
        "Play the CPU works, ms": Math.max(window.ready, paint.startTime),
        "the picture is drawn, ms": window.drawn,
        "requests": all.length,
        "kB": all.reduce((sum, each) => sum + each.transferSize, 0) / 1000,
    };
}"""


def released(folder: Path) -> Any:
    folder.mkdir()
    source = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=Path(__file__).parent.parent)
    subprocess.run(["tar", "-xC", folder], input=source, check=True)
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-qqq", "-t", folder / "src", *ITS_OWN], check=True
    )
    server = Server(folder)
    server.command = ["env", f"PYTHONPATH={folder / 'src'}", sys.executable, "-m", "five_towers", "serve"]
    return server


def visit(browser: Any, server: Any, locale: str) -> dict[str, float]:
    phone = screens.Screen(browser, server, screens.PHONE, locale=locale)
    session = phone.context.new_cdp_session(phone.page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", LINE)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    phone.page.add_init_script(METER)
    figures: dict[str, float] = phone.visit("/").page.wait_for_function(FIGURES, polling=100).json_value()
    phone.context.close()
    return figures


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        old, new = stack.enter_context(released(folder / "old")), stack.enter_context(Server(folder))
        browser = screens.launch(stack.enter_context(sync_playwright()))
        cases = {"release": (old, "en"), "English": (new, "en"), "German": (new, "de")}
        rounds = [{name: visit(browser, *case) for name, case in cases.items()} for _ in range(ROUNDS)]
    for figure in rounds[0]["release"]:
        medians = {name: statistics.median(each[name][figure] for each in rounds) for name in cases}
        told = (f"{name} {value:.0f} ({value / medians['release']:.2f}x)" for name, value in medians.items())
        print(f"{figure}: {', '.join(told)}")


if __name__ == "__main__":
    main()
