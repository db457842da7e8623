"""Time controls. All times are milliseconds of play time."""

import re
from functools import lru_cache
from typing import NamedTuple

from five_towers.match.refusals import Refused
from five_towers.rules.errors import quoted

SECOND = 1000
MINUTE = 60 * SECOND
DAY = 24 * 60 * MINUTE
LEAST_GRACE = 30 * SECOND


class Control(NamedTuple):
    text: str
    start: int
    increment: int = 0
    per_turn: bool = False

    @property
    def grace(self) -> int:
        """How long a player has for their first action."""
        return self.start if self.per_turn else max(LEAST_GRACE, self.start // 5)

    def after_turn(self, left: int) -> int:
        return self.start if self.per_turn else left + self.increment


class Clocks(NamedTuple):
    control: Control | None
    left: tuple[int, ...]
    """Each seat's time, as it stood at `since`."""
    since: int = 0
    """When play last moved on, or the last player joined."""

    def running(self, seat: int, now: int) -> int:
        """What is left for this seat if its clock has run ever since."""
        return max(0, self.left[seat - 1] - max(0, now - self.since))

    def pressed(self, seat: int | None, now: int, ran: bool, turn_passed: bool) -> "Clocks":
        """After a step by this seat, whose clock may not have run. None is the CPU, or nobody."""
        control, left, _ = self
        if control and seat:
            own = self.running(seat, now) if ran else left[seat - 1]
            left = (*left[: seat - 1], control.after_turn(own) if turn_passed else own, *left[seat:])
        return Clocks(control, left, now)


@lru_cache(maxsize=256)
def read_control(text: str) -> Control:
    """Read "5+3" (minutes, and seconds added each turn) or "2d" (days per turn). Raises Refused."""
    plain = "".join(text.lower().split())
    if (found := re.fullmatch(r"([0-9]{1,2})d", plain)) and 1 <= int(found[1]) <= 14:
        return Control(f"{int(found[1])}d", int(found[1]) * DAY, per_turn=True)
    if found := re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{1,3})?)\+([0-9]{1,3})", plain):
        minutes, seconds = float(found[1]), int(found[2])
        if 0 < minutes <= 180 and seconds <= 180:
            return Control(f"{minutes:g}+{seconds}", round(minutes * MINUTE), seconds * SECOND)
    raise Refused("bad_clock", clock=quoted(text))
