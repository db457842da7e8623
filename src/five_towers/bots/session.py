"""One run of `five-towers bot`, from finding the server to the signal that stops it."""

import asyncio
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from typing import NamedTuple

from five_towers.arena.runner import Forfeit
from five_towers.bots import signing_in
from five_towers.bots.client import Client, Tell, new_session
from five_towers.bots.errors import CannotPlay, Refusal
from five_towers.bots.feed import Feed
from five_towers.bots.room import Room
from five_towers.bots.tournaments import Entry

THREADS = 1024
"""One waits for each bot that is thinking. They start as needed, and none may ever queue behind a stall."""
_UNINVITED = ("needs_invitation", "invitation_replaced")


class Options(NamedTuple):
    entrant: str
    roots: list[str]
    token: str | None
    invitation: str | None
    name: str | None
    tournament: str | None
    games: int
    move_seconds: float


class Session:
    def __init__(self, options: Options, tell: Tell, warn: Tell) -> None:
        self._options, self._tell, self._warn = options, tell, warn
        self._signal: int | None = None

    def run(self) -> None:
        """Until Ctrl+C or SIGTERM. Raises CannotPlay."""
        asyncio.run(self._until_stopped())

    async def _until_stopped(self) -> None:
        loop = asyncio.get_running_loop()
        loop.set_default_executor(ThreadPoolExecutor(THREADS))
        work = asyncio.create_task(self._work())

        def stop(number: int, _: object) -> None:
            if not self._signal:  # A second press must not cut the clearing up short.
                self._signal = number
                loop.call_soon_threadsafe(work.cancel)

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)
        await asyncio.wait([work])
        if not work.cancelled() and (error := work.exception()):
            while isinstance(error, ExceptionGroup):
                error = error.exceptions[0]
            if isinstance(error, Refusal):
                way_in = " Give that link as --server." if error.code in _UNINVITED else ""
                raise CannotPlay(f"The server has turned the bot away. {error}{way_in}")
            raise CannotPlay(str(error)) if isinstance(error, Forfeit) else error

    async def _work(self) -> None:
        options = self._options
        with ExitStack() as held:
            room = held.enter_context(closing(Room(options.entrant, options.games, options.move_seconds)))
            await room.load()
            async with new_session() as session:
                # An address that has worked before is no slip of the finger: its server may be starting too.
                patient = not options.token and signing_in.has_played_on(options.roots)
                server = await signing_in.find_server(session, options.roots, patient, self._warn)
                sign_in = signing_in.SignIn(
                    server, options.entrant, options.name, options.invitation, self._tell
                )
                client, name = await (
                    sign_in.with_token(options.token, held)
                    if options.token
                    else sign_in.with_own_account(held)
                )
                await self._play(client, name, room)

    async def _play(self, client: Client, name: str, room: Room) -> None:
        feed = Feed(client, room, self._tell, self._warn)
        entry = Entry(client, self._options.tournament, self._tell) if self._options.tournament else None
        try:
            async with asyncio.TaskGroup() as tasks:
                if entry:
                    await entry.enter()
                    tasks.create_task(entry.follow())
                await feed.run(f"{name} is online. Challenge it at {client.root}/lobby (Ctrl+C stops it)")
        except asyncio.CancelledError:
            if entry and self._signal == signal.SIGINT:  # SIGTERM is how a service is restarted.
                await entry.sit_out()
            waiting = f" Unfinished games, which the next start picks up: {feed.unfinished}."
            self._tell("Stopped." + (waiting if feed.unfinished else ""))
            raise
