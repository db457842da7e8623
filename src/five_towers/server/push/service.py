"""Telling players, by web push, of games that they are not looking at.

The handler of events stores what each subscribed device may be owed. When one is due, some node takes it for
a while, decides from the game as it then stands, and deletes it once it is sent. A node that is killed in
between leaves it to be taken again, so it may arrive twice; the second then replaces the first on the device.
"""

import asyncio
import hashlib
import itertools
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

import orjson
from sqlalchemy import Connection

from five_towers.match.clocks import SECOND
from five_towers.match.events import GameEvent
from five_towers.match.refusals import Refused
from five_towers.server.addresses import is_private
from five_towers.server.feed.open_games import OpenGames
from five_towers.server.live.games import LiveGames
from five_towers.server.live.presence import Presence
from five_towers.server.push import queries, subscription_queries
from five_towers.server.push.known_services import service_of
from five_towers.server.push.model import Subscription
from five_towers.server.push.notices import Notice, kinds_after, notice_of
from five_towers.server.push.queries import Push
from five_towers.server.push.subscription_queries import Keys
from five_towers.server.push.web_push import AT_ONCE, Letter, Receipt, WebPush
from five_towers.server.push.words import notification
from five_towers.server.settings import Settings, read_push_services
from five_towers.server.store import tokens
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable
from five_towers.server.store.uptime import PlayTime
from five_towers.words.languages import Languages

log = logging.getLogger(__name__)

DELAYS = {"started": 3 * SECOND, "time_low": 3 * SECOND}
"""Whoever has just joined needs a moment to open the game. In quick play, the next turn comes sooner."""
LEASE = 45 * SECOND
"""Longer than starting the worker and waiting out a silent service."""
RETRIES = tuple(seconds * SECOND for seconds in (5, 30, 120, 600, 3600, 4 * 3600))
LOOK_SECONDS = 1
NO_CONTACT = "https://example.com"
"""A name that is reserved to mean nobody. Apple refuses one that is private, such as localhost."""
COMPLAINT_SECONDS = 600
WAITS_FOR_YOU = ("your_turn", "offer", "result", "challenge")


