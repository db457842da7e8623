"""All of a player's data, as one zip file."""

import asyncio
from collections.abc import AsyncIterator
from tempfile import TemporaryFile
from zipfile import ZIP_DEFLATED, ZipFile

import orjson

from five_towers.server.feed.open_games import OpenGames
from five_towers.server.history.service import History
from five_towers.server.store import player_data
from five_towers.server.store.database import Database

CHUNK = 64 * 1024


class DataExports:
    def __init__(self, database: Database, history: History, open_games: OpenGames) -> None:
        self._database, self._history, self._open_games = database, history, open_games

    async def zip_of(self, player_id: str) -> AsyncIterator[bytes]:
        """A game in play has no record yet, since that would show every hand. Its public facts are listed."""
        data = await self._database.read(player_data.export, player_id) | {
            "open_games": await self._open_games.cards(player_id)
        }
        with TemporaryFile() as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                await asyncio.to_thread(
                    archive.writestr, "data.json", orjson.dumps(data, option=orjson.OPT_INDENT_2)
                )
                with archive.open("games.ftg", "w") as games:
                    async for text in self._history.export(player_id):
                        games.write(text.encode())
            file.seek(0)
            while chunk := file.read(CHUNK):
                yield chunk
