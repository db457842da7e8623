"""The parts of a running server, started and stopped together."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from five_towers.server.play.caretaker import Caretaker
from five_towers.server.play.cluster import Cluster
from five_towers.server.play.cpu_turns import CpuTurns
from five_towers.server.play.hall import Hall
from five_towers.server.play.lobby import Lobby
from five_towers.server.play.presence import Presence
from five_towers.server.play.reviews import Reviews
from five_towers.server.play.thinkers import Thinkers
from five_towers.server.settings import Settings
from five_towers.server.store.database import Database
from five_towers.server.store.uptime import SILENCE


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    hall: Hall
    presence: Presence
    lobby: Lobby
    thinkers: Thinkers
    reviews: Reviews
    caretaker: Caretaker


@asynccontextmanager
async def running(settings: Settings, database: Database) -> AsyncIterator[Services]:
    hall = Hall(database, settings)
    # A file has had no other server, so all the time since its last beat was downtime.
    hall.time.heard(await database.write(hall.time.beat, SILENCE if database.bus else 0))
    thinkers = Thinkers(settings.cpu_processes or max(1, ((os.cpu_count() or 1) - 1) // settings.workers))
    presence, cpu = Presence(hall), CpuTurns(hall, thinkers)
    hall.listeners.append(cpu.notice)
    caretaker = Caretaker(hall, presence, cpu)
    reviews = Reviews(database, thinkers)
    tasks = [asyncio.create_task(caretaker.run())]
    if database.bus:
        tasks.append(asyncio.create_task(Cluster(database.bus, hall, presence).run()))
    try:
        yield Services(
            settings, database, hall, presence, Lobby(hall, presence), thinkers, reviews, caretaker
        )
    finally:
        for task in tasks:
            task.cancel()
        cpu.close()
        reviews.close()
        thinkers.close()
