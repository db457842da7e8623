"""Why a request was refused: a sentence for each code, made from its facts."""

from collections.abc import Callable, Mapping
from typing import Any

from five_towers.words import (
    account_errors,
    friend_errors,
    illegal,
    moderation_errors,
    push_errors,
    rating_errors,
    tournament_errors,
)
from five_towers.words.causes import explained
from five_towers.words.language import _, listed, ngettext

SUBJECTS = (
    account_errors.REFUSALS,
    moderation_errors.REFUSALS,
    push_errors.REFUSALS,
    friend_errors.REFUSALS,
    rating_errors.REFUSALS,
    tournament_errors.REFUSALS,
)
"""Refusals that have a module of their own, by status and code."""

SENTENCES: dict[str, Callable[..., str]] = {
    # Who is asking
    "needs_token": lambda: _("This needs a token. POST /api/players gives one."),
    "unknown_token": lambda: _("This token is not known here, or was revoked."),
    "token_revoked": lambda: _("A token of yours was revoked. Connect again."),
    "link_revoked": lambda: _("This link was revoked or replaced. Make a new one on your other device."),
    "foreign_origin": lambda: _(
        "This request came from a page on another site. If this server is behind a proxy, its host "
        "should start it with --public-url."
    ),
    # What is asked for
    "not_found": lambda: _("There is nothing at this address."),
    "wrong_method": lambda: _("This address does not take that method."),
    "no_such_game": lambda: _("There is no game at this address. It may have been discarded."),
    "no_such_language": lambda languages: _(
        "This server has no such language. It has {languages}.", languages=listed(languages)
    ),
    "no_such_lesson": lambda: _("There is no such lesson."),
    "unknown_puzzle": lambda: _("There is no such puzzle, or it is from another player's game."),
    "bad_body": lambda: _("The body of this request cannot be decoded."),
    "cut_off": lambda: _("The request was cut off."),
    "bad_json": lambda: _("This is not valid JSON."),
    "body_not_an_object": lambda: _("The body should be a JSON object, sent as application/json."),
    "message_not_an_object": lambda: _("A message should be a JSON object."),
    "bad_field": lambda field, cause: _("{field}: {cause}.", field=field, cause=cause),
    "bad_notation": lambda cause: str(explained(cause)),
    "bad_record": lambda line, cause: _("line {line}: {cause}", line=line, cause=explained(cause)),
    # Names
    "name_is_blank": lambda: _("A name cannot be empty."),
    "name_has_controls": lambda: _("A name cannot hold control characters."),
    "name_too_long": lambda: _("A name can have at most 40 characters, and a few accents on each."),
    "name_is_the_cpus": lambda: _("That name could be taken for the CPU's. Choose another."),
    # Making a game
    "bad_clock": lambda clock: _(
        "The clock {clock} should be minutes plus seconds, each up to 180 (5+3), "
        "or 1 to 14 days per turn (2d).",
        clock=clock,
    ),
    "no_such_ladder": lambda: _("Only the standard game and One swap have a ladder."),
    "no_such_level": lambda level, levels: _(
        "There is no level {level}. The levels are {levels}.", level=level, levels=", ".join(levels)
    ),
    "mode_or_seats": lambda: _("Give either a mode (local, cpu or online) or a list of seats."),
    "no_such_seat": lambda seat: _("This game has no seat {seat}.", seat=seat),
    "wrong_number_of_seats": lambda players, seats: _(
        "The variants are for {players} players, but there are {seats} seats.", players=players, seats=seats
    ),
    "no_own_seat": lambda: _('One of the seats must be "me".'),
    "no_open_seat": lambda: _("Only a game with an open seat can be public."),
    "names_need_one_device": lambda: _("Names are for a game on one device, with one name for each seat."),
    "quick_match_is_for_two": lambda: _("A quick match is for two players."),
    "position_has_other_variants": lambda: _(
        "The position is for other variants than those that were chosen."
    ),
    "position_is_not_for_online": lambda: _(
        "A position shows every hand, so it can be played only against the CPU or on one device."
    ),
    "nobody_to_act": lambda actions: ngettext(
        "Nobody is to act after {count} action of this game.",
        "Nobody is to act after {count} actions of this game.",
        actions,
    ),
    # Joining one
    "private_game": lambda: _("This game is private. To join, you need its invite link."),
    "invite_lapsed": lambda: _("This invite was withdrawn or has expired."),
    "seek_left": lambda: _("That player has stopped looking for a game."),
    "in_a_quick_game": lambda: _("One of you is in another quick game. It has to end first."),
    "game_full": lambda: _("Every seat is taken, but you can watch."),
    "rematch_too_soon": lambda: _("A rematch can be offered once the game is over."),
    "player_deleted": lambda: _("There is nobody to play again: a player has deleted their data."),
    # Playing
    "not_playing": lambda: _("You are watching this game, not playing in it."),
    "not_your_seat": lambda seat: _("Seat {seat} is not yours.", seat=seat),
    "not_your_turn": lambda: _("It is not your turn."),
    "not_started": lambda: _("The game has not started yet."),
    "game_over": lambda: _("The game is over."),
    "stale_step": lambda step, sent: _(
        "The game has moved on: it is at step {step}, not {sent}.", step=step, sent=sent
    ),
    "illegal_action": lambda why, **facts: illegal.sentence(why, facts),
    "action_or_actions": lambda: _("Give either an action or a list of actions."),
    "action_not_last": lambda action: _(
        "{action} draws stones or ends the turn, so it can only be the last of a list of actions.",
        action=action,
    ),
    "no_takebacks": lambda: _("There are no takebacks in online games."),
    "too_late_to_take_back": lambda: _(
        "An action can be taken back only within its turn, before the bag has shown a stone."
    ),
    # Off the board
    "too_late_to_abort": lambda: _("You have moved, so it is too late to abort."),
    "one_draw_offer_a_turn": lambda: _("You can offer one draw a turn."),
    "cpu_plays_on": lambda: _("The CPU plays on."),
    "no_claims_in_slow_game": lambda: _("A win cannot be claimed in a days-per-turn game."),
    "opponent_present": lambda: _("A win can be claimed only from an opponent who has left on their turn."),
    "opponent_may_return": lambda seconds: ngettext(
        "Your opponent has {count} more second to come back.",
        "Your opponent has {count} more seconds to come back.",
        seconds,
    ),
    "cannot_discard": lambda: _("An online game is your opponent's too. Abort or resign it instead."),
    "not_in_history": lambda: _("This game is not in your history."),
    "still_in_play": lambda: _("Only a finished game can be taken out of your history."),
    # Learning
    "not_over": lambda: _("This shows every hand, so it is available once the game is over."),
    "no_hints": lambda: _("There are no hints or counts in online games."),
    "work_failed": lambda: _("The server could not finish that. Try again."),
    "cpu_compiling": lambda: _("The CPU is getting ready, which happens once. Try again in a moment."),
    "cpu_failed": lambda: _("The CPU could not answer. Try again."),
    "search_not_downloaded": lambda: _(
        "This needs a part of the game that has not been downloaded yet. Connect once, and try again."
    ),
    "needs_a_server": lambda: _("That needs a server, and this app runs on your device alone."),
    "bad_backup": lambda: _("This backup is damaged, or is from a later version of Five Towers."),
    "review_failed": lambda: _("The review failed. The server's log says why."),
    # Limits
    "too_large": lambda kibibytes: _("This request is too large: the limit is {limit} KiB.", limit=kibibytes),
    "too_many_games": lambda limit: _(
        "This file has more than {limit} games. Import it in parts.", limit=limit
    ),
    "too_many_tags": lambda line, limit: _(
        "The game at line {line} has more than {limit} characters of tags.", line=line, limit=limit
    ),
    "too_many_open_games": lambda limit: ngettext(
        "You can have {count} game open. Finish or discard it first.",
        "You can have {count} games open. Finish or discard some first.",
        limit,
    ),
    "too_many_messages": lambda limit: _("You can send {limit} messages in a game.", limit=limit),
    "too_many_analyses": lambda limit: _(
        "{limit} positions are waiting for analysis. Try again in a moment.", limit=limit
    ),
    "too_many_reviews": lambda limit: _(
        "{limit} games are waiting for a review. Try again in a minute.", limit=limit
    ),
    "too_many_requests": lambda limit, seconds: _(
        "Too many requests from your address: the limit is {limit} in {seconds} seconds.",
        limit=limit,
        seconds=seconds,
    ),
    "too_many_sockets": lambda limit: _("Your address has {limit} sockets open, the limit.", limit=limit),
    "server_full": lambda: _("The server is full. Try again shortly."),
    "database_unavailable": lambda: _(
        "The server cannot use its database just now. Nothing is lost: try again shortly."
    ),
    **{code: make for subject in SUBJECTS for codes in subject.values() for code, make in codes.items()},
}


def sentence(code: str, facts: Mapping[str, Any]) -> str:
    return SENTENCES[code](**facts)
