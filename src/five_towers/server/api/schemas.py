"""The shapes of requests and answers, which are also the OpenAPI description.

Answers are built as plain dicts, for speed. The tests hold them to these models.
"""

import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, StrictBool

from five_towers.rules.events import EventKind
from five_towers.rules.outcome import Termination
from five_towers.rules.table import Phase
from five_towers.server.play.commands import MESSAGES
from five_towers.server.store.logs import Listing, Mode, Origin, Result, Status

MAX_NAME = 40
_JOINERS = "\u200c\u200d"  # Some scripts and emoji need these two invisible characters.


def _clean_name(name: str) -> str:
    name = " ".join(name.split())
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in _JOINERS for c in name):
        raise ValueError("a name cannot hold control characters")
    if not name.strip(_JOINERS + " "):
        raise ValueError("a name cannot be empty")
    return name


def _known_message(key: str) -> str:
    if key not in MESSAGES:
        raise ValueError(f"the messages are {', '.join(MESSAGES)}")
    return key


Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_clean_name)]
Short = Annotated[str, Field(max_length=100)]
Seat = Annotated[int, Field(strict=True, ge=1, le=3)]
Step = Annotated[
    int, Field(strict=True, ge=0, lt=2**53, description="The step of the view that this answers.")
]
Clock = Annotated[Short | None, Field(description="`5+3` or `2d`. Untimed if absent.", examples=["5+3"])]


class NewPlayer(BaseModel):
    name: Name | None = None


class Rename(BaseModel):
    name: Name


class FollowLink(BaseModel):
    secret: Short


class NewGame(BaseModel):
    mode: Mode | None = Field(None, description="Who holds the other seats. Give this or `seats`.")
    seats: list[Short] | None = Field(
        None, min_length=2, max_length=3, description="`me`, `invite` or a level."
    )
    level: Short | None = Field("casual", description="With mode `cpu`.")
    seat: Seat | None = Field(1, description="With a mode: the caller's seat.")
    variants: Short | None = Field(None, examples=["capture swaps=1"])
    clock: Clock = None
    public: StrictBool = Field(False, description="List it in the lobby, where anyone may join or watch.")


class Join(BaseModel):
    invite: Short | None = Field(None, description="Needed for a private game.")
    value: str = Field("", pattern="^[0-9a-f]{0,64}$", description="Random hex digits, mixed into the bag.")


class Act(BaseModel):
    action: Short = Field(examples=["F@a0"])
    step: Step


class TakeBack(BaseModel):
    step: Step


class Say(BaseModel):
    message: Annotated[Short, AfterValidator(_known_message)] = Field(examples=list(MESSAGES))


class Seek(BaseModel):
    clock: Clock = None


class PlayOn(BaseModel):
    at: int = Field(
        strict=True, ge=0, description="How many actions to keep. The caller takes the seat to act."
    )
    level: Short = "casual"


class Problem(BaseModel):
    detail: str


class Me(BaseModel):
    name: str
    has_link: bool


class SignedIn(BaseModel):
    token: str
    name: str


class Link(BaseModel):
    secret: str


class Address(BaseModel):
    url: str | None = Field(description="Where other devices can reach this server. Null if they cannot.")
    local: bool = Field(description="Whether that address works on the home network only.")


class Tower(BaseModel):
    owner: int | None
    stones: str = Field(description="From the base inward. `_` is a capture's open gap.")
    claimant: int | None


class Outcome(BaseModel):
    winner: int | None
    reason: Termination


class Holder(BaseModel):
    name: str | None = Field(description="Null for an open seat.")
    level: str | None
    left: Termination | None = Field(description="Why this person left a game of three. `level` plays on.")


class Seated(Holder):
    connected: bool
    time_left: float | None = Field(description="Seconds, at the instant this view was made.")


