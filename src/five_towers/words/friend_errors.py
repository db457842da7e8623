"""Refusals about challenging, following and blocking, by status and code."""

from collections.abc import Callable

from five_towers.words.language import _

REFUSALS: dict[int, dict[str, Callable[..., str]]] = {
    403: {
        "listed_for_people": lambda: _("A person posted this game, so a bot needs its invite to join it."),
        "not_your_challenge": lambda: _("This is not a challenge to you."),
    },
    409: {
        "blocked_by_you": lambda: _("You have blocked that player. Unblock them to play."),
        "challenge_accepted": lambda: _("This challenge has been accepted, and the game has begun."),
        "challenge_lapsed": lambda: _("This challenge was declined or withdrawn, or has expired."),
        "player_unavailable": lambda: _("That player is not available just now."),
    },
    422: {
        "nobody_in_seat": lambda seat: _("There is no person in seat {seat}.", seat=seat),
        "opponent_needs_one_seat": lambda: _("A challenge is an online game with one seat for the opponent."),
        "that_is_you": lambda: _("That is you. Choose another player."),
    },
    429: {
        "too_many_blocks": lambda limit: _("You can block {limit} players. Unblock one first.", limit=limit),
        "too_many_challenges": lambda limit: _(
            "{limit} of your challenges are waiting for that player. Withdraw one first.", limit=limit
        ),
        "too_many_follows": lambda limit: _(
            "You can follow {limit} players. Unfollow one first.", limit=limit
        ),
    },
}
