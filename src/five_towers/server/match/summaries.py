"""A game's public facts, as lists show them."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime

from five_towers.rules.table import LAST_TURN
from five_towers.server.match.scenes import Json, towers_of
from five_towers.server.match.state import Match

EMBLEMS = ("Sun", "Moon", "Star")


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
        "commitment": match.bag.commitment,
        "turn": match.state.turn,
        "to_act": match.to_act,
        "towers": towers_of(match.state.towers),
        "center": match.state.table.center,
        "outcome": outcome and outcome._asdict(),
        "players": [_player(match, seat) for seat in rules.seats],
    }


def summary_of(match: Match, player_id: str | None) -> Json:
    held = match.seats_held_by(player_id)
    return describe(match) | {
        "yours": match.seats_of(player_id),
        "created": created(match).isoformat(timespec="seconds"),
        "result": match.result(held[0]) if len(held) == 1 else None,
    }


def card_of(match: Match, player_id: str, now: int) -> Json:
    """A summary for one of the game's own players, with what waits for them."""
    seats, rematch = match.rules.seats, match.offers.rematch
    return summary_of(match, player_id) | {
        "time_left": [match.time_left(seat, now) / 1000 if match.clocks.control else None for seat in seats],
        "draw_offers": [] if match.outcome else sorted(match.offers.draw),
        "rematch": rematch and rematch._asdict(),
    }


def name_of(match: Match, seat: int) -> str | None:
    """None for an open seat."""
    player_id, level, name = match.holders[seat - 1]
    if match.setup.tags:
        return str(json.loads(match.setup.tags).get(f"Player{seat}") or EMBLEMS[seat - 1])
    if level:
        return f"CPU ({level})"
    if len(match.seats_held_by(player_id)) > 1:
        return EMBLEMS[seat - 1]
    return name or ("Anonymous" if seat in match.joined else None)


def name_tags(names: Sequence[str | None]) -> str | None:
    """A set-up's `tags` for people who share a device."""
    given = {f"Player{seat}": name for seat, name in enumerate(names, 1) if name}
    return json.dumps(given) if given else None


def created(match: Match) -> datetime:
    return datetime.fromtimestamp(match.setup.created_at / 1000, UTC)


def _player(match: Match, seat: int) -> Json:
    departure = match.departure(seat)
    return {"name": name_of(match, seat), "level": match.level(seat), "left": departure and departure.reason}
