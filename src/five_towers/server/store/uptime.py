"""Play time: wall time, less all the time in which no server could take a move.

Servers leave a heartbeat in the database. A silence between two beats is downtime, whether it came
from a crash, a sleeping laptop, a full disk or the database itself, and so it is charged to nobody.

The one server of a SQLite file may rest instead: it keeps time in memory, and answers for that silence at
its next beat. If it dies meanwhile, its rest counts as downtime.
"""

import time
from datetime import UTC, datetime

from sqlalchemy import Connection, select, update

from five_towers.server.store.tables import uptime

SILENCE = 2000
"""Milliseconds without a beat that count as downtime. A server beats several times as often."""


def wall_time() -> int:
    return time.time_ns() // 1_000_000


def instant(wall: int | None) -> str | None:
    """In ISO 8601, to the second."""
    return datetime.fromtimestamp(wall // 1000, UTC).isoformat() if wall else None


class PlayTime:
    def __init__(self) -> None:
        self._latest = (0, 0)
        self._resting_from: int | None = None
        """The stored beat since which this server has kept time in memory."""

    @property
    def downtime(self) -> int:
        return self._latest[1]

    def now(self) -> int:
        seen_at, downtime = self._latest
        return min(wall_time(), seen_at + SILENCE) - downtime

    def beat(self, connection: Connection, silence: int = SILENCE) -> tuple[int, int]:
        """Leave a heartbeat. Once it is stored, give the result to `heard`."""
        seen_at, downtime = connection.execute(
            select(uptime.c.seen_at, uptime.c.downtime).with_for_update()
        ).one()
        now = wall_time()
        if seen_at == self._resting_from:
            seen_at = self._latest[0]
        if seen_at and not -SILENCE < now - seen_at <= silence:  # The system clock may be set back, too.
            downtime += now - seen_at
        connection.execute(update(uptime).values(seen_at=now, downtime=downtime))
        return now, downtime

    def rest(self, connection: Connection) -> tuple[int, int] | None:
        """Like `beat`, but it only reads. None if time has been broken, and a beat is needed."""
        self._resting_from, downtime = connection.execute(select(uptime.c.seen_at, uptime.c.downtime)).one()
        now = wall_time()
        unbroken = -SILENCE < now - self._latest[0] <= SILENCE and downtime == self.downtime
        return (now, downtime) if unbroken else None

    def heard(self, beat: tuple[int, int]) -> None:
        self._latest = beat
