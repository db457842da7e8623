"""Who sits where in a new game, and on what terms. Each function raises Refused."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from five_towers.cpu import LEVELS
from five_towers.match import finished
from five_towers.match.changes import Terms
from five_towers.match.log import Holder, Mode
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.match.summaries import name_tags
from five_towers.rules.errors import quoted
from five_towers.rules.state import State
from five_towers.rules.variants import Rules
from five_towers.solo.start_positions import position_for


class Choices(NamedTuple):
    """What a game's maker asks for: see `POST /api/games` in docs/api.md."""

    mode: Mode | None = None
    seats: Sequence[str] | None = None
    level: str | None = "casual"
    seat: int | None = 1
    variants: str | None = None
    position: str | None = None
    clock: str | None = None
    public: bool = False
    rated: bool = False
    names: Sequence[str | None] | None = None


class Seating(NamedTuple):
    holders: list[Holder]
    terms: Terms


def checked_level(level: str) -> str:
    if level not in LEVELS:
        raise Refused("no_such_level", level=quoted(level), levels=LEVELS)
    return level


def new_game(maker_id: str, asked: Choices) -> Seating:
    """Raises NotationError too."""
    position = None if asked.position is None else position_for(asked.position, asked.variants)
    rules = State.from_position(position).rules if position else Rules.parse(asked.variants or "")
    seats = asked.seats
    if (asked.mode is None) == (seats is None):
        raise Refused("mode_or_seats")
    if seats is None:
        seats = _seats_of_mode(asked, rules)
    elif not position and "players" not in (asked.variants or "").lower():
        rules = replace(rules, players=len(seats))
    if len(seats) != rules.players:
        raise Refused("wrong_number_of_seats", players=rules.players, seats=len(seats))
    if "me" not in seats:
        raise Refused("no_own_seat")
    if position and "invite" in seats:
        raise Refused("position_is_not_for_online")
    if asked.public and "invite" not in seats:
        raise Refused("no_open_seat")
    if asked.names is not None and list(seats) != ["me"] * len(asked.names):
        raise Refused("names_need_one_device")
    people = {"me": Holder(maker_id), "invite": Holder()}
    terms = Terms(
        rules,
        asked.clock,
        "public" if asked.public else "private",
        "continued" if position else "played",
        position,
        name_tags(asked.names or ()),
        rated=asked.rated,
    )
    return Seating([people[s] if s in people else Holder(level=checked_level(s)) for s in seats], terms)


def playing_on(player: Holder, match: Match, at: int, level: str, seat: int | None = None) -> Seating:
    """Against the CPU, with a finished game's first actions. By default the player takes the seat to act."""
    cpu, to_act = Holder(level=checked_level(level)), finished.seat_to_act(match, at)
    if (seat := seat or to_act) not in match.rules.seats:
        raise Refused("no_such_seat", seat=seat)
    terms = Terms(match.rules, origin="continued", position=match.setup.position, given=match.actions[:at])
    return Seating([player if other == seat else cpu for other in match.rules.seats], terms)


def rematch(match: Match) -> Seating:
    """Seats move on by one, unless that would mix up people who are told apart only by their emblems."""
    setup, score, places = match.setup, match.score(), list(range(len(match.holders)))
    given = json.loads(setup.tags) if setup.tags and setup.origin != "imported" else {}
    names = [given.get(f"Player{seat}") for seat in match.rules.seats]
    shared = [len(match.seats_held_by(holder.player_id)) > 1 for holder in match.holders]
    if sum(shared[place] and not names[place] for place in places) < 2:
        places = places[1:] + places[:1]
    terms = Terms(
        match.rules,
        setup.clock,
        setup.listing,
        tags=name_tags([names[place] for place in places]),
        previous=setup.id,
        score=[score[place] for place in places],
        rated=match.policy.rated,
    )
    return Seating([match.holders[place] for place in places], terms)


def _seats_of_mode(asked: Choices, rules: Rules) -> list[str]:
    mine, level = asked.seat or 1, "casual" if asked.level is None else asked.level
    if mine > rules.players:
        raise Refused("no_such_seat", seat=mine)
    other = {"local": "me", "online": "invite"}.get(asked.mode or "") or checked_level(level)
    return ["me" if seat == mine else other for seat in rules.seats]
