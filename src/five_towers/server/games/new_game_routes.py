"""Making and joining games."""

from dataclasses import replace

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field, StrictBool

from five_towers.cpu import LEVELS
from five_towers.match.changes import Terms
from five_towers.match.commands import DropChallenge
from five_towers.match.log import Holder, Listing, Mode, Origin
from five_towers.match.refusals import Refused
from five_towers.match.summaries import name_tags, summary_of
from five_towers.rules.errors import quoted
from five_towers.rules.state import State
from five_towers.rules.variants import Rules
from five_towers.server.games.service import answer_with_view
from five_towers.server.http.context import Caller, GameId, Server, Visitor, answer, check_unmuted
from five_towers.server.http.schemas import Card, Clock, Hidden, Name, Position, Seat, Short, Summary, View
from five_towers.server.player import Player
from five_towers.server.store import players
from five_towers.solo.start_positions import position_for

router = APIRouter(prefix="/api", tags=["games"])


class NewGame(BaseModel):
    model_config = ConfigDict(extra="allow")

    mode: Mode | None = Field(None, description="Who holds the other seats. Give this or `seats`.")
    seats: list[Short] | None = Field(
        None, min_length=2, max_length=3, description="`me`, `invite` or a level."
    )
    level: Short | None = Field("casual", description="With mode `cpu`.")
    seat: Seat | None = Field(1, description="With a mode: the caller's seat.")
    variants: Short | None = Field(None, examples=["capture swaps=1"])
    position: Position | None = Field(None, description="To start from, against the CPU or on one device.")
    clock: Clock = None
    public: StrictBool = Field(False, description="List it in the lobby, where anyone may join or watch.")
    rated: StrictBool = Field(False, description="For accounts. It then has no hints or takebacks.")
    opponent: Short | None = Field(
        None,
        description="A user name. Only that player can join, and needs no invite. The mode is then `online`.",
    )
    names: list[Name | None] | None = Field(
        None, max_length=3, description="On one device: who has each seat."
    )


class Join(BaseModel):
    invite: Short | None = Field(None, description="Needed for a private game.")
    value: str = Field("", pattern="^[0-9a-f]{0,64}$", description="Random hex digits, mixed into the bag.")


class PlayOn(BaseModel):
    at: int = Field(
        strict=True, ge=0, lt=2**53, description="How many actions to keep. The caller takes the seat to act."
    )
    level: Short = "casual"


class Created(Summary):
    invite: str | None
    ignored: list[str] = Field(description="The fields of the request that were not understood.")


def checked_level(level: str) -> str:
    if level not in LEVELS:
        raise Refused("no_such_level", level=quoted(level), levels=LEVELS)
    return level


def _seating(body: NewGame, caller: Player, position: str | None) -> tuple[list[Holder], Rules]:
    rules = State.from_position(position).rules if position else Rules.parse(body.variants or "")
    seats = body.seats
    if (body.mode is None) == (seats is None):
        raise Refused("mode_or_seats")
    if seats is None:
        mine, level = body.seat or 1, "casual" if body.level is None else body.level
        if mine > rules.players:
            raise Refused("no_such_seat", seat=mine)
        other = {"local": "me", "online": "invite"}.get(body.mode or "") or checked_level(level)
        seats = ["me" if seat == mine else other for seat in rules.seats]
    elif not position and "players" not in (body.variants or "").lower():
        rules = replace(rules, players=len(seats))
    if len(seats) != rules.players:
        raise Refused("wrong_number_of_seats", players=rules.players, seats=len(seats))
    if "me" not in seats:
        raise Refused("no_own_seat")
    if position and "invite" in seats:
        raise Refused("position_is_not_for_online")
    if body.public and "invite" not in seats:
        raise Refused("no_open_seat")
    if body.names is not None and seats != ["me"] * len(body.names):
        raise Refused("names_need_one_device")
    people = {"me": Holder(caller.id), "invite": Holder()}
    return [people[seat] if seat in people else Holder(level=checked_level(seat)) for seat in seats], rules


@router.post("/games", status_code=201, response_model=Created)
async def create_game(server: Server, caller: Caller, body: NewGame) -> Response:
    if body.opponent is not None and body.seats is None:
        body.mode = body.mode or "online"
    if body.opponent is not None:
        check_unmuted(caller)
    position = None if body.position is None else position_for(body.position, body.variants)
    holders, rules = _seating(body, caller, position)
    if position and not body.rated and any(holder.level for holder in holders):
        await server.fair_play.check(caller, [State.from_position(position)])
    listing: Listing = "public" if body.public else "private"
    origin: Origin = "continued" if position else "played"
    terms = Terms(rules, body.clock, listing, origin, position, name_tags(body.names or ()), rated=body.rated)
    if body.opponent is None:
        match = await server.new_games.start(caller, holders, terms)
    elif opponent := await server.database.read(players.by_username, body.opponent):
        match = await server.challenges.make(caller, opponent, holders, terms)
    else:
        raise Refused("no_such_player")
    more = {"invite": match.setup.invite, "ignored": list(body.model_extra or ())}
    return answer(summary_of(match, caller.id) | more, 201)


@router.post("/games/{id}/join", response_model=View)
async def join(
    server: Server, caller: Caller, game_id: GameId, body: Join, hidden: Hidden = False
) -> Response:
    """Take a seat. One who already has a seat keeps it, and gets the same answer."""
    match = await server.new_games.join(caller, game_id, body.invite, body.value)
    server.spectators.recount(game_id)
    if match.started and (match.policy.ends_seeks or match.setup.previous or match.setup.is_challenge):
        await server.events.settle()
    if match.yet_to_come(caller.id) and not hidden:
        match = await server.games.get_for(game_id, caller.id)
    return answer_with_view(server, match, caller.id)


@router.post("/games/{id}/continue", status_code=201, response_model=Summary)
async def play_on(server: Server, caller: Caller, game_id: GameId, body: PlayOn) -> Response:
    """Start a game against the CPU from a point in a finished one, with fresh draws."""
    match = await server.games.get(game_id)
    await server.fair_play.check_game(caller, match, match.states[body.at : body.at + 1])
    new = await server.new_games.play_on(caller, match, body.at, checked_level(body.level))
    return answer(summary_of(new, caller.id), 201)


class Challenges(BaseModel):
    received: list[Card]
    sent: list[Card]


@router.get("/challenges", response_model=Challenges)
async def challenges(server: Server, visitor: Visitor) -> Response:
    """The challenges by name that wait for an answer. To accept one, join it."""
    cards = await server.open_games.cards(visitor.id) if visitor else []
    waiting = [card for card in cards if card["challenge"] and card["status"] == "waiting"]
    received = [card for card in waiting if card["challenge"]["for_you"]]
    return answer({"received": received, "sent": [card for card in waiting if card["yours"]]})


@router.delete("/challenges/{id}", status_code=204)
async def drop_challenge(server: Server, caller: Caller, game_id: GameId) -> None:
    """Decline a challenge, or withdraw one's own. 409 if it has been accepted."""
    await server.games.change(game_id, DropChallenge(caller.id))
