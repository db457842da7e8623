"""Driving the app in Chromium, as a person would."""

import random

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from five_towers import Action, View
from five_towers.cpu import Cpu
from scripts.chromium import installed
from tests.servers import Client

HOST = "towers.test"
"""A name mapped to loopback. Unlike localhost it is no secure context, just like a home network."""
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

expect.set_options(timeout=15_000)


def launch(playwright):
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=installed(), args=[rules, "--no-proxy-server"])


class Screen:
    """One person's browser."""

    def __init__(self, browser, server, size=DESKTOP, player=None, **options):
        self.server, self.touch = server, size.get("has_touch", False)
        self.url = f"http://{HOST}:{server.port}"
        self.context = browser.new_context(**{"reduced_motion": "reduce", **size, **options})
        self.context.set_default_timeout(15_000)
        if player:
            self.context.add_cookies([{"name": "five_towers", "value": player.token, "url": self.url}])
        self.page = self.context.new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", lambda m: "Content Security" in m.text and self.faults.append(m.text))
        self._last_tap = (0, 0)

    @property
    def client(self):
        """A program with this browser's identity."""
        return Client(self.server, next((cookie["value"] for cookie in self.context.cookies()), None))

    @property
    def game(self):
        return self.page.locator("#stage").get_attribute("data-id")

    def visit(self, path):
        self.page.goto(self.url + path)
        return self

    def open(self, game):
        self.visit(f"/game/{game}").settle()
        return self

    def settle(self, step=None):
        """Wait until the page has caught up with this step, skipping animations."""
        self.page.wait_for_function(
            """step => {
                const data = document.querySelector("#stage")?.dataset;
                if (data?.phase === "moving") dispatchEvent(new MouseEvent("click"));
                return data?.ready === "true" && Number(data.step) >= step;
            }""",
            arg=step or 0,
            polling=20,
        )

    def control(self, key):
        return self.page.locator(f'[data-key^="{key}"]').first

    def point(self, key):
        """Where a finger would go: for a space, the space itself."""
        self.control(key).wait_for()
        if not key.startswith("space:"):
            box = self.control(key).bounding_box()
            return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return self.page.evaluate(
            """async space => {
                const {pointOf} = await import(document.querySelector("[type=module]").src.replace(/js\\/.*/, "js/board/geometry.js"));
                const [x, y] = pointOf(space), board = document.querySelector("#board svg");
                const point = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
                return [point.x, point.y];
            }""",
            key[6:],
        )

    def press(self, *keys):
        for key in keys:
            x, y = self.point(key)
            if not self.touch:
                self.page.mouse.click(x, y)
                continue
            if abs(x - self._last_tap[0]) < 30 and abs(y - self._last_tap[1]) < 30:
                self.page.wait_for_timeout(520)  # Any quicker, and it would be a double tap.
            self.page.touchscreen.tap(x, y)
            self._last_tap = (x, y)

    def keys_for(self, action):
        """The controls that make an action."""
        action = Action(action)
        spaces = [f"space:{space}" for space in action.spaces]
        return {
            "place": [f"hand:{action.stone}", *spaces, *["place"] * self.touch],
            "skip": ["pass", "confirm"],
            "stop": ["pass", *["confirm"] * self.touch],
            "destroy": [*spaces, "destroy"],
            "look": ["look"],
            "keep": [action, "confirm"],
            "trade": [action] * (1 + self.touch),
            "swap": [f"hand:{action.stone}", *spaces, "confirm"],
        }[action.kind]

    def play(self, *actions):
        for action in actions:
            step = int(self.page.locator("#stage").get_attribute("data-step"))
            self.press(*self.keys_for(action))
            self.settle(step + 1)

    def says(self, text, where="#prompt"):
        expect(self.page.locator(where)).to_contain_text(text)

    def click(self, name, role="button"):
        if self.touch:
            self.page.wait_for_timeout(520)
        self.page.get_by_role(role, name=name).filter(visible=True).last.click()

    def audit(self):
        """axe-core finds nothing, and the page does not scroll sideways."""
        found = Axe().run(self.page).response["violations"]
        assert [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found] == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def play_out(screens, seed=0, until=lambda view: False):
    """Play through the page, on whichever screen is to act, to the end. Returns the last view."""
    game, chooser = screens[0].game, random.Random(seed)
    while not (view := screens[0].client.view(game))["outcome"]:
        screen = next((s for s in screens if view["to_act"] in s.client.view(game)["yours"]), None)
        if not screen:
            continue
        view = screen.client.view(game, view["to_act"])
        if until(view):
            return view
        screen.settle(view["step"])
        if len(view["yours"]) > 1 and view["phase"] == "turn":
            screen.press("reveal")
            screen.says("our turn")
        # The CPU's sense keeps games short, and a little chance keeps them varied.
        sensible = Cpu("casual", seed).choose(View.from_json(view))
        screen.play(chooser.choice(view["legal"]) if chooser.random() < 0.1 else sensible)
    for screen in screens:
        screen.settle(view["step"])
    return view
