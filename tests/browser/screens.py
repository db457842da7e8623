"""Driving the app in Chromium, as a person would."""

import time
from contextlib import suppress

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from five_towers import Action, View
from five_towers.cpu import Cpu
from scripts.programs import installed
from tests.servers import Client

HOST = "towers.test"
"""A name mapped to loopback. Unlike localhost it is no secure context, just like a home network."""
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TINY = PHONE | {"viewport": {"width": 320, "height": 568}}
TALL = PHONE | {"viewport": {"width": 390, "height": 844}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
MIDGAME = "1SFW/2WSF/1F/2S/- FFWWSSMAL/FWSS 1 9 0"
"""Seat 1 holds every kind of stone."""
NEARLY_WON = "1SFWFS/2WS/-/2S/- FW/FWS 1 9 0"
EMPTY_BAG = "1F/2W/-/-/- FFFWWWSSSSMMAAL/FFFWWWSSSM 1 9 1"
"""Seat 1 holds 15 stones, and seat 2 has just skipped."""

CENTER = """element => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
POINT_OF_CONTROL = f"""key => {{
    const control = document.querySelector(`[data-key^="${{key}}"]:not(:disabled)`);
    return control && ({CENTER})(control);
}}"""
POINT_OF_SPACE = """space => {
    const [x, y] = fiveTowersModules["js/board/geometry.js"].pointOf(space);
    const point = new DOMPoint(x, y).matrixTransform(document.querySelector("#board svg").getScreenCTM());
    return [point.x, point.y];
}"""
IS_ASKING = """step => {
    const {step: shown, ready} = document.querySelector("#stage").dataset;
    return Number(shown) === step && ready === "true" && !!document.querySelector('[data-key="confirm"]');
}"""
VIOLATIONS = """async options => {
    const {violations} = await axe.run({...options, resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html}`));
}"""

PAUSE = 0.82
"""Seconds after which a second press at one place is taken to be meant."""

expect.set_options(timeout=15_000)


def launch_options():
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {"executable_path": installed("chromium"), "args": [rules, "--no-proxy-server", "--disable-gpu"]}


def launch(playwright):
    return playwright.chromium.launch(**launch_options())


class Screen:
    """One person's browser."""

    def __init__(self, browser, server, size=DESKTOP, player=None, **options):
        self.server, self.touch = server, size.get("has_touch", False)
        self.url = f"http://{HOST}:{server.port}"
        self.context = browser.new_context(**{"reduced_motion": "reduce", **size, **options})
        self.context.set_default_timeout(15_000)
        if player:
            self.context.add_cookies([{"name": server.cookie, "value": player.token, "url": self.url}])
        self.page = self.context.new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", lambda m: "Content Security" in m.text and self.faults.append(m.text))
        self._last_press, self._sockets = (0, 0, 0), []
        self.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda _: self._sockets.append(socket))
        )

    @property
    def client(self):
        """A program with this browser's identity."""
        tokens = (c["value"] for c in self.context.cookies() if not c["name"].endswith("_known"))
        return Client(self.server, next(tokens, None))

    @property
    def game(self):
        return self.page.locator("#stage").get_attribute("data-id")

    def close(self):
        """Chromium can lose a command that meets a page in mid-navigation, and closing has no time limit.

        So each page first goes where it can start no navigation, by a command that has one.
        """
        for page in self.context.pages:
            for _ in range(5):
                with suppress(Error):
                    page.goto("about:blank", timeout=2000)
                    break
        self.context.close()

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

    def has_socket(self):
        self.page.wait_for_timeout(10)  # Playwright hears of sockets only while it is called.
        of_games = [socket for socket in self._sockets if "/games/" in socket.url]
        return bool(of_games) and not of_games[-1].is_closed()

    def stones(self, where):
        """The letter of each stone that is drawn there, or "back"."""
        found = self.page.locator(f'{where} use[href^="#stone-"]')
        return found.evaluate_all("all => all.map(one => one.href.baseVal.slice(7))")

    def control(self, key):
        return self.page.locator(f'[data-key^="{key}"]').first

    def point(self, key):
        """Where a finger would go: for a space, the space itself."""
        if key.startswith("space:"):
            return self.page.evaluate(POINT_OF_SPACE, key[6:])
        return self.page.wait_for_function(POINT_OF_CONTROL, arg=key, polling=20).json_value()

    def module(self, path):
        """The address of one of the app's scripts."""
        return self.page.locator("[type=module]").first.get_attribute("src").split("/js/")[0] + f"/js/{path}"

    def press(self, *keys):
        for key in keys:
            self.tap(*self.point(key))

    def tap(self, x, y, how=None):
        last_x, last_y, when = self._last_press
        if abs(x - last_x) < 30 and abs(y - last_y) < 30:
            self.pause(when)
        (how or (self.page.touchscreen.tap if self.touch else self.page.mouse.click))(x, y)
        self._last_press = (x, y, time.monotonic())

    def drag(self, key, to):
        """From a control to a space or a point, with the finger or the mouse."""
        (x0, y0), (x1, y1) = self.point(key), self.point(to) if isinstance(to, str) else to
        path = [{"x": x0 + (x1 - x0) * step / 4, "y": y0 + (y1 - y0) * step / 4} for step in range(5)]
        if self.touch:
            session = self.context.new_cdp_session(self.page)
            touches = [("Start", path[:1]), *(("Move", [point]) for point in path[1:]), ("End", [])]
            for kind, points in touches:
                session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        else:
            self.page.mouse.move(x0, y0)
            self.page.mouse.down()
            self.page.mouse.move(x1, y1, steps=4)
            self.page.mouse.up()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def history(self):
        return self.client.view(self.game)["history"]

    def pause(self, since):
        self.page.wait_for_timeout(max(0, 1000 * (PAUSE - time.monotonic() + since)))

    def double_tap(self, x, y, between=lambda: None):
        """The page is told that the taps were 0.2 seconds apart, however slow this machine is."""
        self.pause(self._last_press[2])
        session, start = self.context.new_cdp_session(self.page), time.time()
        for delay in (0, 0.2):
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                event = {
                    "type": kind,
                    "touchPoints": points,
                    "timestamp": start + delay + 0.02 * (not points),
                }
                session.send("Input.dispatchTouchEvent", event)
            if not delay:
                between()
        self.page.wait_for_timeout(250)
        self._last_press = (x, y, time.monotonic())

    @staticmethod
    def keys_for(move):
        """The controls that make an action, or a tuple of swaps, up to any question that follows."""
        if isinstance(move, tuple):
            swaps = [Action(action) for action in move if action != "stop"]
            return [*(key for s in swaps for key in (f"hand:{s.stone}", f"space:{s.spaces[0]}")), "confirm"]
        action = Action(move)
        spaces = [f"space:{space}" for space in action.spaces]
        return {
            "place": [f"hand:{action.stone}", *spaces],
            "skip": ["pass"],
            "stop": ["pass"],
            "destroy": [*spaces, "confirm"],
            "swap": [f"hand:{action.stone}", *spaces, "confirm"],
        }.get(action.kind, [action])

    def play(self, *moves):
        for move in moves:
            step = int(self.page.locator("#stage").get_attribute("data-step"))
            self.press(*self.keys_for(move))
            if self.page.evaluate(IS_ASKING, step):
                self.press("confirm")
            self.settle(step + 1)

    def drag_move(self, move, step):
        """Make a move with as few presses as it allows, and leave its animation alone."""
        keys = self.keys_for(move)
        while keys[:1] and keys[0].startswith("hand:"):
            self.drag(keys.pop(0), keys.pop(0))
        self.press(*keys)
        if self.page.evaluate(IS_ASKING, step):
            self.press("confirm")

    def says(self, text, where="#prompt"):
        expect(self.page.locator(where)).to_contain_text(text)

    def click(self, name, role="button"):
        target = self.page.get_by_role(role, name=name).filter(visible=True).last
        if self.touch:
            target.tap(trial=True)
        self.tap(*target.evaluate(CENTER), how=None if self.touch else lambda *_: target.click())

    def menu(self, *names):
        for name in ("Menu", *names):
            self.click(name)

    def switch(self, name):
        self.menu("Settings")
        self.page.locator("#settings").get_by_label(name).click()
        for _ in range(2):
            self.page.keyboard.press("Escape")

    def leaves(self, game):
        """Wait to arrive at another game."""
        self.page.wait_for_url(lambda url: "/game/" in url and f"/game/{game}" not in url)
        self.settle()

    def audit(self):
        """axe-core finds nothing in either theme, and the page does not scroll sideways."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        # The themes share their markup, so the second needs only the rules about colour.
        for theme, options in (
            ("light", {}),
            ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}),
        ):
            self.page.emulate_media(color_scheme=theme)
            expect(self.page.locator("html")).to_have_attribute("data-theme", theme)
            violations = self.page.evaluate(VIOLATIONS, options)
            assert not violations, (theme, violations)
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]


class Typist(Screen):
    """Someone who has only a keyboard."""

    def press(self, *keys):
        for key in keys:
            self.page.locator(f'[data-key^="{key}"]:not(:disabled)').first.wait_for()
            self._reach(f'[data-key^="{key}"]')

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name).filter(visible=True).last.wait_for()
        self._reach(f':is(a, button):has-text("{name}")')

    def _reach(self, selector):
        for _ in range(60):
            if self.page.locator(f"{selector}:focus").count():
                self.page.keyboard.press("Shift")  # Another key in between shows that this Enter is meant.
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")


def move_for(view, level, seed):
    """What a level would do. An Alchemist's swaps come as one tuple, since the page sends them together."""
    cpu, swaps, limits = Cpu(level, seed), [], view["previews"]["swaps"]
    while (action := cpu.choose(View.from_json(view))).kind == "swap":
        swaps.append(action)
        spaces = {swap.spaces[0] for swap in swaps}
        if len(swaps) == limits["most"] or spaces >= set(limits["wins"] or ["none"]):
            break
        view = view | {
            "history": [*view["history"], action],
            "hand": view["hand"].replace(action.stone, "", 1),
        }
    return tuple(swaps) or action


def play_out(screens, seed=0):
    """Play through the page, on whichever screen is to act, to the end. Returns the last view."""
    game = screens[0].game
    holders = {seat: screen for screen in screens for seat in screen.client.view(game)["yours"]}
    while not (view := screens[0].client.view(game))["outcome"]:
        if not (screen := holders.get(view["to_act"])):
            time.sleep(0.03)
            continue
        view = screen.client.view(game, view["to_act"])
        screen.settle(view["step"])
        if len(view["yours"]) > 1 and view["phase"] == "turn":
            screen.press("reveal")
            screen.says("our turn")
        # An uneven match keeps the game short.
        screen.play(move_for(view, "casual" if view["seat"] == 1 else "novice", seed))
    for screen in screens:
        screen.settle(view["step"])
    return view
