"""Take the docs' pictures from a real game: `python -m scripts.screenshots`, in the test environment."""

import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from five_towers import View
from five_towers.cpu import Cpu

# Imported by name, so that mypy does not follow into the tests, which have no annotations.
screens = import_module("tests.browser.screens")
servers = import_module("tests.servers")

DOCS = Path(__file__).parent.parent / "docs"
ATTEMPTS = 200


def is_worth_showing(view: dict[str, Any]) -> bool:
    """A busy board, a threat to answer, and a varied hand that cannot simply win."""
    owners = [tower["owner"] for tower in view["towers"]]
    return (
        view["phase"] == "turn"
        and view["turn"] >= 9
        and sum(len(tower["stones"]) for tower in view["towers"]) >= 9
        and min(owners.count(1), owners.count(2)) >= 2
        and len(set(view["hand"])) >= 3
        and view["hand"].count("F") <= 1
        and "L" not in view["hand"]
        and all(len(tower["stones"]) <= 3 for tower in view["towers"] if tower["owner"] == 1)
        and "W" in view["hand"]
        and any(view["dangers"][1])
    )


def reach_midgame(player: Any) -> str:
    """Play the CPU until a game is worth showing, and return its id."""
    for seed in range(ATTEMPTS):
        game: str = player.create("cpu", level="novice")["id"]
        while not (view := player.view(game))["outcome"]:
            if not view["legal"]:
                continue
            if is_worth_showing(view):
                return game
            player.act(game, Cpu("novice", seed).choose(View.from_json(view)))
    raise SystemExit(f"None of {ATTEMPTS} games was worth showing. Try again.")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        servers.Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser, player = screens.launch(playwright), server.player("Ada")
        game = reach_midgame(player)
        for name, size, options in (
            ("screenshot.png", screens.DESKTOP, {}),
            ("screenshot-phone.png", screens.PHONE, {"color_scheme": "dark", "device_scale_factor": 2}),
        ):
            screen = screens.Screen(browser, server, size, player, **options).open(game)
            screen.press("hand:W")
            screen.says("Warrior")
            screen.page.screenshot(path=DOCS / name)
            print(DOCS / name)


if __name__ == "__main__":
    main()
