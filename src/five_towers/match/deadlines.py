"""When the server must step into a game by itself."""

from typing import NamedTuple

from five_towers.match.clocks import DAY, MINUTE, SECOND
from five_towers.match.commands import Attendance
from five_towers.match.state import Match

CHALLENGE_LIFE = 60 * MINUTE
"""Of a lobby challenge, a quick match, a rematch offer or a timed challenge by name, unless it is slow."""
BINDING_LIFE = 3 * DAY
"""How long a rated game against the CPU may be left, so that a loss cannot be put off for months."""
CPU_RESCUE = 5 * SECOND
"""A CPU turn that is not stored by now has lost its server, and whichever finds it takes over."""
SOON = 2 * CPU_RESCUE
"""A stored time this near is never kept, as a round of upkeep may already have put it off."""


class Lifetimes(NamedTuple):
    """The host's choices, in milliseconds."""

    invite: int
    deserted: int


class TimeToAct(NamedTuple):
    left: int
    claimable: bool
    """Whether it runs to a claim, which they escape by coming back to the game."""


def deadline(match: Match, lifetimes: Lifetimes) -> int | None:
    """The play time at which the game ends if nobody acts."""
    control, left, since = match.clocks
    if match.status == "over":
        return None
    if not match.to_act:
        invited = (match.setup.invite and not match.policy.listed) or (
            match.setup.is_challenge and not control
        )
        return since + (
            lifetimes.invite if invited or match.policy.slow else min(lifetimes.invite, CHALLENGE_LIFE)
        )
    if match.level(match.to_act):
        return None
    if control and match.in_grace:
        return since + control.grace
    if not control and match.policy.binding:
        return since + min(lifetimes.deserted, BINDING_LIFE)
    return since + (left[match.to_act - 1] if control else lifetimes.deserted)


def grace_left(match: Match, now: int) -> int | None:
    """How long the seat to act has for its first action, if it has yet to make it in a timed game."""
    control, _, since = match.clocks
    return max(0, since + control.grace - now) if control and match.in_grace else None


def claim_left(match: Match, attendance: Attendance, now: int) -> int | None:
    """How long until the game can be claimed from the seat to act. None if, as things stand, it cannot."""
    absent = match.to_act
    if not absent or not match.policy.claims or match.level(absent):
        return None
    if (away_since := attendance.away_since[absent - 1]) is None:
        return None
    left = max(0, max(away_since, match.clocks.since) + attendance.patience - now)
    # A first move has one deadline: in a tournament always its own, and elsewhere whichever is sooner.
    grace = grace_left(match, now)
    return None if grace is not None and (match.policy.paired or grace <= left) else left


def time_to_act(match: Match, lifetimes: Lifetimes, attendance: Attendance, now: int) -> TimeToAct | None:
    """How long the person to act really has: by their clock, a claim or a rated game's limit."""
    limited = match.to_act and (match.clocks.control or match.policy.binding)
    ends, claim = deadline(match, lifetimes) if limited else None, claim_left(match, attendance, now)
    found = [] if ends is None else [TimeToAct(max(0, ends - now), claimable=False)]
    found += [] if claim is None else [TimeToAct(claim, claimable=True)]
    return min(found, default=None)


def due_at(match: Match, lifetimes: Lifetimes, now: int, stored: int | None = None) -> int | None:
    """When the game should next be looked at. An early look is only put off, so `stored` often stays."""
    due = now + CPU_RESCUE if match.to_act and match.level(match.to_act) else deadline(match, lifetimes)
    return stored if due is not None and stored is not None and now + SOON < stored <= due else due
