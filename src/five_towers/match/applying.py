"""What an entry does to a game. Nothing here refuses: decisions.py has checked already."""

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import accumulate
from typing import Any

from five_towers.match.log import Entry, EntryKind, Log
from five_towers.match.state import Departure, Match, Message, Rematch
from five_towers.rules.actions import Action
from five_towers.rules.outcome import Outcome, Termination
from five_towers.rules.state import State

Fields = dict[str, Any]
"""The fields of a Match that an entry changes."""


def apply(match: Match, entry: Entry) -> Match:
    return match._replace(version=entry.version, **_EFFECTS[entry.kind](match, entry, entry.seat or 0))


def apply_all(match: Match, entries: Iterable[Entry]) -> Match:
    return reduce(apply, entries, match)


def load(log: Log) -> Match:
    return apply_all(Match.blank(log.setup, tuple(log.holders)), log.entries)


def _join(match: Match, entry: Entry, seat: int) -> Fields:
    waiting = match.clocks._replace(since=entry.played_at)
    return _reseated(match, entry, seat) | {"joined": (*match.joined, seat), "clocks": waiting}


def _unseat(match: Match, entry: Entry, seat: int) -> Fields:
    return _reseated(match, entry, seat) | {"joined": tuple(other for other in match.joined if other != seat)}


def _reseated(match: Match, entry: Entry, seat: int) -> Fields:
    holders, values = list(match.holders), list(match.bag.values)
    holders[seat - 1], values[seat - 1] = entry.holder or holders[seat - 1], entry.text
    return {"holders": tuple(holders), "bag": match.bag._replace(values=tuple(values))}


def _given(match: Match, entry: Entry, seat: int) -> Fields:
    fields = _played(match, entry)
    return fields | {"bag": match.bag._replace(given=fields["draws"])}


def _play(match: Match, entry: Entry, seat: int) -> Fields:
    fields = _played(match, entry)
    fields.update(_stepped(match, entry, fields["states"][-1]), started=True)
    if seat and seat not in match.acted:
        fields["acted"] = match.acted | {seat}
    if match.offers.draw:  # Playing on declines the others' offers.
        fields["offers"] = match.offers._replace(draw=match.offers.draw & {seat})
    return fields


def _take_back(match: Match, entry: Entry, seat: int) -> Fields:
    shorter = {"states": match.states[:-1], "actions": match.actions[:-1], "takebacks": match.takebacks + 1}
    return shorter | _stepped(match, entry, match.states[-2])


def _end(match: Match, entry: Entry, seat: int) -> Fields:
    return {"ending": Outcome(entry.seat, Termination(entry.text))} | _stepped(match, entry, None)


def _leave(match: Match, entry: Entry, seat: int) -> Fields:
    fields = {
        "departures": (
            *match.departures,
            Departure(seat, Termination(entry.text), match.state.turn, len(match.actions)),
        ),
        "offers": match.offers._replace(draw=frozenset()),
        "people": tuple(other for other in match.people if other != seat),
    }
    # Anyone else's action, already on its way, is still good.
    return fields | _stepped(match, entry, match.state) if seat == match.to_act else fields


def _offer(match: Match, entry: Entry, seat: int) -> Fields:
    draw, made, _ = match.offers
    return {"offers": match.offers._replace(draw=draw | {seat}, made=made | {(seat, match.state.turn)})}


def _decline(match: Match, entry: Entry, seat: int) -> Fields:
    return {"offers": match.offers._replace(draw=frozenset())}


def _rematch(match: Match, entry: Entry, seat: int) -> Fields:
    offered = Rematch(seat, entry.text) if entry.text else None
    return {"offers": match.offers._replace(rematch=offered), "next_game": None}


def _followed(match: Match, entry: Entry, seat: int) -> Fields:
    return {"next_game": entry.text}


def _assist(match: Match, entry: Entry, seat: int) -> Fields:
    return {"assisted": True}


def _came(match: Match, entry: Entry, seat: int) -> Fields:
    return {"came": match.came | {seat}}


def _say(match: Match, entry: Entry, seat: int) -> Fields:
    key, *kept_from = entry.text.split()
    message = Message(seat, key, len(match.actions), frozenset(map(int, kept_from)))
    return {"messages": (*match.messages, message)}


def _lapse(match: Match, entry: Entry, seat: int) -> Fields:
    return {"lapse": entry.text}


def _played(match: Match, entry: Entry) -> Fields:
    actions = tuple(map(Action, entry.text.split()))
    states = entry.states or tuple(accumulate(actions, State.after, initial=match.states[-1]))[1:]
    draws = match.draws + entry.text.count("+")
    return {"states": match.states + states, "actions": match.actions + actions, "draws": draws}


def _stepped(match: Match, entry: Entry, state: State | None) -> Fields:
    """Play has moved on to this state, or with None has ended off the board."""
    mover, to_act = match.to_act, state.table.to_act if state else None
    timed = mover if mover and not match.holders[mover - 1].level else None
    return {
        "step": entry.version,
        "status": "playing" if state and not state.table.outcome else "over",
        "to_act": to_act,
        "clocks": match.clocks.pressed(
            timed, entry.played_at, not match.in_grace, to_act not in (None, mover)
        ),
    }


_EFFECTS: dict[str, Callable[[Match, Entry, int], Fields]] = {
    EntryKind.JOIN: _join,
    EntryKind.UNSEAT: _unseat,
    EntryKind.GIVEN: _given,
    EntryKind.PLAY: _play,
    EntryKind.TAKEBACK: _take_back,
    EntryKind.END: _end,
    EntryKind.LEAVE: _leave,
    EntryKind.OFFER: _offer,
    EntryKind.DECLINE: _decline,
    EntryKind.REMATCH: _rematch,
    EntryKind.FOLLOWED: _followed,
    EntryKind.ASSIST: _assist,
    EntryKind.CAME: _came,
    EntryKind.SAY: _say,
    EntryKind.LAPSE: _lapse,
}
