"""All that is kept of a game: its set-up, who holds each seat, and its entries.

These values are stored, so their fields and strings never change their meaning.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from five_towers.rules.state import State

Mode = Literal["local", "cpu", "online"]
Listing = Literal["private", "public", "quick"]
Origin = Literal["played", "continued", "imported", "lesson"]
PlayerKind = Literal["guest", "account", "bot"]
Status = Literal["waiting", "playing", "over"]
Result = Literal["won", "lost", "drawn", "void", "unplayed"]
Lapse = Literal["declined", "withdrawn", "expired"]

ID_PATTERN = "[A-Za-z0-9_-]{16}"


class Setup(NamedTuple):
    """What is fixed when a game is made."""

    id: str
    created_at: int
    mode: Mode
    origin: Origin
    listing: Listing
    variants: str
    position: str | None
    clock: str | None
    secret: str
    invite: str | None
    tags: str | None
    """As JSON: an imported record's own tags, or the names of people who share a device."""
    previous: str | None = None
    """The game that this is a rematch of."""
    score: str | None = None
    """In a rematch: how many of the earlier games each seat's holder won, separated by spaces."""
    rated: int = 0
    """1 if it was made to be rated."""
    tournament: str | None = None

    @property
    def is_challenge(self) -> bool:
        """Whether its maker named the opponent: every seat is kept for someone, and for no other reason."""
        kept = self.mode == "online" and self.origin == "played" and not self.invite
        return kept and not (self.previous or self.tournament)


class Holder(NamedTuple):
    """Who has a seat: a player, a CPU level, or nobody (an open seat, or a player who was deleted)."""

    player_id: str | None = None
    level: str | None = None
    name: str | None = None
    kind: PlayerKind | None = None


class EntryKind(StrEnum):
    """Each with what its entry's text holds."""

    JOIN = "join"  # the player's random value for the bag
    UNSEAT = "unseat"  # someone who had joined has left before the start
    GIVEN = "given"  # actions and draws that were made elsewhere
    PLAY = "play"  # an action and the draws that follow it; or, with no seat, the deal
    TAKEBACK = "takeback"
    END = "end"  # the reason, and the entry's seat is the winner
    LEAVE = "leave"  # with three players, the reason; a CPU plays the seat on
    OFFER = "offer"  # of a draw
    DECLINE = "decline"  # of a draw
    REMATCH = "rematch"  # the next game's id, or nothing once it is called off
    FOLLOWED = "followed"  # the next game's id, once it has started
    ASSIST = "assist"  # the first hint or count that was given
    CAME = "came"  # this seat's player is about to be shown their hand for the first time
    SAY = "say"  # the key of a preset message, and then any seats that are not to get it
    LAPSE = "lapse"  # why a challenge came to nothing; its end follows


class Entry(NamedTuple):
    version: int
    played_at: int
    kind: str
    seat: int | None
    text: str
    holder: Holder | None = None
    """Who has the seat from now on. It is stored with the seat, so that a player can be erased."""
    states: tuple[State, ...] = ()
    """The state after each action in `text`, if the referee has just worked them out. Never stored."""


class Log(NamedTuple):
    setup: Setup
    holders: Sequence[Holder]
    entries: Sequence[Entry]


class Standing(NamedTuple):
    """What follows from a log, and is stored beside it for lists."""

    status: Status
    reason: str | None
    results: tuple[Result | None, ...]


Waits = Literal["your_turn", "offer", "challenge", "result", "solo", "their_turn", "opponent"]
"""What a game waits for, the most urgent first. `solo` is an untimed game that nobody else is in."""