class Described(BaseModel):
    id: str
    status: Status
    mode: Mode
    origin: Origin
    listing: Listing
    variants: str
    clock: str | None
    commitment: str = Field(description="The SHA-256 of the bag's secret.")
    yours: list[int] = Field(description="The seats that the caller holds.")
    turn: int
    to_act: int | None
    towers: list[Tower]
    outcome: Outcome | None


class Summary(Described):
    players: list[Holder]
    created: str
    result: Result | None = Field(description="Of the caller, if they hold exactly one seat.")


class Created(Summary):
    invite: str | None


class Games(BaseModel):
    games: list[Summary]


class Lobby(BaseModel):
    challenges: list[Summary]
    playing: list[Summary]
    seeking: list[str | None] = Field(description="The clock of each player who waits for a quick match.")


class Scene(BaseModel):
    towers: list[Tower]
    center: str
    held: str = Field(description="Stones lying face up: a Seer's pull, or what an Alchemist has taken.")
    hand: str | None
    hand_sizes: list[int]
    bag_size: int


class Event(BaseModel):
    kind: EventKind
    seat: int
    turn: int
    stones: str
    spaces: list[str]
    other: int | None
    at: int = Field(description="The length of the history once this had happened.")
    after: Scene


class Trade(BaseModel):
    turn: int
    partner: int
    gave: str
    got: str


class Previews(BaseModel):
    space: str | None = Field(description="Where the stone whose effect is being asked stands.")
    draws: dict[str, int] = Field(description="What the turn draws, by stone placed or by action.")
    falls: dict[str, list[str]] = Field(description="The spaces that each destruction would empty.")
    wins: list[str] = Field(description="The placements that win at once.")
    ends: Termination | None = Field(description="How a skip would end the game.")
    returns: dict[str, dict[str, int]] = Field(
        description="By destruction: each tower given back, and to whom."
    )
    swaps_left: int | None
    takes: dict[str, Literal["capture", "reclaim", "fill"]] = Field(description="By space, with capturing.")


class Need(BaseModel):
    stones: str
    others: int = Field(description="How many more stones, of any kind.")
    by: Termination
    possible: bool = Field(description="Whether the seat holds enough stones.")


class Exposed(BaseModel):
    seat: int = Field(description="Who could take the tower.")
    space: str
    kind: Literal["capture", "reclaim"]


class Rematch(BaseModel):
    by: int
    id: str


class Message(BaseModel):
    seat: int
    text: str


class View(Described, Scene):
    step: int
    version: int = Field(description="Grows with `step`, and also with joins, offers and messages.")
    seat: int | None
    phase: Phase
    legal: list[str]
    start: str | None = Field(description="The starting position, with `?` for unseen stones. Null if dealt.")
    history: list[str]
    trades: list[Trade]
    players: list[Seated]
    log_since: int = Field(description="`log` replaces every event whose `at` is greater than this.")
    log: list[Event]
    previews: Previews | None
    threats: list[list[Need]] = Field(description="For each seat, the hands that would win on its turn.")
    exposed: list[Exposed]
    given_up: list[int] = Field(description="The seats that the caller has left, in a game of three.")
    cpu_compiling: bool = Field(description="Whether the CPU to act is waiting for its search to compile.")
    invite: str | None
    can: list[Literal["takeback", "resign", "abort", "draw", "discard"]]
    claim_in: float | None = Field(
        description="Seconds until the win can be claimed from an absent opponent."
    )
    draw_offers: list[int]
    rematch: Rematch | None
    messages: list[Message]


class OpenScene(Scene):
    hands: list[str]


class OpenEvent(Event):
    after: OpenScene


class Replay(Summary):
    start: OpenScene
    log: list[OpenEvent]
    choices: dict[str, int] = Field(description="The seat to act after each number of actions, where one is.")


class Proof(BaseModel):
    secret: str
    values: list[str]
    given: int
    bag: str = Field(description="What the bag held at the start.")
    log: list[Event] = Field(description="With every draw face up.")
