"""Film the README's game in the real app: `.venv/dev/bin/python -m scripts.animation`, on a quiet machine."""

import tempfile
from base64 import b64decode
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser import screens
from tests.servers import Server

FILM = Path(__file__).parent.parent / "docs" / "game.webp"
POSITION = "1SW/2SFFS/1F/2W/- WSFFF/FS 1 9 0"
MOVES = [(1, "W@c1 x:b1"), (2, "F@e0 S@b1 stop"), (1, "F@a2 F@a3 F@a4 S@center")]
SHORTEST_FRAME = 0.06
IS_YOURS = """() => document.querySelector("#stage[data-ready=true] .controls[data-yours]")"""


def play(screen: Any, players: list[Any]) -> None:
    game, page = screen.game, screen.page
    for seat, actions in MOVES:
        for action in actions.split():
            if seat == 2:
                players[1].act(game, action)
                continue
            page.wait_for_function(IS_YOURS)
            page.wait_for_timeout(500)
            step = players[0].view(game)["step"]
            for key in screen.keys_for(action):
                screen.press(key)
                page.wait_for_timeout(450)
            page.wait_for_function("step => document.querySelector('#stage').dataset.step > step", arg=step)
        page.wait_for_timeout(1500)
    page.wait_for_timeout(2500)


def main() -> None:
    frames: list[tuple[float, str]] = []
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as driver:
        players = [server.player(), server.player()]
        browser, game = screens.launch(driver), server.plant(POSITION, players)
        screen = screens.Screen(browser, server, player=players[0], reduced_motion="no-preference").open(game)
        camera = screen.context.new_cdp_session(screen.page)

        def keep(frame: dict[str, Any]) -> None:
            frames.append((frame["metadata"]["timestamp"], frame["data"]))
            camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

        camera.on("Page.screencastFrame", keep)
        with players[1].socket(game, max_queue=None):
            camera.send("Page.startScreencast", {"format": "jpeg", "quality": 95, "maxWidth": 880})
            play(screen, players)
    kept = frames[:1]
    for frame in frames:
        if frame[0] - kept[-1][0] >= SHORTEST_FRAME:
            kept.append(frame)
    first, *rest = (Image.open(BytesIO(b64decode(data))) for _, data in kept)
    lengths = [round(1000 * (after[0] - before[0])) for before, after in pairwise(kept)]
    first.save(
        FILM, save_all=True, append_images=rest, duration=[*lengths, 2500], quality=70, minimize_size=True
    )
    print(FILM)


if __name__ == "__main__":
    main()
