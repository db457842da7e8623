"""Refusals about rated games, by status and code."""

from collections.abc import Callable

from five_towers.words.language import _

REFUSALS: dict[int, dict[str, Callable[..., str]]] = {
    403: {
        "rated_needs_account": lambda: _(
            "Rated games are for players with an account. You can make one on the You page."
        ),
        "no_help_when_rated": lambda: _("There are no hints, counts or takebacks in a rated game."),
        "position_is_live": lambda: _(
            "This position is too like one in a rated game that is being played. Ask again when that is over."
        ),
        "cannot_discard_rated": lambda: _("A rated game cannot be discarded. Finish it or resign."),
    },
    409: {
        "cannot_abort_rated": lambda: _(
            "A rated game counts once you have seen your hand. Finish it or resign."
        ),
    },
    422: {
        "variant_is_not_rated": lambda: _("Only the standard game and One swap, for two, can be rated."),
        "one_device_is_not_rated": lambda: _("A game on one device cannot be rated."),
        "position_is_not_rated": lambda: _("A game from a position cannot be rated."),
    },
}
