"""Playing one game on a server."""

import asyncio
from contextlib import aclosing, suppress

from five_towers.arena.runner import BotProcess, Forfeit
from five_towers.bots import lines
from five_towers.bots.client import Client, Line, Tell
from five_towers.bots.errors import Refusal
from five_towers.bots.room import Room
from five_towers.rules.actions import Action
from five_towers.rules.json_values import Json
from five_towers.rules.view import View

IDLE_SECONDS = 120
"""A game in which nothing is played for this long gives up its place and its process, until it goes on."""
GRACE_MARGIN = 3
"""A bot that stalls at its first action resigns this long before the game would be aborted."""
ANSWER_SECONDS = 3
"""An action that was sent on the socket, and has not been answered by then, is sent again as a request."""


def is_slow(game: Json) -> bool:
    return (game["clock"] or "").endswith("d")


def is_on(game: Json) -> bool:
    """Whether this view or summary has a seat for the bot to play."""
    return game["status"] == "playing" and len(game["yours"]) == 1


def patched(view: Json, patch: Json) -> Json:
    """The next view, as far as a bot reads it (docs/api.md)."""
    scene = patch["log"][-1]["after"] if patch["log"] else {}
    added = {"history": view["history"] + patch["actions"], "trades": view["trades"] + patch["trades"]}
    return view | patch | scene | added


class PlayedGame:
    """One task reads the socket while another answers turns, so a game that ends stops the thinking."""

    def __init__(self, client: Client, room: Room, summary: Json, tell: Tell, warn: Tell) -> None:
        self._client, self._room, self._tell, self._warn = client, room, tell, warn
        self._id: str = summary["id"]
        self._view = summary
        self._changed, self._answered, self._line = asyncio.Event(), asyncio.Event(), Line()
        self._process: BotProcess | None = None
        self._chosen: tuple[int, Action] | None = None
        self._aside = False

    async def play(self) -> None:
        answering = asyncio.create_task(self._answer())
        try:
            messages = self._client.follow(f"/games/{self._id}/live?patches=1", line=self._line)
            async with aclosing(messages):
                async for message in messages:
                    if message["type"] in ("view", "patch"):
                        self._view = message if message["type"] == "view" else patched(self._view, message)
                        if not is_on(self._view):
                            break
                        self._changed.set()
                    if message["type"] in ("view", "patch", "error"):
                        self._answered.set()
            self._tell(lines.result(self._view, self._client.root))
        except Refusal as refusal:
            if refusal.status != 401:  # The feed hears that too, and ends the command.
                self._warn(f"Left the game {lines.title(self._view)}: {refusal}")
        finally:
            answering.cancel()
            try:
                await asyncio.wait([answering])
            finally:
                self._rest()

    async def _answer(self) -> None:
        try:
            while True:
                await self._wait_for_turn()
                await self._take_turn(self._view)
        except Forfeit as forfeit:
            why, trace = f"the bot {forfeit}", forfeit.trace
        except Exception as error:  # Such as a view of a later version, or no memory for a process.
            why, trace = f"{type(error).__name__}: {error}", ""
        self._rest()
        self._warn(f"Resigning {lines.title(self._view)} on turn {self._view['turn']}: {why}")
        for line in trace.splitlines():
            self._warn(line)
        with suppress(Refusal):
            await self._client.request("POST", f"/games/{self._id}/resign")

    async def _wait_for_turn(self) -> None:
        now, step = asyncio.get_running_loop().time, self._view.get("step")
        idle_at: float | None = now() + IDLE_SECONDS
        while True:
            try:
                async with asyncio.timeout_at(idle_at):
                    await self._changed.wait()
            except TimeoutError:
                self._rest()
                idle_at = None
                continue
            self._changed.clear()
            view = self._view
            if view["draw_offers"] and view["seat"] not in view["draw_offers"]:
                with suppress(Refusal):
                    await self._client.request("DELETE", f"/games/{self._id}/draw")
            if self._view["legal"]:
                return
            if self._aside:
                self._rest()
            if view["step"] != step:
                step, idle_at = view["step"], now() + IDLE_SECONDS

    async def _take_turn(self, view: Json) -> None:
        """A step that comes again gets the same action. The server applies it once, if it has not."""
        step = view["step"]
        if not self._chosen or self._chosen[0] != step:
            process = self._process = self._process or await self._wake()
            seconds = self._room.move_seconds
            if (view["grace"] or 0) > 2 * GRACE_MARGIN:
                seconds = min(seconds, view["grace"] - GRACE_MARGIN)
            self._chosen = step, await self._room.choose(process, View.from_json(view), seconds)
        body = {"action": self._chosen[1], "step": step}
        self._answered.clear()
        await self._line.send(body)  # It costs the server a fraction of what a request does.
        with suppress(TimeoutError):
            await asyncio.wait_for(self._answered.wait(), ANSWER_SECONDS)
        if self._view["step"] != step:
            return
        try:
            await self._client.request("POST", f"/games/{self._id}/actions", body)
        except Refusal as refusal:
            if refusal.status == 422:
                raise Forfeit(f"played {self._chosen[1]}, which the server refused: {refusal}") from None

    async def _wake(self) -> BotProcess:
        room = self._room
        running_clock = self._view["clock"] and not is_slow(self._view)
        if self._id in room.active or running_clock or not (room.full or is_slow(self._view)):
            room.active.add(self._id)
        else:
            await room.aside.acquire()
            self._aside = True
        return await room.begin()

    def _rest(self) -> None:
        if self._process:
            self._room.give_back(self._process)
        if self._aside:
            self._room.aside.release()
        self._process, self._aside = None, False
        self._room.free(self._id)
