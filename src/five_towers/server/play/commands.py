"""What a player may ask of a game. Each function changes a draft or raises Refused."""

import hmac

from five_towers.rules.actions import Action
from five_towers.rules.errors import IllegalAction, NotationError
from five_towers.rules.outcome import Termination
from five_towers.server.play.errors import Refused
from five_towers.server.play.match import Happened, Match
from five_towers.server.store.accounts import Player
from five_towers.server.store.logs import Holder

MESSAGES = {
    "hello": "Hello!",
    "luck": "Good luck!",
    "nice": "Nice move!",
    "oops": "Oops!",
    "thanks": "Thanks!",
    "gg": "Good game!",
}
MAX_MESSAGES = 20
"""For each seat in one game."""


def seat_of(match: Match, player_id: str, named: int | None = None) -> int:
    """The seat that this player speaks for: the one they name, or else the one to act if it is theirs."""
    seats = match.seats_of(player_id)
    if not seats:
        raise Refused(403, "You are watching this game, not playing in it.")
    if named is not None and named not in seats:
        raise Refused(403, f"Seat {named} is not yours.")
    return named or (match.to_act if match.to_act in seats else None) or seats[0]


def join(match: Match, player: Player, invite: str | None, value: str) -> None:
    """Take a seat, unless this player has one. The last to join sets off the deal."""
    if match.seats_held_by(player.id):
        return
    free = [seat for seat in match.people if seat not in match.values]
    reserved = [seat for seat in free if match.holders[seat - 1].player_id == player.id]
    invited = hmac.compare_digest(
        (invite or "").encode(errors="replace"), (match.setup.invite or "-").encode()
    )
    if match.setup.invite and not (reserved or invited or match.setup.listing != "private"):
        raise Refused(403, "This game is private. To join, you need its invite link.")
    seats = reserved or [seat for seat in free if not match.holders[seat - 1].player_id][:1]
    if match.outcome and not match.started:
        raise Refused(409, "This invite was withdrawn or has expired.")
    if not seats:
        raise Refused(409, "Every seat is taken, but you can watch.")
    for seat in seats:
        match.holders = (
            *match.holders[: seat - 1],
            Holder(player.id, name=player.name),
            *match.holders[seat:],
        )
        match.record(Happened.JOIN, seat, value)
    if seats == free:
        match.play(None)


def act(match: Match, player_id: str, action: str, step: int) -> None:
    _own_turn(match, player_id, step)
    try:
        match.play(Action(action))
    except (IllegalAction, NotationError) as error:
        raise Refused(422, str(error)) from None


def take_back(match: Match, player_id: str, step: int) -> None:
    _own_turn(match, player_id, step)
    if match.setup.mode == "online":
        raise Refused(403, "There are no takebacks in online games.")
    if not match.can_take_back():
        raise Refused(
            409, "An action can be taken back only within its turn, before the bag has shown a stone."
        )
    match.record(Happened.TAKEBACK, match.to_act)


def resign(match: Match, seat: int) -> None:
    _in_play(match)
    forfeit(match, seat, Termination.RESIGNATION)


def forfeit(match: Match, seat: int, reason: Termination) -> None:
    """With two players the other wins. With three a CPU plays the seat on, while any person is left."""
    if match.rules.players == 2:
        match.record(Happened.END, 3 - seat, reason.value)
        return
    match.record(Happened.LEAVE, seat, reason.value)
    if not match.people:
        match.record(Happened.END, None, reason.value)


def walk_out(match: Match, player_id: str) -> None:
    """Give up every seat that this player has, or that is kept for them."""
    if match.status == "waiting":
        call_off(match)
    for seat in match.seats_of(player_id):
        if not match.outcome:
            forfeit(match, seat, Termination.RESIGNATION)


def can_abort(match: Match, seat: int) -> bool:
    return not match.outcome and seat not in match.acted and not match.departed


def abort(match: Match, seat: int) -> None:
    if not can_abort(match, seat):
        raise Refused(
            409, "The game is over." if match.outcome else "You have moved, so it is too late to abort."
        )
    call_off(match)


def call_off(match: Match) -> None:
    match.record(Happened.END, None, Termination.ABORTED.value)


def can_offer_draw(match: Match, seat: int) -> bool:
    fresh = bool(match.offers) or match.offered_on.get(seat) != match.game.state.turn
    return match.status == "playing" and len(match.people) > 1 and seat not in match.offers and fresh


def offer_draw(match: Match, seat: int) -> None:
    """Offer a draw, or accept one. It takes every person in the game."""
    _in_play(match)
    if seat in match.offers:
        return
    if not can_offer_draw(match, seat):
        raise Refused(409, "You can offer one draw a turn." if len(match.people) > 1 else "The CPU plays on.")
    match.record(Happened.OFFER, seat)
    if match.offers.issuperset(match.people):
        match.record(Happened.END, None, Termination.AGREEMENT.value)


def decline_draw(match: Match, seat: int) -> None:
    if match.offers and not match.outcome:
        match.record(Happened.DECLINE, seat)


def claim(match: Match, wait: int | None) -> None:
    """Claim the win from the seat to act. `wait` is what Presence.claim_wait says."""
    _in_play(match)
    if match.control and match.control.per_turn:
        raise Refused(409, "A win cannot be claimed in a days-per-turn game.")
    if wait is None or not match.to_act:
        raise Refused(409, "A win can be claimed only from an opponent who has left on their turn.")
    if wait > 0:
        raise Refused(409, f"Your opponent has {-(-wait // 1000)} more seconds to come back.")
    forfeit(match, match.to_act, Termination.ABANDONMENT)


def say(match: Match, seat: int, message: str) -> None:
    if sum(speaker == seat for speaker, _ in match.said) >= MAX_MESSAGES:
        raise Refused(429, f"You can send {MAX_MESSAGES} messages in a game.")
    match.record(Happened.SAY, seat, message)


def _own_turn(match: Match, player_id: str, step: int) -> None:
    seat = seat_of(match, player_id)
    if step != match.step:
        raise Refused(409, f"The game has moved on: it is at step {match.step}, not {step}.")
    _in_play(match)
    if seat != match.to_act:
        raise Refused(403, "It is not your turn.")


def _in_play(match: Match) -> None:
    if match.status != "playing":
        raise Refused(409, "The game is over." if match.outcome else "The game has not started yet.")
