"""The shapes of tournaments."""

from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, BeforeValidator, Field, StrictBool

from five_towers.match.log import PlayerKind, Status
from five_towers.rules.outcome import Termination
from five_towers.server.http.schemas import Name, Short, Tower
from five_towers.server.tournaments import limits
from five_towers.server.tournaments.model import Format, Verdict
from five_towers.server.tournaments.standings import Presence, TieBreak

_ANY_CASE = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
_Kind = PlayerKind | Literal["cpu"] | None


class NewTournament(BaseModel):
    name: Name
    format: Annotated[Format, _ANY_CASE]
    rounds: Annotated[int, Field(strict=True, ge=1, le=limits.MAX_ROUNDS)] | None = Field(
        None, description="Of a Swiss."
    )
    minutes: Annotated[float, Field(strict=True, ge=0.01, le=limits.MAX_MINUTES)] | None = Field(
        None, description="Of an arena."
    )
    clock: Short | None = Field(description="`5+3`, or in a Swiss also `2d`.", examples=["5+3"])
    variants: Short | None = Field(None, description="For two players.", examples=["swaps=1"])
    rated: StrictBool = Field(False, description="Guests cannot enter a rated tournament.")
    listed: StrictBool = Field(False, description="In the lobby. Otherwise it takes its link to find it.")
    break_seconds: float = Field(
        20, strict=True, ge=0, le=limits.MAX_BREAK_SECONDS, description="Between the rounds of a Swiss."
    )
    starts_at: AwareDatetime | None = Field(None, description="With its time zone. Otherwise it is by hand.")


class Ending(BaseModel):
    now: StrictBool = Field(
        False, description="Call off the games in play. Otherwise they are finished first."
    )


class CpuEntrant(BaseModel):
    level: Annotated[Short, _ANY_CASE] = "casual"


class Correction(BaseModel):
    game: Short
    result: Verdict | None = Field(description="Null goes back to how the game ended.")


class TournamentRules(BaseModel):
    players: int
    capture: bool
    swaps: int | None


class _TournamentFacts(BaseModel):
    name: str
    format: Format
    status: Status
    round: int = Field(
        description="0 before the start. In an arena it counts the times that any were paired."
    )
    rounds: int | None
    minutes: float | None
    clock: str
    variants: str
    rules: TournamentRules
    rated: bool
    listed: bool
    entrants: int
    starts_at: str | None
    began: str | None
    ended: str | None


class ListedTournament(_TournamentFacts):
    id: str | None = Field(description="Null on another's profile, if the tournament is private.")
    place: int | None = Field(description="Of the player whose list it is, once it is over.")
    points: float | None


class OpenTournaments(BaseModel):
    listed: list[ListedTournament] = Field(description="Those in the lobby.")
    yours: list[ListedTournament] = Field(description="Made or entered by the caller: open ones, then past.")
    more: bool = Field(description="Whether `yours` has another page.")


class PastTournaments(BaseModel):
    tournaments: list[ListedTournament]
    more: bool


class Organiser(BaseModel):
    name: str | None
    kind: _Kind


class EntrantName(Organiser):
    entrant: int


class StandingsRow(BaseModel):
    entrant: int = Field(description="Their number in this tournament.")
    name: str
    kind: _Kind
    place: int | None = Field(
        description="Null for the CPU, the removed and the banned; and for all, before the start "
        "or after an end with no result."
    )
    points: float
    games: int = Field(description="That have a result.")
    wins: int
    byes: int
    buchholz: float
    sonneborn_berger: float
    state: Presence
    playing: str | None = Field(description="The game that they are in.")


class TournamentGame(BaseModel):
    id: str
    round: int
    table: int
    players: list[int] = Field(description="The entrants in seats 1 and 2.")
    result: Verdict | None = Field(description="The seat that won, `draw` or `none`. Null while in play.")
    reason: Termination | None
    corrected: bool


class Bye(BaseModel):
    round: int
    entrant: int


class OwnEntry(BaseModel):
    entrant: int | None
    state: Presence | None
    game: str | None = Field(description="That the caller is to play now.")
    organiser: bool
    removed: list[EntrantName] = Field(description="For the organiser: those removed before they had a game.")


class Tournament(_TournamentFacts):
    id: str
    rounds: int | None = Field(description="As things stand: fewer than were asked for if all meet sooner.")
    rounds_asked: int | None
    notes: list[str] = Field(
        description="Sentences for the organiser: that the rounds were cut, or why it waits."
    )
    break_seconds: float
    organiser: Organiser | None
    paused: bool
    waiting_for: list[int] = Field(
        description="The entrants who are away, if no round can be paired without them."
    )
    closed: bool = Field(description="Whether nobody will be paired again.")
    next_in: float | None = Field(description="Seconds until a set start, or until the end of a break.")
    ends_in: float | None = Field(description="Seconds for which an arena goes on pairing.")
    tie_breaks: list[TieBreak] = Field(description="In order, after points.")
    standings: list[StandingsRow] = Field(description="Best first.")
    games: list[TournamentGame]
    games_in_all: int
    lists_left_out: bool = Field(
        description="Whether `standings`, `games` and `byes` are empty only because the field is large."
    )
    byes: list[Bye] = Field(description="Those that count.")
    you: OwnEntry


class TournamentMessage(Tournament):
    """Its `games` are the latest 150, and any others in play."""

    type: Literal["tournament"]


class LiveBoard(BaseModel):
    game: str
    version: int
    turn: int
    to_act: int | None
    towers: list[Tower]
    center: str
    time_left: list[float] = Field(description="Of each seat, in seconds.")
    grace: float | None = Field(description="Seconds that the seat to act has for its first action.")


class BoardsMessage(BaseModel):
    """Up to 12 tables. It has no hand and no draw, whoever asks."""

    type: Literal["boards"]
    boards: list[LiveBoard]
