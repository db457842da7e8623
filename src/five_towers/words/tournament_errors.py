"""Refusals about tournaments, by status and code, and what their organiser is told."""

from collections.abc import Callable

from five_towers.words.language import _, ngettext

REFUSALS: dict[int, dict[str, Callable[..., str]]] = {
    403: {
        "not_organiser": lambda: _("Only the tournament's organiser can do that."),
        "rated_tournament": lambda: _("This tournament is rated, so it needs an account."),
        "removed_from_tournament": lambda: _("The organiser has removed you from this tournament."),
    },
    404: {
        "no_such_tournament": lambda: _("There is no tournament at this address."),
        "no_such_entrant": lambda: _("This tournament has no entrant with that number."),
        "game_not_in_tournament": lambda: _("That game is not one of this tournament's."),
    },
    409: {
        "tournament_over": lambda: _("The tournament is over."),
        "tournament_closed": lambda: _("The last games have begun, so it is too late to enter."),
        "tournament_not_started": lambda: _("The tournament has not started yet."),
        "tournament_full": lambda limit: _(
            "This tournament is full: the limit is {limit} players.", limit=limit
        ),
        "too_few_entrants": lambda: _("A tournament needs two players who are ready."),
        "corrected_game_goes_on": lambda: _("That correction can be undone once the game is over."),
        "not_entered": lambda: _("You are not in this tournament."),
        "no_abort_in_tournament": lambda: _("A tournament game cannot be aborted. You can resign it."),
        "no_rematch_in_tournament": lambda: _("A tournament game has no rematch."),
    },
    422: {
        "swiss_needs_rounds": lambda: _("A Swiss needs a number of rounds."),
        "arena_needs_minutes": lambda: _("An arena needs a number of minutes."),
        "tournament_is_for_two": lambda: _("A tournament's games are for two players."),
        "tournament_needs_clock": lambda: _(
            "A tournament needs a clock, such as 5+3, so that no game can hold up the rest."
        ),
        "arena_needs_fast_clock": lambda: _("An arena needs a clock in minutes, such as 5+3."),
        "start_has_passed": lambda: _("That starting time has passed."),
        "start_too_far": lambda days: _(
            "A tournament can be set to start at most {days} days ahead.", days=days
        ),
    },
    429: {
        "too_many_tournaments": lambda limit: _(
            "You can organise {limit} tournaments at a time. End one first.", limit=limit
        ),
    },
}


def rounds_cut(asked: int, rounds: int) -> str:
    return ngettext(
        "With these players, everyone has met after {count} round, so the {asked} rounds are cut to that.",
        "With these players, everyone has met after {count} rounds, so the {asked} rounds are cut to that.",
        rounds,
        asked=asked,
    )


def round_held_up(number: int) -> str:
    return _(
        "Round {round} cannot be paired, because nobody who is here has a new opponent. "
        "It waits until players come back, or the organiser ends the tournament.",
        round=number,
    )
