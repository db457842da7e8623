"""Following a bot's feed: taking up challenges, rematches and games as they come."""

import asyncio
import secrets
import time
from contextlib import aclosing, suppress

from five_towers.bots import lines
from five_towers.bots.client import Client, Tell
from five_towers.bots.errors import Refusal
from five_towers.bots.games import IDLE_SECONDS, PlayedGame, is_on, is_slow
from five_towers.bots.room import Opponent, Room
from five_towers.rules.json_values import Json

QUEUE_SECONDS = IDLE_SECONDS + 60
"""How long a challenge waits for room before it is declined. Idle games have made room by then."""
UNFINISHED_EACH = 10
"""With one opponent. Slow and idle games need no place, but the server limits a player's open games."""


class Feed:
    """The server's list of what is open is the only state that matters, so nothing is kept over a restart."""

    def __init__(self, client: Client, room: Room, tell: Tell, warn: Tell) -> None:
        self._client, self._room, self._tell, self._warn = client, room, tell, warn
        self._cards: dict[str, Json] = {}
        self._games: dict[str, asyncio.Task[None]] = {}
        self._asked_at: dict[str, float] = {}
        """Of each game that is on offer, the earliest first."""
        self._queued: set[str] = set()
        self._answered: set[str] = set()
        self._changed = asyncio.Event()
        self._broken = False
        self._greeted = False
        room.on_free = self._changed.set

    @property
    def unfinished(self) -> int:
        return sum(map(is_on, self._cards.values()))

    async def run(self, greeting: str) -> None:
        """For ever. Raises a group with a Refusal if the server turns the bot away."""
        async with asyncio.TaskGroup() as self._tasks:
            self._tasks.create_task(self._attend())
            async with aclosing(self._client.follow("/me/live?at=all", self._lost)) as messages:
                async for message in messages:
                    if message["type"] == "open":
                        self._open(message["games"], greeting)
                    elif card := message.get("summary"):
                        self._cards[card["id"]] = card
                        if not card["open"]:
                            del self._cards[card["id"]]
                        self._play(card)
                    self._changed.set()

    def _lost(self, cause: str) -> None:
        if not self._broken:
            self._warn(f"No connection: {cause}. Trying again.")
        self._broken = True

    def _open(self, cards: list[Json], greeting: str) -> None:
        first = not self._greeted
        if first or self._broken:
            self._tell(greeting if first else "Connected again.")
        self._cards, self._broken = {card["id"]: card for card in cards}, False
        self._greeted = True
        for card in cards:
            self._play(card, resumed=True)
            if first and card["waits"] == "result" and card["turn"]:
                self._tell(lines.result(card, self._client.root))

    def _play(self, game: Json, resumed: bool = False) -> None:
        if is_on(game) and game["id"] not in self._games:
            self._room.opponents[game["id"]] = _opponents(game)
            # One that is picked up with no clock running may have been left for good.
            if not is_slow(game) and (game["clock"] or not resumed):
                self._room.active.add(game["id"])
            self._tell(lines.started(game, self._client.root, resumed))
            played = PlayedGame(self._client, self._room, game, self._tell, self._warn)
            self._games[game["id"]] = self._tasks.create_task(played.play())

    async def _attend(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(1 if self._queued else None):
                    await self._changed.wait()
            self._changed.clear()
            for game_id, task in list(self._games.items()):
                if task.done() and not (game_id in self._cards and is_on(self._cards[game_id])):
                    del self._games[game_id], self._room.opponents[game_id]
            await self._answer_offers()
            for card in [card for card in self._cards.values() if card["waits"] == "result"]:
                with suppress(Refusal):
                    await self._client.request(
                        "POST", f"/games/{card['id']}/seen", {"version": card["version"]}
                    )
                if self._cards.get(card["id"]) is card:
                    del self._cards[card["id"]]

    async def _answer_offers(self) -> None:
        offers = {offered: card for card in self._cards.values() if (offered := _on_offer(card))}
        self._asked_at = {game_id: at for game_id, at in self._asked_at.items() if game_id in offers}
        self._queued &= offers.keys()
        self._answered &= offers.keys()
        for game_id in sorted(offers, key=lambda game_id: offers[game_id]["created"]):
            self._asked_at.setdefault(game_id, time.monotonic())
        for game_id, since in self._asked_at.items():
            card = offers[game_id]
            opponents = _opponents(card)
            if game_id in self._answered:
                continue
            if list(self._room.opponents.values()).count(opponents) >= UNFINISHED_EACH:
                await self._decline(game_id, card, f"They have {UNFINISHED_EACH} unfinished games with it.")
            elif is_slow(card) or self._room.has_place_for(opponents):
                await self._accept(game_id, card)
            elif time.monotonic() - since > QUEUE_SECONDS:
                why = (
                    f"The bot plays {self._room.limit} at a time (--games), and {self._room.share} with each."
                )
                await self._decline(game_id, card, why)
            elif game_id not in self._queued:
                self._queued.add(game_id)
                self._tell(f"A game {lines.title(card)} waits for room (--games {self._room.limit}).")

    async def _accept(self, game_id: str, card: Json) -> None:
        self._answered.add(game_id)
        try:
            body = {"value": secrets.token_hex(16)}
            self._play(await self._client.request("POST", f"/games/{game_id}/join", body))
        except Refusal as refusal:
            if refusal.code not in ("challenge_lapsed", "invite_lapsed", "no_such_game"):
                await self._decline(game_id, card, str(refusal))

    async def _decline(self, game_id: str, card: Json, why: str) -> None:
        self._answered.add(game_id)
        path = f"/challenges/{game_id}" if game_id == card["id"] else f"/games/{card['id']}/rematch"
        with suppress(Refusal):
            await self._client.request("DELETE", path)
            self._tell(f"Declined a game {lines.title(card)}. {why}")


def _opponents(game: Json) -> frozenset[Opponent]:
    return frozenset(Opponent(player["name"], player["kind"]) for player in lines.others(game))


def _on_offer(card: Json) -> str | None:
    """The id of the game that this card asks the bot to join."""
    if card["waits"] == "challenge":
        return str(card["id"])
    return card["rematch"]["id"] if card["waits"] == "offer" and card["rematch"] else None
