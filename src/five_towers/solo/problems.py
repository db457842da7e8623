"""Every kind of refusal as a status, a code, its facts and one readable sentence."""

from five_towers.match.names import BadName
from five_towers.match.refusals import Refused
from five_towers.records.errors import RecordError
from five_towers.rules.errors import IllegalAction, NotationError, cause_of
from five_towers.rules.json_values import Json
from five_towers.words.errors import SUBJECTS, sentence

EXPECTED = (Refused, BadName, NotationError, IllegalAction)

_CODES = {
    400: "bad_body cut_off",
    401: "needs_token unknown_token token_revoked",
    403: """cannot_discard foreign_origin link_revoked no_hints no_takebacks not_over not_playing
        not_your_seat not_your_turn private_game""",
    404: "no_such_game no_such_lesson not_found not_in_history unknown_puzzle",
    405: "wrong_method",
    409: """cpu_plays_on game_full game_over in_a_quick_game invite_lapsed
        seek_left no_claims_in_slow_game not_started
        one_draw_offer_a_turn opponent_may_return opponent_present player_deleted rematch_too_soon stale_step
        still_in_play too_late_to_abort too_late_to_take_back""",
    413: "too_large too_many_games too_many_tags",
    422: """action_not_last action_or_actions bad_backup bad_clock bad_field bad_json bad_notation bad_record
        body_not_an_object illegal_action message_not_an_object mode_or_seats names_need_one_device
        name_has_controls name_is_blank name_is_the_cpus name_too_long
        needs_a_server
        no_open_seat no_own_seat no_such_ladder no_such_language no_such_level
        no_such_seat nobody_to_act
        position_has_other_variants position_is_not_for_online quick_match_is_for_two
        wrong_number_of_seats""",
    429: """too_many_analyses too_many_messages too_many_open_games too_many_requests too_many_reviews
        too_many_sockets""",
    503: """cpu_compiling cpu_failed database_unavailable review_failed search_not_downloaded server_full
        work_failed""",
}
STATUSES = {code: status for status, codes in _CODES.items() for code in codes.split()}
STATUSES |= {code: status for subject in SUBJECTS for status, codes in subject.items() for code in codes}


def problem(refusal: Refused) -> Json:
    return {"detail": sentence(refusal.code, refusal.facts), "code": refusal.code, "facts": refusal.facts}


def as_refusal(error: Exception) -> Refused:
    """For one of the EXPECTED errors."""
    match error:
        case Refused():
            return error
        case BadName():
            return Refused(error.code)
        case RecordError():
            return Refused("bad_record", line=error.line, cause=error.cause)
        case IllegalAction():
            return Refused("illegal_action", why=error.code, **error.facts)
    return Refused("bad_notation", cause=cause_of(error))
