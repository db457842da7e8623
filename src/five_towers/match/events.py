"""What the rest of the server may want to know about a game. A game knows nothing of who listens."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from five_towers.match.challenges import challenged_seat
from five_towers.match.log import Entry, EntryKind
from five_towers.match.state import Match

EventKind = Literal[
    "seated",
    "started",
    "turn_passed",
    "offered",
    "settled",
    "arrived",
    "left",
    "ended",
    "challenged",
    "unaccepted",
]

_SETTLING = (EntryKind.DECLINE, EntryKind.FOLLOWED)
_OFFERS = (EntryKind.OFFER, EntryKind.REMATCH)


class GameEvent(NamedTuple):
    game_id: str
    version: int
    """Of the game, once the change that caused it was made."""
    kind: EventKind
    seat: int | None = None
    """Who is to act, has offered, has made their first action, has left, or was challenged."""


def events_between(before: Match, after: Match, entries: Sequence[Entry]) -> list[GameEvent]:
    """At most one of each kind."""
    found = dict(_found(before, after, entries))
    return [GameEvent(after.setup.id, after.version, kind, seat) for kind, seat in found.items()]


def _found(before: Match, after: Match, entries: Sequence[Entry]) -> Iterator[tuple[EventKind, int | None]]:
    if after.started and not before.started:
        yield "started", after.to_act
    elif after.to_act and after.to_act != before.to_act:
        yield "turn_passed", after.to_act
    elif after.to_act and before.in_grace and not after.in_grace:
        yield "arrived", after.to_act
    elif after.status == "waiting":
        seat = challenged_seat(after)
        yield "challenged" if seat else "seated", seat
    if after.status == "over" and before.status != "over":
        if after.lapse in ("declined", "expired"):
            yield "unaccepted", challenged_seat(after)
        yield "ended", None
        return
    for entry in entries:
        if entry.kind in _SETTLING or (entry.kind == EntryKind.REMATCH and not entry.text):
            yield "settled", None
        elif entry.kind in _OFFERS:
            yield "offered", entry.seat
        elif entry.kind == EntryKind.LEAVE:
            yield "left", entry.seat
