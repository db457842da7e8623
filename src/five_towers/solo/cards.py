"""A game as one of its own players' lists shows it: a summary, and what in it waits for them."""

from typing import get_args

from five_towers.match.challenges import challenged_id
from five_towers.match.commands import Attendance
from five_towers.match.deadlines import Lifetimes, time_to_act
from five_towers.match.log import Waits
from five_towers.match.state import Match
from five_towers.match.summaries import summary_of
from five_towers.rules.json_values import Json

_ORDER = get_args(Waits)


def card_of(
    match: Match, player_id: str, unseen: bool, lifetimes: Lifetimes, attendance: Attendance, now: int
) -> Json:
    """`unseen` if it has a result or an offer that this player has not seen."""
    rematch = None if match.next_game else match.offers.rematch
    waits = _waits(match, match.seats_of(player_id), unseen)
    if waits != "your_turn":  # A list is not told as other players come and go.
        attendance = attendance._replace(away_since=[None] * len(match.holders))
    due = time_to_act(match, lifetimes, attendance, now)
    if match.status == "waiting" and challenged_id(match) == player_id:
        waits = "challenge"
    clocks = [
        match.time_left(seat, now) / 1000 if match.clocks.control else None for seat in match.rules.seats
    ]
    return summary_of(match, player_id) | {
        "open": waits is not None,
        "waits": waits,
        "due_in": due and due.left / 1000,
        "claimable": bool(due and due.claimable),
        "time_left": clocks,
        "draw_offers": [] if match.outcome else sorted(match.offers.draw),
        "rematch": rematch and rematch._asdict(),
    }


def urgency(card: Json) -> tuple[int, float]:
    return _ORDER.index(card["waits"]), float("inf") if card["due_in"] is None else card["due_in"]


def _waits(match: Match, yours: list[int], unseen: bool) -> Waits | None:
    if not yours:
        return None
    if match.outcome:
        offered = match.offers.rematch and not match.next_game and match.offers.rematch.by not in yours
        return "offer" if offered else "result" if unseen else None
    if not match.to_act:
        return "opponent"
    if not (match.policy.news or match.policy.binding or match.clocks.control):
        return "solo"
    if match.to_act in yours:
        return "your_turn"
    return "offer" if match.offers.draw and match.offers.draw.isdisjoint(yours) else "their_turn"
