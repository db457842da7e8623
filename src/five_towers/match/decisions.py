"""What a command adds to a game's log."""

import hmac
from collections.abc import Sequence
from typing import NamedTuple

from five_towers.match import challenges, commands, moves, permissions
from five_towers.match.applying import apply_all
from five_towers.match.commands import Command
from five_towers.match.log import Entry, EntryKind, Holder, Lapse
from five_towers.match.rated import check_rated
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.outcome import Termination
from five_towers.rules.state import State

MAX_MESSAGES = 20
"""For each seat in one game."""


class Draft(NamedTuple):
    """An entry that has no version or time yet."""

    kind: EntryKind
    seat: int | None = None
    text: str = ""
    holder: Holder | None = None
    states: tuple[State, ...] = ()


_CALL_OFF = Draft(EntryKind.END, None, Termination.ABORTED.value)


def decide(match: Match, command: Command, now: int) -> list[Entry]:
    """The entries to add, which are none if there is nothing to do. Raises Refused."""
    return _numbered(match, _drafts(match, command, now), now)


def _numbered(match: Match, drafts: list[Draft], now: int) -> list[Entry]:
    return [Entry(version, now, *draft) for version, draft in enumerate(drafts, match.version + 1)]


def _drafts(match: Match, command: Command, now: int) -> list[Draft]:
    match command:
        case commands.Act(player_id, actions, step):
            _check_own_turn(match, player_id, step)
            return _play(match, actions)
        case commands.CpuAct(action, step):
            return _play(match, [action]) if step == match.step else []
        case commands.TakeBack(player_id, step):
            return _take_back(match, player_id, step)
        case commands.Join():
            return _join(match, command)
        case commands.Resume(actions, states):
            return [Draft(EntryKind.GIVEN, None, " ".join(actions), states=states)] if actions else []
        case commands.Import():
            return _import(match, command)
        case commands.BySeat(player_id, named):
            return _by_seat(match, command, permissions.seat_of(match, player_id, named), now)
        case commands.Come(player_id):
            return [Draft(EntryKind.CAME, seat) for seat in match.yet_to_come(player_id)]
        case commands.WalkOut(player_id):
            if match.status == "playing":
                return _forfeit(match, match.seats_of(player_id), Termination.RESIGNATION)
            if match.setup.is_challenge and not match.outcome:
                return _drop_challenge(match, player_id)
            return [] if match.outcome else _abort(match, next(iter(match.seats_of(player_id)), 0))
        case commands.SettleRematch(game_id, started):
            return _settle_rematch(match, game_id, started)
        case commands.Withdraw():
            return [_CALL_OFF] if match.status == "waiting" else []
        case commands.DropChallenge(player_id):
            return _drop_challenge(match, player_id)
        case commands.Expire():
            return _lapse(match, "expired")
        case commands.CallOff():
            return [] if match.outcome else [_CALL_OFF]
        case commands.TimeUp():
            return _time_up(match)


def _by_seat(match: Match, command: commands.BySeat, seat: int, now: int) -> list[Draft]:
    match command:
        case commands.Resign():
            permissions.check_in_play(match)
            return _forfeit(match, [seat], Termination.RESIGNATION)
        case commands.Abort():
            if match.policy.paired and not match.outcome:
                raise Refused("no_abort_in_tournament")
            if permissions.is_held_to_deal(match, seat) and not match.outcome:
                raise Refused("cannot_abort_rated")
            if not permissions.can_abort(match, seat):
                raise Refused("game_over" if match.outcome else "too_late_to_abort")
            return _abort(match, seat)
        case commands.OfferDraw():
            return _offer_draw(match, seat)
        case commands.DeclineDraw():
            return [Draft(EntryKind.DECLINE, seat)] if match.offers.draw and not match.outcome else []
        case commands.Claim(attendance=attendance):
            return _claim(match, permissions.claim_wait(match, seat, attendance, now))
        case commands.Say(message=message, blockers=blockers):
            if sum(said.seat == seat for said in match.messages) >= MAX_MESSAGES:
                raise Refused("too_many_messages", limit=MAX_MESSAGES)
            kept_from = [str(n) for n, holder in enumerate(match.holders, 1) if holder.player_id in blockers]
            return [Draft(EntryKind.SAY, seat, " ".join([message, *kept_from]))]
        case commands.Assist():
            return [] if match.assisted or match.outcome else [Draft(EntryKind.ASSIST, seat)]
        case commands.SetRematch(game_id=game_id, replaces=replaces):
            offered = match.offers.rematch.id if match.offers.rematch else None
            return [Draft(EntryKind.REMATCH, seat, game_id or "")] if offered == replaces else []
    raise TypeError(command)


def _check_own_turn(match: Match, player_id: str | None, step: int) -> None:
    seats = match.seats_of(player_id)
    if not seats:
        raise Refused("not_playing")
    if step != match.step:
        raise Refused("stale_step", step=match.step, sent=step)
    if match.to_act not in seats:
        permissions.check_in_play(match)
        raise Refused("not_your_turn")


def _play(match: Match, actions: Sequence[str]) -> list[Draft]:
    return [
        Draft(EntryKind.PLAY, match.to_act, text, None, states) for text, states in moves.play(match, actions)
    ]


def _take_back(match: Match, player_id: str, step: int) -> list[Draft]:
    _check_own_turn(match, player_id, step)
    if not match.policy.takebacks:
        raise Refused("no_help_when_rated" if match.policy.binding else "no_takebacks")
    if not match.can_take_back():
        raise Refused("too_late_to_take_back")
    return [Draft(EntryKind.TAKEBACK, match.to_act)]


