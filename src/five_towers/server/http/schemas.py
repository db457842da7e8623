"""The shapes that several resources share. With those beside each route, they are the OpenAPI description.

Answers are built as plain dicts, for speed. The tests hold them to these models.
"""

from typing import Annotated, Any, Literal

from fastapi import Query
from pydantic import AfterValidator, BaseModel, Field

from five_towers.cpu.oversights import Oversight
from five_towers.match.challenges import Progress
from five_towers.match.dangers import Danger
from five_towers.match.log import Listing, Mode, Origin, PlayerKind, Result, Status, Waits
from five_towers.match.names import clean_name
from five_towers.match.permissions import Permission
from five_towers.match.refusals import Refused
from five_towers.rules.events import EventKind
from five_towers.rules.outcome import Termination
from five_towers.rules.positions import MAX_LENGTH
from five_towers.rules.table import Phase
from five_towers.solo.problems import STATUSES

MAX_ACTIONS = 30
"""In one list. No turn is as long."""

Name = Annotated[str, Field(description="Up to 40 characters."), AfterValidator(clean_name)]
Take = Literal["capture", "reclaim", "fill"]
Short = Annotated[str, Field(max_length=100)]
Position = Annotated[str, Field(max_length=MAX_LENGTH, examples=["1SS/2S/-/-/- FFFS/W 1 5 0"])]
Seat = Annotated[int, Field(strict=True, ge=1, le=3)]
Step = Annotated[
    int, Field(strict=True, ge=0, lt=2**53, description="The step of the view that this answers.")
]
Hidden = Annotated[
    bool, Query(description="Nobody is looking, so in a rated or tournament game the hand stays face down.")
]
Clock = Annotated[Short | None, Field(description="`5+3` or `2d`. Untimed if absent.", examples=["5+3"])]


class Act(BaseModel):
    action: Short | None = Field(None, examples=["F@a0"])
    actions: list[Short] | None = Field(
        None,
        min_length=1,
        max_length=MAX_ACTIONS,
        description="In place of `action`. All are stored or none. Only the last may draw or end the turn.",
    )
    step: Step

    def listed(self) -> list[str]:
        """Raises Refused."""
        if (self.action is None) == (self.actions is None):
            raise Refused("action_or_actions")
        return self.actions or [self.action or ""]


class Problem(BaseModel):
    detail: str = Field(description="A sentence for a person.")
    code: str = Field(
        description="A stable word for programs.", json_schema_extra={"enum": [*sorted(STATUSES)]}
    )
    facts: dict[str, Any] = Field(description="What the sentence was made from.")


class Tower(BaseModel):
    owner: int | None
    stones: str = Field(description="From the base inward. `_` is a capture's open gap.")
    claimant: int | None


class Outcome(BaseModel):
    winner: int | None
    reason: Termination


class Holder(BaseModel):
    name: str | None = Field(description="Null for an open seat.")
    kind: PlayerKind | Literal["cpu"] | None = Field(
        description="Only the name of an `account` or a `bot` is its own. Null for a name that is nobody's."
    )
    level: str | None
    left: Termination | None = Field(description="Why this person left a game of three. `level` plays on.")
    left_at: int | None = Field(description="The length of the history then. Later actions are the CPU's.")


class Seated(Holder):
    connected: bool
    time_left: float | None = Field(description="Seconds, at the instant this view was made.")


class Rules(BaseModel):
    players: int
    capture: bool
    swaps: int | None
    last_turn: int


class Policy(BaseModel):
    """What this kind of game allows. A view's `can` says what is open just now."""

    takebacks: bool
    hints: bool
    claims: bool
    offers: bool = Field(description="Of a draw, or to abort.")
    discard: bool


class Challenge(BaseModel):
    by: int = Field(description="The seat of the player who made it.")
    to: int = Field(description="The seat that is kept for the opponent whom they named.")
    for_you: bool
    status: Progress


class Described(BaseModel):
    id: str
    version: int = Field(description="Grows with `step`, and also with joins, offers and messages.")
    rules: Rules
    policy: Policy
    status: Status
    mode: Mode
    origin: Origin
    listing: Listing
    variants: str
    clock: str | None
    rated: bool
    tournament: str | None = Field(description="The id of the one that it is part of.")
    commitment: str = Field(description="The SHA-256 of the bag's secret.")
    yours: list[int] = Field(description="The seats that the caller holds.")
    result: Result | None = Field(description="Of the caller, if they hold exactly one seat.")
    challenge: Challenge | None = Field(description="If it was made as a challenge by name.")
    assisted: bool = Field(description="Whether a hint or the stone counter was used in it.")
    turn: int
    to_act: int | None
    towers: list[Tower]
    center: str
    outcome: Outcome | None