class Notifications:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        time: PlayTime,
        games: LiveGames,
        open_games: OpenGames,
        presence: Presence,
        languages: Languages,
        keys: Keys,
    ) -> None:
        self._database, self._time, self._games, self._open = database, time, games, open_games
        self._presence, self._languages, self._web_push = presence, languages, WebPush(keys.private)
        self._services, self._contact = read_push_services(settings.push_services), settings.push_contact
        self.public_key = keys.public if self._services else None
        """None if the host has turned push off."""
        self._dead_line = round((2 * settings.ping_seconds + 5) * SECOND)
        """By then, a socket that had gone silent has been closed."""
        self._added = asyncio.Event()
        self._numbers = itertools.count()
        self._sending: dict[int, tuple[Push, Subscription]] = {}
        self._complained: dict[str | None, float] = {}

    async def subscribe(self, subscription: Subscription) -> None:
        """Raises Refused."""
        if not self._services:
            raise Refused("push_is_off")
        if not service_of(subscription.endpoint, self._services):
            raise Refused("unknown_push_service")
        if subscription != await self._subscription(subscription.token_hash):  # Every page says it again.
            await self._database.write(subscription_queries.keep, subscription)

    async def unsubscribe(self, token_hash: str) -> None:
        await self._database.write(tokens.forget_devices, [token_hash])

    def close(self) -> None:
        self._web_push.close()

    async def test(self, token_hash: str) -> None:
        """Raises Refused."""
        if not self._services or not await self._subscription(token_hash):
            raise Refused("not_subscribed")
        await self._database.write(queries.add, [Push(token_hash, "", "test", 0, 0, self._time.now())])
        self._added.set()

    def handle(self, connection: Connection, events: Sequence[GameEvent]) -> Callable[[], None]:
        """The handler of events. It costs one query if none of these games' players has subscribed."""
        telling: defaultdict[str, list[GameEvent]] = defaultdict(list)
        for event in events:
            if self._services and kinds_after(event.kind, own_seat=True):
                telling[event.game_id].append(event)
        devices = subscription_queries.seated(connection, list(telling)) if telling else []
        owed = [
            Push(token_hash, game_id, kind, event.version, 0, self._time.now() + DELAYS.get(kind, 0))
            for game_id, seat, token_hash in devices
            for event in telling[game_id]
            for kind in kinds_after(event.kind, event.seat == seat)
        ]
        queries.add(connection, owed)
        return self._added.set if owed else lambda: None

    async def run(self) -> None:
        while self._services:
            busy = False
            try:
                self._added.clear()
                busy = await self._round()
            except Exception as error:
                self._sending.clear()  # Each is taken again when its lease ends.
                if not isinstance(error, Unavailable):
                    log.exception("Notifications could not be sent")
            if not busy:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._added.wait(), LOOK_SECONDS)

    async def _round(self) -> bool:
        """Returns whether there is more to do at once."""
        room, now = AT_ONCE - len(self._sending), self._time.now()
        taken, letters = [], {}
        if room and await self._database.read(queries.any_due, now):
            taken = await self._database.write(queries.take, now, room, now + LEASE)
            letters = await self._prepare(taken)
        if self._sending:
            await self._settle(await self._web_push.exchange(letters))
        return bool(self._sending) or len(taken) == room

    async def _prepare(self, taken: list[Push]) -> dict[int, Letter]:
        """The letters to send now. The other pushes are put off or dropped."""
        devices = await self._database.read(subscription_queries.find, [push.token_hash for push in taken])
        letters, counts, unsent = {}, dict[str, int](), dict[Push, Push | None]()
        for push in taken:
            device = devices.get(push.token_hash)
            if not device or not (notice := await self._notice(push, device)):
                unsent[push] = None
            elif notice.wait:
                unsent[push] = push._replace(due_at=self._time.now() + notice.wait)
            elif self._presence.is_looking(push.game_id, device.player_id):
                unsent[push] = self._held_back(push, notice)
            else:
                if device.player_id not in counts:
                    cards = await self._open.cards(device.player_id)
                    counts[device.player_id] = sum(card["waits"] in WAITS_FOR_YOU for card in cards)
                number = next(self._numbers)
                letters[number] = self._letter(push.game_id, device, notice, counts[device.player_id])
                self._sending[number] = push, device
        if unsent:
            await self._database.write(queries.settle, unsent)
        return letters

    async def _notice(self, push: Push, device: Subscription) -> Notice | None:
        if not service_of(device.endpoint, self._services):  # The host may have changed the list.
            return None
        if push.kind == "test":
            return Notice("test", lasts=60 * SECOND, urgent=True)
        for match in await self._games.get_many([push.game_id]):
            return notice_of(match, push.kind, device.player_id, self._open.time_to_act(match))
        return None

    def _held_back(self, push: Push, notice: Notice) -> Push | None:
        """What becomes of a push whose player is looking at the game."""
        if push.kind == "time_low":  # They may yet look away without playing.
            return push._replace(due_at=self._time.now() + max(notice.lasts // 4, 5 * SECOND))
        if push.failures or notice.urgent:
            return None
        # A phone that has lost its signal seems to be looking for a while, so it gets a second chance.
        return push._replace(failures=1, due_at=self._time.now() + self._dead_line)

    def _letter(self, game_id: str, device: Subscription, notice: Notice, waiting: int) -> Letter:
        title, body = notification(self._languages, notice, device.language)
        site = f"https://{device.site}"
        message = {"kind": notice.kind, "game": game_id or None, "title": title, "body": body}
        return Letter(
            device.endpoint,
            device.p256dh,
            device.auth,
            text=orjson.dumps(message | {"language": device.language, "waiting": waiting}),
            seconds=max(1, notice.lasts // SECOND),
            # The service can read a topic, and a game's id would let it watch.
            topic=hashlib.sha256(f"{device.auth} {game_id}".encode()).hexdigest()[:32],
            contact=self._contact or (NO_CONTACT if is_private(site) else site),
        )

    async def _settle(self, receipts: dict[int, Receipt]) -> None:
        fates: dict[Push, Push | None] = {}
        for number in receipts.keys() & self._sending.keys():
            (push, device), receipt = self._sending.pop(number), receipts[number]
            fates[push] = None
            if receipt.fate == "expired":
                await self._database.write(subscription_queries.expire, device)
            elif receipt.fate != "sent":
                self._complain(service_of(device.endpoint, self._services), receipt.cause)
            if receipt.fate == "again" and push.failures < len(RETRIES):
                wait = max(RETRIES[push.failures], receipt.wait_seconds * SECOND)
                fates[push] = push._replace(failures=push.failures + 1, due_at=self._time.now() + wait)
        if fates:
            await self._database.write(queries.settle, fates)

    def _complain(self, service: str | None, cause: str) -> None:
        now = time.monotonic()
        self._complained = {key: at for key, at in self._complained.items() if now - at < COMPLAINT_SECONDS}
        if service not in self._complained:
            self._complained[service] = now
            log.warning("The push service %s did not take a notification: %s.", service, cause)

    async def _subscription(self, token_hash: str) -> Subscription | None:
        return (await self._database.read(subscription_queries.find, [token_hash])).get(token_hash)
