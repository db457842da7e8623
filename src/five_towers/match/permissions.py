"""What a player may do in a game as it stands. Decisions and views both ask here, so they agree."""

from typing import Literal

from five_towers.match.commands import Attendance
from five_towers.match.deadlines import claim_left
from five_towers.match.refusals import Refused
from five_towers.match.state import Match

Permission = Literal["takeback", "resign", "abort", "leave", "draw", "discard"]


def seat_of(match: Match, player_id: str | None, named: int | None = None) -> int:
    """The seat that this player speaks for: the one they name, or else the one to act if it is theirs."""
    seats = match.seats_of(player_id)
    if not seats:
        raise Refused("not_playing")
    check_own_seat(match, player_id, named)
    return named or (match.to_act if match.to_act in seats else None) or seats[0]


def check_own_seat(match: Match, player_id: str | None, named: int | None) -> None:
    if named and named not in match.seats_of(player_id):
        raise Refused("not_your_seat", seat=named)


def seat_to_show(match: Match, player_id: str | None, named: int | None) -> int | None:
    """The seat whose view this caller gets. One who holds several must name one, even the last in play."""
    held = match.seats_held_by(player_id)
    seat = named if named in held else held[0] if len(held) == 1 else None
    if seat and match.status == "playing" and (match.departure(seat) or not match.has_come(seat)):
        return None
    return seat


def check_in_play(match: Match) -> None:
    if match.status != "playing":
        raise Refused("game_over" if match.outcome else "not_started")


def is_held_to_deal(match: Match, seat: int) -> bool:
    """Whether leaving costs this seat a rated game, as it has seen its hand and must not pick another."""
    return match.policy.rated and match.started and match.has_come(seat)


def can_abort(match: Match, seat: int) -> bool:
    if match.policy.paired or is_held_to_deal(match, seat):
        return False
    return seat not in match.acted and match.status != "over" and not match.departures


def can_leave(match: Match, seat: int) -> bool:
    """Whether this seat would open again, with the game still waiting."""
    if match.status != "waiting" or not match.setup.invite or seat not in match.joined:
        return False
    return match.holders[seat - 1].player_id != match.host_id


def can_offer_draw(match: Match, seat: int) -> bool:
    draw, made, _ = match.offers
    fresh = bool(draw) or not made or (seat, match.state.turn) not in made
    return match.status == "playing" and seat not in draw and fresh and len(match.people) > 1


def claim_wait(match: Match, seat: int, attendance: Attendance, now: int) -> int | None:
    """Milliseconds until this seat may claim from the one to act. None if it cannot."""
    if not match.to_act or match.holders[match.to_act - 1].player_id == match.holders[seat - 1].player_id:
        return None
    return claim_left(match, attendance, now)


def allowed(match: Match, seat: int) -> list[Permission]:
    policy = match.policy
    can: list[Permission] = ["takeback"] if match.to_act == seat and match.can_take_back() else []
    if match.status == "playing":
        can.append("resign")
    if policy.offers and can_abort(match, seat):
        can.append("abort")
    if can_leave(match, seat):
        can.append("leave")
    if policy.offers and can_offer_draw(match, seat):
        can.append("draw")
    return [*can, "discard"] if policy.discard else can
