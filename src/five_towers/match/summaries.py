"""A game's public facts, as lists show them."""

import json
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache

from five_towers.match import challenges
from five_towers.match.names import shown_name
from five_towers.match.scenes import towers_of
from five_towers.match.state import STAND_IN, Departure, Match
from five_towers.rules.json_values import Json
from five_towers.rules.outcome import Termination
from five_towers.rules.table import LAST_TURN

EMBLEMS = ("Sun", "Moon", "Star")
_LEFT = re.compile("lost by (resignation|timeout|abandonment) on turn ([0-9]{1,3})")


def describe(match: Match) -> Json:
    """What a summary and a view share."""
    setup, rules, policy, outcome = match.setup, match.rules, match.policy, match.outcome
    return {
        "id": setup.id,
        "version": match.version,
        "status": match.status,
        "mode": setup.mode,
        "origin": setup.origin,
        "listing": setup.listing,
        "variants": setup.variants,
        "rules": {
            "players": rules.players,
            "capture": rules.capture,
            "swaps": rules.swaps,
            "last_turn": LAST_TURN,
        },
        "policy": {
            name: getattr(policy, name) for name in ("takebacks", "hints", "claims", "offers", "discard")
        },
        "clock": setup.clock,
        "rated": bool(setup.rated),
        "tournament": setup.tournament,
        "commitment": match.bag.commitment,
        "assisted": match.assisted,
        "turn": match.state.turn,
        "to_act": match.to_act,
        "towers": towers_of(match.state.towers),
        "center": match.state.table.center,
        "outcome": outcome and outcome._asdict(),
        "players": [_player(match, seat) for seat in rules.seats],
    }


def summary_of(match: Match, player_id: str | None) -> Json:
    return (
        describe(match)
        | own_part(match, player_id)
        | {"created": created(match).isoformat(timespec="seconds")}
    )


def own_part(match: Match, player_id: str | None) -> Json:
    held = match.seats_held_by(player_id)
    return {
        "yours": match.seats_of(player_id),
        "result": match.result(held[0]) if len(held) == 1 else None,
        "challenge": challenges.facts_of(match, player_id),
    }


def name_of(match: Match, seat: int) -> str | None:
    """None for an open seat."""
    player_id, level, name, _ = match.holders[seat - 1]
    if match.setup.tags:
        return shown_name(_tags(match.setup.tags).get(f"Player{seat}", ""), True) or EMBLEMS[seat - 1]
    if level:
        return f"CPU ({level})"
    if len(match.seats_held_by(player_id)) > 1:
        return EMBLEMS[seat - 1]
    return (name and shown_name(name)) or ("Anonymous" if name or seat in match.joined else None)


def kind_of(match: Match, seat: int) -> str | None:
    """Whose name the seat shows. None if it is nobody's: an emblem, or a name typed for this game."""
    holder = match.holders[seat - 1]
    if match.setup.tags or len(match.seats_held_by(holder.player_id)) > 1:
        return None
    return "cpu" if holder.level else holder.kind


def told_apart(match: Match, seat: int) -> str:
    """A name for a sentence. Seats that share a name go by their emblems."""
    names = [name_of(match, other) for other in match.rules.seats]
    name = names[seat - 1]
    return name if name and names.count(name) == 1 else EMBLEMS[seat - 1]


def name_tags(names: Sequence[str | None]) -> str | None:
    """A set-up's `tags` for people who share a device."""
    given = {f"Player{seat}": name for seat, name in enumerate(names, 1) if name}
    return json.dumps(given) if given else None


def created(match: Match) -> datetime:
    return datetime.fromtimestamp(match.setup.created_at / 1000, UTC)


def _player(match: Match, seat: int) -> Json:
    departure = match.departure(seat) or _recorded_departure(match, seat)
    return {
        "name": name_of(match, seat),
        "kind": kind_of(match, seat),
        "level": STAND_IN if departure else match.level(seat),
        "left": departure and departure.reason,
        "left_at": departure and departure.at,
    }


def _recorded_departure(match: Match, seat: int) -> Departure | None:
    """From an imported game's Left tag, which gives the turn but not the moment within it."""
    if not match.setup.tags or not match.outcome or len(match.holders) < 3:
        return None
    if not (found := _LEFT.match(_tags(match.setup.tags).get(f"Left{seat}", ""))):
        return None
    turn = int(found[2])
    starts = (at for at, state in enumerate(match.states) if state.turn >= turn and state.to_act)
    return Departure(seat, Termination(found[1]), turn, next(starts, len(match.actions)))


@lru_cache(maxsize=64)
def _tags(text: str) -> dict[str, str]:
    return dict(json.loads(text))
