"""What can be asked of a game. decisions.py answers each with entries, or refuses."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from five_towers.match.log import Holder
from five_towers.rules.actions import Action
from five_towers.rules.outcome import Outcome
from five_towers.rules.state import State

MESSAGES = ("hello", "luck", "nice", "oops", "thanks", "gg")


class Attendance(NamedTuple):
    """Who is at a game. The log does not know, so it comes from outside."""

    away_since: Sequence[int | None]
    """For each seat, when its player was last there. None while they are connected."""
    patience: int
    """How long a player may be away on their turn."""


@dataclass(frozen=True, slots=True)
class Act:
    player_id: str | None
    actions: Sequence[str]
    step: int


@dataclass(frozen=True, slots=True)
class CpuAct:
    """Ignored if the game has moved on."""

    action: Action
    step: int


@dataclass(frozen=True, slots=True)
class TakeBack:
    player_id: str
    step: int


@dataclass(frozen=True, slots=True)
class Join:
    """Take a seat, unless this player has one. The last to join sets off the deal."""

    holder: Holder
    invite: str | None = None
    value: str = ""


@dataclass(frozen=True, slots=True)
class Resume:
    """Begin with actions that were made elsewhere."""

    actions: Sequence[Action]
    """They must be legal."""
    states: tuple[State, ...] = ()
    """The state after each, if that is at hand."""


@dataclass(frozen=True, slots=True)
class Import:
    """Give a player every seat of a resumed game, which may have ended off the board."""

    player_id: str
    ending: Outcome | None


@dataclass(frozen=True, slots=True)
class BySeat:
    """A command for the seat that is named, or else the one to act if it is the player's."""

    player_id: str
    seat: int | None


class Resign(BySeat):
    pass


class Abort(BySeat):
    """One who has joined another's game that has yet to start only leaves it."""


class OfferDraw(BySeat):
    """Or accept one. It takes every person in the game."""


class DeclineDraw(BySeat):
    pass


@dataclass(frozen=True, slots=True)
class Claim(BySeat):
    attendance: Attendance


@dataclass(frozen=True, slots=True)
class Say(BySeat):
    message: str
    blockers: Collection[str] = ()
    """The players who are not to get it."""


@dataclass(frozen=True, slots=True)
class Assist(BySeat):
    """Note that a hint or a count is given."""


@dataclass(frozen=True, slots=True)
class Come:
    """Note that this player is shown their hand, if it still lies face down."""

    player_id: str


@dataclass(frozen=True, slots=True)
class SetRematch(BySeat):
    """Name the next game, or none. Ignored unless the present offer is the one that it replaces."""

    game_id: str | None
    replaces: str | None


@dataclass(frozen=True, slots=True)
class SettleRematch:
    """The game that was offered has started, or has been called off."""

    game_id: str
    started: bool


@dataclass(frozen=True, slots=True)
class WalkOut:
    """Give up every seat that this player has, or that is kept for them."""

    player_id: str


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Call the game off, unless it has started."""


@dataclass(frozen=True, slots=True)
class DropChallenge:
    """Decline a challenge, or withdraw one's own."""

    player_id: str


@dataclass(frozen=True, slots=True)
class Expire:
    """Let a challenge lapse before its time, unless it has been answered."""


@dataclass(frozen=True, slots=True)
class CallOff:
    """End the game with no result, however far it has got. No player can ask for this."""


@dataclass(frozen=True, slots=True)
class TimeUp:
    """The game's deadline has passed."""


Command = (
    Act
    | CpuAct
    | TakeBack
    | Join
    | Resume
    | Import
    | BySeat
    | Come
    | SettleRematch
    | WalkOut
    | Withdraw
    | DropChallenge
    | Expire
    | CallOff
    | TimeUp
)
