"""What is worth telling a player who is not looking at a game. A notice holds public facts only."""

from typing import Literal, NamedTuple

from five_towers.match.clocks import DAY, SECOND
from five_towers.match.deadlines import TimeToAct
from five_towers.match.events import EventKind
from five_towers.match.state import Match
from five_towers.match.summaries import kind_of, name_of

NoticeKind = Literal["challenge", "started", "your_turn", "time_low", "test"]

LOW_SHARE = 5
LEAST_LOW = 15 * SECOND
"""Time is low once a fifth of it is left, or this much if that is more."""
LOW_BEFORE_CLAIM = 30 * SECOND
UNHURRIED = 7 * DAY


class Notice(NamedTuple):
    kind: NoticeKind
    opponents: tuple[tuple[str, str | None], ...] = ()
    """The name and the kind of each."""
    clock: str | None = None
    rated: bool = False
    tournament: bool = False
    to_act: bool = False
    left: int | None = None
    """Milliseconds in which the player must act, if they are to act in a timed game."""
    wait: int = 0
    """Milliseconds until it is time to tell them."""
    lasts: int = UNHURRIED
    """Milliseconds for which it is worth delivering."""
    urgent: bool = False


def kinds_after(event: EventKind, own_seat: bool) -> tuple[NoticeKind, ...]:
    """What a seat may have to be told after an event. `notice_of` decides, when the time comes."""
    if event == "started":
        return ("started", "time_low") if own_seat else ("started",)
    if not own_seat:
        return ()
    if event == "turn_passed":
        return ("your_turn", "time_low")
    return ("challenge",) if event == "challenged" else ("time_low",) if event == "arrived" else ()


def notice_of(match: Match, kind: NoticeKind, player_id: str, time_to_act: TimeToAct | None) -> Notice | None:
    """None if, as the game now stands, there is nothing of this kind to tell."""
    seats = [seat for seat, holder in enumerate(match.holders, 1) if holder.player_id == player_id]
    if len(seats) != 1 or match.outcome or match.departure(seat := seats[0]):
        return None
    control, to_act = match.clocks.control, match.to_act == seat
    fast = bool(control) and not match.policy.slow
    if not {
        "challenge": match.status == "waiting" and seat not in match.joined,
        "started": match.policy.news and match.started and seat not in match.acted,
        "your_turn": match.policy.news and to_act and not fast,
        "time_low": to_act and bool(control),
    }[kind]:
        return None
    left, wait = None, 0
    if control and to_act and time_to_act:
        whole, left = control.grace if match.in_grace else control.start, time_to_act.left
        low = LOW_BEFORE_CLAIM if time_to_act.claimable else max(whole // LOW_SHARE, LEAST_LOW)
        wait = max(0, left - low) if kind == "time_low" else 0
    others = [(name_of(match, other), kind_of(match, other)) for other in match.rules.seats if other != seat]
    return Notice(
        kind,
        opponents=tuple((name, who) for name, who in others if name),
        clock=match.setup.clock,
        rated=bool(match.setup.rated),
        tournament=bool(match.setup.tournament),
        to_act=to_act,
        left=left,
        wait=wait,
        lasts=left if left is not None else max(control.start, control.grace) if control else UNHURRIED,
        urgent=fast or kind == "time_low",
    )
