"""Many bots in one process. Each talks to the server with the code of `five-towers bot`."""

import asyncio
import random
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from five_towers import Action, View
from five_towers.bots.client import Client, new_session
from five_towers.bots.feed import Feed
from five_towers.bots.room import Room
from five_towers.bots.tournaments import Entry


@dataclass
class Heard:
    """When each of a game's bots heard of its start and of its end, by game."""

    started: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    ended: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    actions: int = 0

    def tell(self, line: str) -> None:
        if game := re.search(r"/game/([\w-]+)(/replay)?$", line):
            (self.ended if game[2] else self.started)[game[1]].append(time.monotonic())


class ClimberRoom(Room):
    """The Climber of docs/research.md. It waits in place of thinking, and so needs no process."""

    def __init__(self, think: float, heard: Heard) -> None:
        super().__init__("climber", limit=1, move_seconds=20)
        self._think, self._heard = think, heard

    async def begin(self) -> Any:
        return None

    async def choose(self, process: Any, view: View, seconds: float) -> Action:
        await asyncio.sleep(random.uniform(0, 2 * self._think))
        self._heard.actions += 1
        actions = view.legal_actions()
        return max((each for each in actions if each.kind == "place"), key=_worth, default=actions[-1])


def _worth(action: Action) -> tuple[int, bool, bool]:
    space = action.spaces[0]
    return 5 if space == "center" else int(space[1]), action.stone == "F", action.stone in ("W", "S")


def play(root: str, tournament_id: str, tokens: list[str], think: float) -> Heard:
    """Until the tournament is over."""
    heard = Heard()

    async def one(client: Client) -> None:
        feed = asyncio.create_task(Feed(client, ClimberRoom(think, heard), heard.tell, print).run(""))
        entry = Entry(client, tournament_id, heard.tell)
        await entry.enter()
        await entry.follow()
        feed.cancel()

    async def everyone() -> None:
        async with new_session() as session:
            await asyncio.gather(*(one(Client(session, root, token)) for token in tokens))

    asyncio.run(everyone())
    return heard
