"""A bot's entry in a tournament. Its games come through the feed, like any others."""

import asyncio
from contextlib import aclosing, suppress

from five_towers.bots.client import Client, Tell
from five_towers.bots.errors import CannotPlay, Refusal, Unreachable
from five_towers.rules.json_values import Json

FAREWELL_SECONDS = 2


class Entry:
    def __init__(self, client: Client, tournament_id: str, tell: Tell) -> None:
        self._client, self._path, self._tell = client, f"/tournaments/{tournament_id}", tell
        self._entered = False

    async def enter(self) -> None:
        """A bot that restarts after its tournament has ended goes on without it. Raises CannotPlay."""
        try:
            tournament = await self._client.request("GET", self._path)
            if not (tournament["status"] == "over" and tournament["you"]["entrant"]):
                await self._client.request("POST", f"{self._path}/join")
                self._entered = True
        except Refusal as refusal:
            raise CannotPlay(f"Cannot enter the tournament. {refusal}") from None
        if self._entered:
            self._tell(f"Entered {tournament['name']}.")

    async def follow(self) -> None:
        """To its end. After a game that the bot missed, it says that it is back."""
        try:
            async with aclosing(self._client.follow(f"{self._path}/live")) as messages:
                async for message in messages:
                    if message["type"] != "tournament":
                        continue
                    if message["status"] == "over":
                        self._tell(_standing(message))
                        break
                    if message["you"]["state"] == "removed":
                        self._tell(f"The organiser has removed the bot from {message['name']}.")
                        break
                    if message["you"]["state"] == "absent":
                        with suppress(Refusal):
                            await self._client.request("POST", f"{self._path}/join")
        except Refusal as refusal:
            self._tell(f"Left the tournament. {refusal}")
        self._entered = False

    async def sit_out(self) -> None:
        """So that nobody is paired with a bot that has been stopped. Entering again brings it back."""
        if self._entered:
            with suppress(Refusal, Unreachable, TimeoutError):
                await asyncio.wait_for(self._client.once("POST", f"{self._path}/sit-out"), FAREWELL_SECONDS)


def _standing(tournament: Json) -> str:
    rows = tournament["standings"]
    for row in rows:
        if row["entrant"] == tournament["you"]["entrant"] and row["place"]:
            place = f"Place {row['place']} of {len(rows)}. Points: {row['points']:g}."
            return f"{tournament['name']} is over. {place}"
    return f"{tournament['name']} is over."
