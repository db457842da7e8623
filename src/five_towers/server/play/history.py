"""A player's games as a whole: taking them out, bringing others in, and being forgotten."""

import asyncio
import json
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from five_towers import records
from five_towers.server.play import commands, finished, starting
from five_towers.server.play.errors import Refused
from five_towers.server.play.hall import Hall
from five_towers.server.play.match import Happened, Match
from five_towers.server.play.services import Services
from five_towers.server.store import accounts, lists, logs
from five_towers.server.store.accounts import Player
from five_towers.server.store.logs import Holder, Stored

MAX_IMPORTED = 2000
MAX_TAG_TEXT = 16_000
NOTES_KEPT = 20
_BATCH = 50
_READER = ThreadPoolExecutor(1, "imports")
"""One import at a time, since each holds all its games in memory."""


async def export(services: Services, player_id: str) -> AsyncIterator[str]:
    """Every finished game, newest first, as one .ftg text. It holds only a few games at a time."""
    database, before, gap = services.database, None, ""
    while places := await database.read(lists.history, player_id, before, _BATCH):
        before = places[-1]
        for place in places:
            stored = await database.read(logs.load, place.game_id)
            if stored and (text := await asyncio.to_thread(_text_of, stored)):
                yield gap + text
                gap = "\n"


def _text_of(stored: Stored) -> str:
    match = Match.load(stored)
    return str(finished.record_of(match)) if match.outcome else ""


async def bring_in(services: Services, player: Player, data: bytes) -> tuple[list[str], list[str]]:
    """Import every game in a file, or none. Returns their ids, and notes on text that was passed over."""
    hall, notes = services.hall, list[str]()

    def read() -> list[Match]:
        drafts: list[Match] = []
        for record in records.read(data, note=notes.append):
            if len(drafts) == MAX_IMPORTED:
                raise Refused(413, f"This file has more than {MAX_IMPORTED} games. Import it in parts.")
            drafts.append(_imported(record, player, hall.time.now()))
        return drafts

    drafts = await asyncio.get_running_loop().run_in_executor(_READER, read)
    if unfinished := sum(not draft.outcome for draft in drafts):
        await starting.check_room_for_more(hall, player, unfinished)
    await hall.add_all(drafts)
    return [draft.setup.id for draft in drafts], notes[:NOTES_KEPT]


def _imported(record: records.Record, player: Player, now: int) -> Match:
    """The importer holds every seat, so an unfinished game can be played on, on one device."""
    start, tags = record.game.states[0], json.dumps(record.tags)
    if len(tags) > MAX_TAG_TEXT:
        raise Refused(413, f"The game at line {record.line} has more than {MAX_TAG_TEXT} characters of tags.")
    holders = [Holder(player.id)] * start.rules.players
    draft = starting.blank(
        now,
        holders,
        start.rules,
        origin="imported",
        position=start.position(),
        tags=tags,
        given=record.game.history,
    )
    for seat in start.rules.seats:
        draft.record(Happened.JOIN, seat)
    if record.ending:  # Without the draws that may have been due, so that the game stays as it was.
        draft.record(Happened.PLAY)
        draft.record(Happened.END, record.ending.winner, record.ending.reason.value)
    else:
        draft.play(None)
    return draft


async def forget(hall: Hall, player_id: str) -> None:
    for game_id in await hall.database.read(lists.unfinished, player_id):
        with suppress(Refused):
            await hall.change(game_id, lambda match: commands.walk_out(match, player_id))
    await hall.database.write(accounts.erase, player_id)
    hall.dismiss(player_id)
    await hall.reload_games_of(player_id)
