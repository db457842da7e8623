"""The game screen, played by touch against `casual` in Chromium at 360x640. Run it in the test environment.

    python -m benchmarks.screen presses   presses a turn, a drag counting as one
    python -m benchmarks.screen wait      from a turn's last press until the next can begin
    python -m benchmarks.screen frames    frames a second while anything moves, at a fourfold slowdown

The player's moves are chosen by `casual` too. All is counted in the page, from the events that it gets.
"""

import argparse
import statistics
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

# Imported by name, so that mypy does not follow into the tests, which have no annotations.
screens = import_module("tests.browser.screens")
servers = import_module("tests.servers")

GAMES = {"presses": 16, "wait": 6, "frames": 2}
SLOWDOWN = 4
FRAME = 1000 / 60
METERS = """() => {
    const stage = document.querySelector("#stage");
    const seen = (window.seen = {presses: 0, drags: 0, waits: [], frames: []});
    let down, up = 0, away = false, last = 0;
    addEventListener("pointerdown", event => (down = event), true);
    addEventListener("pointerup", event => {
        seen.presses++;
        seen.drags += Math.hypot(event.x - down.x, event.y - down.y) > 20;
        up = performance.now();
    }, true);
    new MutationObserver(() => {
        const mine = stage.dataset.ready === "true" && document.querySelector(".controls[data-yours]");
        if (mine && away && stage.dataset.phase === "turn") seen.waits.push(performance.now() - up);
        away = !mine;
    }).observe(stage, {attributeFilter: ["data-ready", "data-step", "data-yours"], subtree: true});
    const [flights, carried] = ["#flights", "#carried"].map(part => document.querySelector(part));
    requestAnimationFrame(function frame(now) {
        if (last) seen.frames.push(now - last);
        last = flights.firstChild || carried.firstChild || stage.dataset.phase === "moving" ? now : 0;
        requestAnimationFrame(frame);
    });
}"""
READY = """step => {
    const {dataset} = document.querySelector("#stage");
    const waiting = document.querySelector(".controls[data-yours]") || "result" in dataset;
    return Number(dataset.step) > step && dataset.ready === "true" && waiting;
}"""


def play(
    browser: Any, server: Any, what: str, seed: int, slowdown: int = SLOWDOWN
) -> tuple[dict[str, Any], int]:
    """One whole game. Gives what the page saw, and how many turns the player had."""
    me = server.player()
    game = me.create("cpu", level="casual")["id"]
    player = screens.Screen(browser, server, screens.PHONE, me, reduced_motion="no-preference")
    if what == "presses":
        player.page.add_init_script("localStorage.setItem('five-towers:speed', '\"off\"')")
    player.open(game).page.evaluate(METERS)
    if what == "frames":
        session = player.context.new_cdp_session(player.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    turns = set()
    while not (view := me.get(f"/api/games/{game}").json())["outcome"]:
        turns.add(view["turn"])
        player.drag_move(screens.move_for(view, "casual", seed), view["step"])
        player.page.wait_for_function(READY, arg=view["step"], polling=100)
    player.page.wait_for_function("() => !document.querySelector('#flights > *')", polling=100)
    seen = player.page.evaluate("seen")
    player.close()
    return seen, len(turns)


def report(what: str, games: list[tuple[dict[str, Any], int]]) -> str:
    turns = sum(turns for _, turns in games)
    presses, drags = (sum(seen[name] for seen, _ in games) for name in ("presses", "drags"))
    waits, frames = ([each for seen, _ in games for each in seen[name]] for name in ("waits", "frames"))
    if what == "presses":
        taps = (presses + drags) / turns
        return f"{turns} turns: {presses / turns:.2f} presses a turn, or {taps:.2f} with taps alone"
    if what == "wait":
        mean, tenth = statistics.mean(waits) / 1000, statistics.quantiles(waits, n=10)[-1] / 1000
        longest = max(waits) / 1000
        return f"{len(waits)} waits: mean {mean:.2f} s, 90th percentile {tenth:.2f} s, most {longest:.2f} s"
    late = sum(length > 1.5 * FRAME for length in frames) / len(frames)
    rate = 1000 / statistics.mean(frames)
    return f"{len(frames)} frames: {rate:.1f} a second, {late:.1%} late, longest {max(frames):.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=GAMES)
    parser.add_argument("--games", type=int)
    given = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        servers.Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = screens.launch(playwright)
        games = [play(browser, server, given.what, seed) for seed in range(given.games or GAMES[given.what])]
    print(f"{len(games)} games, {report(given.what, games)}")


if __name__ == "__main__":
    main()
