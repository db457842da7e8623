"""A challenge by name: a game that waits, with a seat kept for the one player who may take it."""

from typing import Literal

from five_towers.match.log import Lapse
from five_towers.match.state import Match
from five_towers.rules.json_values import Json

Progress = Literal["waiting", "accepted"] | Lapse


def challenged_seat(match: Match) -> int | None:
    """None if the game was not made as a challenge."""
    if not match.setup.is_challenge:
        return None
    if match.started:
        return match.joined[-1]
    return next(seat for seat in match.people if seat not in match.joined)


def challenged_id(match: Match) -> str | None:
    seat = challenged_seat(match)
    return match.holders[seat - 1].player_id if seat else None


def facts_of(match: Match, player_id: str | None) -> Json | None:
    if not (seat := challenged_seat(match)):
        return None
    return {
        "by": match.joined[0],
        "to": seat,
        "for_you": bool(player_id) and challenged_id(match) == player_id,
        "status": _progress(match),
    }


def _progress(match: Match) -> Progress:
    if match.started:
        return "accepted"
    return match.lapse or ("withdrawn" if match.outcome else "waiting")
