"""Checking a password, ever more slowly for one who keeps getting it wrong.

No count belongs to an account alone in a way that could refuse its owner. An account that many are
guessing at only gives each address fewer tries, and a device that has been signed in to it has tries of its
own, whoever shares its address.
"""

import asyncio
import ipaddress
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakValueDictionary

from five_towers.match.clocks import SECOND
from five_towers.match.refusals import Refused
from five_towers.server.accounts import queries, throttle_queries
from five_towers.server.accounts.hashing import Hashing
from five_towers.server.accounts.queries import Credentials
from five_towers.server.accounts.throttle_queries import Count
from five_towers.server.http.cookies import is_pass_for
from five_towers.server.player import hashed
from five_towers.server.store.database import Database
from five_towers.server.store.uptime import wall_time
from five_towers.server.usernames import key_of

TRIES = 5
"""At one account from one address, before the waits begin."""
TRIES_UNDER_ATTACK, ATTACK = 1, 20
"""The same, once the account has had so many wrong passwords in all."""
TRIES_OF_ADDRESS = 30
FIRST_WAIT, LONGEST_WAIT = 15 * SECOND, 15 * 60 * SECOND
MEMORY = 6 * 3600 * SECOND
"""A count is forgotten this long after its last failure."""


class Asker(NamedTuple):
    address: str
    passes: Sequence[str] = ()
    """What `pass_for` gave this device."""
    token: str | None = None
    """If it is signed in to the account already."""


class LoginThrottle:
    def __init__(self, database: Database, hashing: Hashing) -> None:
        self._database, self._hashing = database, hashing
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def check(self, username: str, password: str, asker: Asker, or_else: str = "") -> Credentials:
        """`or_else` is a second password that will do. Raises Refused."""
        found = await self._database.read(queries.credentials, username)
        known = asker.token or next(
            (p for p in asker.passes if found and is_pass_for(found.password, p)), None
        )
        who, name = known or _network(asker.address), key_of(username)
        own = hashed(f"{who} {name}")
        shared = [] if known else [hashed(f"{who} "), hashed(f" {name}")]
        async with self._turns.setdefault(who, asyncio.Lock()):  # Or a burst would outrun its count.
            now = wall_time()
            counts = await self._database.read(throttle_queries.counts, [own, *shared], now - MEMORY)
            if (wait := _open_at(*counts) - now) > 0:
                raise Refused("too_many_guesses", seconds=-(-wait // SECOND))
            if not (found and await self._matches(found.password, password, or_else)):
                await self._database.write(throttle_queries.add, [own, *shared], wall_time(), now - MEMORY)
                raise Refused("wrong_password")
            if counts[0].failures:
                await self._database.write(throttle_queries.forgive, own, shared)
            return found

    async def _matches(self, stored: str, password: str, or_else: str) -> bool:
        matches = self._hashing.matches
        return await matches(stored, password) or (bool(or_else) and await matches(stored, or_else))


def _open_at(own: Count, address: Count | None = None, account: Count | None = None) -> int:
    tries = TRIES_UNDER_ATTACK if account and account.failures >= ATTACK else TRIES
    return max(_after(own, tries), _after(address or Count(), TRIES_OF_ADDRESS))


def _after(count: Count, tries: int) -> int:
    over = count.failures - tries
    return 0 if over < 0 else count.last_at + min(FIRST_WAIT << min(over, 10), LONGEST_WAIT)


def _network(address: str) -> str:
    """One IPv6 customer has a whole /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64)
