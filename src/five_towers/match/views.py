"""The one exit for game data: what a player or a spectator is sent (docs/api.md).

Whatever is secret in it comes from `Match.view`, which holds one seat's knowledge and no more.
"""

from typing import NamedTuple

from five_towers.match import dangers, permissions, scenes, summaries, threats
from five_towers.match.commands import Attendance
from five_towers.match.deadlines import grace_left
from five_towers.match.previews import previews
from five_towers.match.state import Match
from five_towers.rules.json_values import Json
from five_towers.rules.knowledge import Knowledge
from five_towers.rules.table import Phase
from five_towers.rules.view import View


class Surroundings(NamedTuple):
    """What a view shows that is in no log."""

    now: int
    attendance: Attendance
    compiling: bool = False
    """Whether the CPU to act is waiting for its search to compile."""
    spectators: int = 0


def view_of(
    match: Match, player_id: str | None, seat: int | None, around: Surroundings, since: int = 0
) -> Json:
    """This seat's whole view, with the log of what came after `since` actions."""
    view, yours, rematch = match.view(seat), match.seats_of(player_id), match.offers.rematch
    recent = View(seat, view.moments[since:], match.ending)
    known = Knowledge().following(view)
    shown = summaries.describe(match) | view.public_json() | view.own_json() | public_moves(match, around)
    clocks = shown.pop("time_left")
    for player, away_since, left in zip(shown["players"], around.attendance.away_since, clocks, strict=True):
        player.update(connected=away_since is None, time_left=left)
    return shown | {
        **_own_moves(match, recent, player_id, around, since),
        "dangers": dangers.dangers(known, view),
        "known": known.held(view),
        "held": view.table.held,
        "spectators": around.spectators,
        "missed": None,
        **summaries.own_part(match, player_id),
        "invited": match.status == "waiting" and not yours and _has_a_seat(match, player_id),
        "previous": match.setup.previous if _has_a_seat(match, player_id) else None,
        "next_game": match.next_game,
        "score": match.score() if match.setup.score else None,
        "given_up": [held for held in match.seats_held_by(player_id) if match.departure(held)],
        "invite": match.setup.invite if yours and match.status == "waiting" else None,
        "rematch": rematch._asdict() if yours and rematch else None,
        "messages": [
            {"seat": said.seat, "key": said.key, "at": said.at}
            for said in match.messages
            if yours and said.kept_from.isdisjoint(yours)
        ],
    }


def public_moves(match: Match, around: Surroundings) -> Json:
    """The half of a patch that is the same for every viewer."""
    table, timed = match.states[-1].table, match.clocks.control
    grace = grace_left(match, around.now)
    return {
        "step": match.step,
        "version": match.version,
        "turn": table.turn,
        "to_act": match.to_act,
        "phase": Phase.OVER if match.ending else table.phase,
        "threats": threats.threats(table),
        "exposed": threats.exposed(table),
        "grace": None if grace is None else grace / 1000,
        "arrived": not match.in_grace,
        "cpu_compiling": around.compiling,
        "draw_offers": [] if match.status == "over" else sorted(match.offers.draw),
        "time_left": [
            match.time_left(seat, around.now) / 1000 if timed else None for seat in table.rules.seats
        ],
    }


def own_patch(
    match: Match,
    player_id: str | None,
    seat: int | None,
    around: Surroundings,
    since: int,
    known: Knowledge | None,
) -> tuple[Json, Knowledge]:
    """The other half: what the actions after the first `since` have changed for this seat.

    It also gives what the seat now knows. As the next patch's `known`, that saves reading the whole history.
    """
    recent = match.view(seat, since)
    known = known.following(recent) if known else Knowledge().following(match.view(seat))
    patch = _own_moves(match, recent, player_id, around, since)
    patch["dangers"] = dangers.dangers(known, recent)
    patch["known"] = known.held(recent)
    patch["actions"] = [moment.action for moment in recent.moments[1:]]
    traded = [event for event in patch["log"] if event["kind"] == "traded"]
    patch["trades"] = traded and [trade._asdict() for trade in recent.trades]
    return patch, known


def _has_a_seat(match: Match, player_id: str | None) -> bool:
    """Whether they have taken it, or it is only kept for them."""
    return bool(player_id) and any(holder.player_id == player_id for holder in match.holders)


def _own_moves(match: Match, recent: View, player_id: str | None, around: Surroundings, since: int) -> Json:
    legal = recent.legal_actions() if recent.seat == match.to_act else []
    speaker = recent.seat or next(iter(match.seats_of(player_id)), None)
    wait = permissions.claim_wait(match, speaker, around.attendance, around.now) if speaker else None
    return {
        "legal": legal,
        "previews": previews(recent, legal) if legal else None,
        "can": permissions.allowed(match, speaker) if speaker else [],
        "claim_in": None if wait is None else wait / 1000,
        "log_since": since,
        "log": scenes.log(recent, since),
    }
