"""What stands in for a game's socket and the feed's. worker/engine/sockets.js carries the messages."""

import json
from typing import NamedTuple

from five_towers.match.commands import Act
from five_towers.match.refusals import Refused
from five_towers.offline.device import Browser
from five_towers.offline.games import Games
from five_towers.offline.history import History
from five_towers.rules.json_values import Json
from five_towers.solo import problems
from five_towers.solo.history.saved import PLAYER
from five_towers.solo.updates import Update, Viewer
from five_towers.words.language import Language, current, speaking


class _Open(NamedTuple):
    language: Language
    game_id: str | None
    """That it shows, or that a feed leaves out."""
    viewer: Viewer | None
    """None for a feed."""


class Sockets:
    def __init__(self, browser: Browser, games: Games, history: History) -> None:
        self._browser, self._games, self._history = browser, games, history
        self._open: dict[str, _Open] = {}
        games.on_change = self._tell

    def open(self, name: str, path: str, query: dict[str, str]) -> None:
        """Raises Refused."""
        if path == "/api/me/live":
            self._open[name] = _Open(current(), query.get("at"), None)
        else:
            game_id, seat = (
                path.removeprefix("/api/games/").removesuffix("/live"),
                int(query.get("seat", 0)) or None,
            )
            self._games.open(game_id, seat)
            self._open[name] = _Open(current(), game_id, Viewer(PLAYER, seat, patches=False))
        self._show(name)

    def close(self, name: str) -> None:
        self._open.pop(name, None)

    async def hear(self, name: str, message: Json) -> None:
        """Raises Refused."""
        if "actions" in message and (socket := self._open.get(name)):
            await self._games.change(socket.game_id or "", Act(PLAYER, message["actions"], message["step"]))

    def refuse(self, name: str, refusal: Refused) -> None:
        error = {"type": "error", "status": problems.STATUSES[refusal.code]} | problems.problem(refusal)
        self._browser.send(name, json.dumps(error))

    def _tell(self, game_id: str) -> None:
        for name, socket in list(self._open.items()):
            if (socket.game_id == game_id) == bool(socket.viewer):
                self._show(name)

    def _show(self, name: str) -> None:
        language, game_id, viewer = self._open[name]
        with speaking(language):
            try:
                if viewer:
                    match = self._games.get(game_id or "")
                    update = Update(match, self._games.surroundings(match), only_played=False)
                    message = viewer.message(update) | {"build": self._browser.build}
                else:
                    message = {"type": "open", "games": self._history.open_games()}
                self._browser.send(name, json.dumps(message))
            except Refused as refusal:
                self.refuse(name, refusal)