def _join(match: Match, join: commands.Join) -> list[Draft]:
    player_id, invite = join.holder.player_id, match.setup.invite
    if match.seats_held_by(player_id):
        return []
    free = [seat for seat in match.people if seat not in match.joined]
    reserved = [seat for seat in free if match.holders[seat - 1].player_id == player_id]
    invited = hmac.compare_digest((join.invite or "").encode(errors="replace"), (invite or "-").encode())
    if invite and not (reserved or invited or match.policy.listed):
        raise Refused("private_game")
    if match.setup.is_challenge and not match.started:
        if not reserved:
            raise Refused("not_your_challenge")
        if match.outcome:
            raise Refused("challenge_lapsed")
    if match.outcome and not match.started:
        raise Refused("invite_lapsed")
    # Without an invite every seat was made for someone, and is nobody else's even if they are deleted.
    open_seats = [seat for seat in free if invite and not match.holders[seat - 1].player_id]
    if not (seats := reserved or open_seats[:1]):
        raise Refused("game_full")
    check_rated(match.setup, [join.holder])
    joins = [Draft(EntryKind.JOIN, seat, join.value, join.holder) for seat in seats]
    return [*joins, _deal(match, joins)] if seats == free else joins


def _deal(match: Match, joins: list[Draft]) -> Draft:
    """The draws depend on the values that these last joins bring."""
    seated = apply_all(match, _numbered(match, joins, 0))
    text, states = moves.with_draws(seated, seated.state)
    return Draft(EntryKind.PLAY, None, text, None, states)


def _import(match: Match, command: commands.Import) -> list[Draft]:
    joins = [Draft(EntryKind.JOIN, seat, "", Holder(command.player_id)) for seat in match.rules.seats]
    if not command.ending:
        return [*joins, _deal(match, joins)]
    # Without the draws that may have been due, so that the game stays as it was.
    winner, reason = command.ending
    return [*joins, Draft(EntryKind.PLAY), Draft(EntryKind.END, winner, reason.value)]


def _abort(match: Match, seat: int) -> list[Draft]:
    return [Draft(EntryKind.UNSEAT, seat, "", Holder()) if permissions.can_leave(match, seat) else _CALL_OFF]


def _drop_challenge(match: Match, player_id: str) -> list[Draft]:
    if not match.setup.is_challenge or player_id not in (match.host_id, challenges.challenged_id(match)):
        raise Refused("not_your_challenge")
    if match.started:
        raise Refused("challenge_accepted")
    return _lapse(match, "withdrawn" if player_id == match.host_id else "declined")


def _lapse(match: Match, why: Lapse) -> list[Draft]:
    return [Draft(EntryKind.LAPSE, None, why), _CALL_OFF] if match.status == "waiting" else []


def _settle_rematch(match: Match, game_id: str, started: bool) -> list[Draft]:
    offered = match.offers.rematch
    if not offered or offered.id != game_id or match.next_game == game_id:
        return []
    return [Draft(EntryKind.FOLLOWED, None, game_id) if started else Draft(EntryKind.REMATCH, offered.by)]


def _forfeit(match: Match, seats: list[int], reason: Termination) -> list[Draft]:
    """With two players the other wins. With three a CPU plays the seat on, while any person is left."""
    if match.rules.players == 2:
        return [Draft(EntryKind.END, 3 - seat, reason.value) for seat in seats[:1]]
    leaves = [Draft(EntryKind.LEAVE, seat, reason.value) for seat in seats]
    return [*leaves, Draft(EntryKind.END, None, reason.value)] if len(seats) == len(match.people) else leaves


def _offer_draw(match: Match, seat: int) -> list[Draft]:
    permissions.check_in_play(match)
    if seat in match.offers.draw:
        return []
    if not permissions.can_offer_draw(match, seat):
        raise Refused("one_draw_offer_a_turn" if len(match.people) > 1 else "cpu_plays_on")
    offer = Draft(EntryKind.OFFER, seat)
    agreed = (match.offers.draw | {seat}).issuperset(match.people)
    return [offer, Draft(EntryKind.END, None, Termination.AGREEMENT.value)] if agreed else [offer]


def _claim(match: Match, wait: int | None) -> list[Draft]:
    permissions.check_in_play(match)
    if match.policy.slow:
        raise Refused("no_claims_in_slow_game")
    if wait is None or not match.to_act:
        raise Refused("opponent_present")
    if wait > 0:
        raise Refused("opponent_may_return", seconds=-(-wait // 1000))
    if match.in_grace:
        return _no_first_move(match, match.to_act)
    return _forfeit(match, [match.to_act], Termination.ABANDONMENT)


def _no_first_move(match: Match, seat: int) -> list[Draft]:
    if match.policy.paired and not any(map(match.has_come, match.rules.seats)):
        return [Draft(EntryKind.END, None, Termination.ABANDONMENT.value)]
    if match.policy.paired or permissions.is_held_to_deal(match, seat):
        return _forfeit(match, [seat], Termination.ABANDONMENT)
    return [_CALL_OFF]


def _time_up(match: Match) -> list[Draft]:
    if match.setup.is_challenge and not match.started:
        return _lapse(match, "expired")
    if match.to_act and match.in_grace:
        return _no_first_move(match, match.to_act)
    if match.to_act and match.clocks.control:
        return _forfeit(match, [match.to_act], Termination.TIMEOUT)
    if match.to_act and match.policy.desertion_loses:
        return _forfeit(match, [match.to_act], Termination.ABANDONMENT)
    return [_CALL_OFF]