class Summary(Described):
    players: list[Holder]
    created: str


class Games(BaseModel):
    games: list[Summary]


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
    take: Take | None = Field(description="With capturing: what a placement did to its tower.")
    returns: dict[str, int] | None = Field(description="Each tower that a fall gave back, and to whom.")
    at: int = Field(description="The length of the history once this had happened.")
    after: Scene


class Trade(BaseModel):
    turn: int
    partner: int
    gave: str
    got: str


class Swaps(BaseModel):
    most: int = Field(description="After this many more, the turn ends by itself.")
    takes: list[str] = Field(description="The spaces whose swap takes a tower.")
    wins: list[str] | None = Field(description="Swapping all of these wins, so they go last.")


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
    swaps: Swaps | None = Field(description="What is open to the Alchemist.")
    takes: dict[str, Take] = Field(description="By space, with capturing.")


class Need(BaseModel):
    stones: str
    others: int = Field(description="How many more stones, of any kind.")
    by: Termination


class Exposed(BaseModel):
    seat: int = Field(description="Who could take the tower.")
    space: str
    kind: Literal["capture", "reclaim"]


class Rematch(BaseModel):
    by: int
    id: str


class Card(Summary):
    """A game in one of its own players' lists."""

    open: bool = Field(
        description="Whether it is unfinished, or has an offer or a result that is not yet seen."
    )
    waits: Waits | None = Field(
        description="What for. The most urgent kinds are listed first. Null if not open."
    )
    due_in: float | None = Field(
        description="Seconds that the person to act really has, if they are limited."
    )
    claimable: bool = Field(
        description="Whether `due_in` runs to a claim, which the game's socket holds off."
    )
    time_left: list[float | None] = Field(description="Of each seat, in seconds.")
    draw_offers: list[int]
    rematch: Rematch | None = Field(description="While it is on offer.")


class Message(BaseModel):
    seat: int
    key: str
    at: int = Field(description="The length of the history when it was sent.")
    text: str


class Moving(BaseModel):
    """What any action may change, so both a view and a patch have it."""

    step: int
    version: int
    turn: int
    to_act: int | None
    phase: Phase
    legal: list[str]
    log_since: int = Field(description="`log` replaces every event whose `at` is greater than this.")
    log: list[Event]
    previews: Previews | None
    threats: list[list[Need]] = Field(description="For each seat, the hands that would win on its turn.")
    dangers: list[list[Danger | None]] = Field(
        description="For each hand in `threats`, whether its seat holds it. Null if the viewer rules it out."
    )
    known: list[str] = Field(description="For each seat, the stones that the viewer knows it to hold.")
    exposed: list[Exposed]
    cpu_compiling: bool = Field(description="Whether the CPU to act waits for its search to be ready.")
    arrived: bool = Field(description="False until the person to act has made their first action, online.")
    grace: float | None = Field(description="Seconds that they have for it, in a timed game. It then ends.")
    can: list[Permission]
    claim_in: float | None = Field(
        description="Seconds until a claim against an absent opponent: a win, or before they arrive an abort."
    )
    draw_offers: list[int]


class View(Described, Scene, Moving):
    seat: int | None
    start: str | None = Field(description="The starting position, with `?` for unseen stones. Null if dealt.")
    history: list[str]
    trades: list[Trade]
    players: list[Seated]
    given_up: list[int] = Field(description="The seats that the caller has left, in a game of three.")
    invite: str | None
    invited: bool = Field(description="Whether a seat is kept for the caller, who has yet to join.")
    previous: str | None = Field(description="For its players: the game that this is a rematch of.")
    next_game: str | None = Field(description="The rematch, once it has started. Spectators get it too.")
    score: list[int] | None = Field(description="In a rematch: each seat's wins, this game's included.")
    spectators: int
    rematch: Rematch | None
    messages: list[Message]
    missed: Oversight | None = Field(description="What a weak CPU overlooked, once it has lost.")


class Score(BaseModel):
    won: int
    lost: int
    drawn: int


class BriefRating(BaseModel):
    value: int
    provisional: bool
