"""Refusals about administration and reports, by status and code."""

from typing import Any

from five_towers.words.language import _

REFUSALS: dict[int, dict[str, Any]] = {
    403: {
        "banned": lambda: _("An administrator has banned you from playing on this server."),
        "muted": lambda: _(
            "An administrator has muted you. You can play, "
            "but not send messages or challenges, or choose names."
        ),
        "needs_admin": lambda: _("This is for the server's administrators."),
        "metrics_are_private": lambda: _("The metrics are for this server's host."),
        "server_closed": lambda: _(
            "This server takes no new players just now. If you have an account, sign in."
        ),
        "needs_invitation": lambda: _(
            "This server is for invited players. Ask its administrator for the link."
        ),
        "invitation_replaced": lambda: _(
            "This invitation is not valid. Ask the administrator for the latest."
        ),
        "player_is_admin": lambda: _(
            "That is an administrator. Only the server's command line can change one."
        ),
    },
    404: {
        "player_is_gone": lambda: _("That player has deleted their data."),
    },
    409: {
        "guest_has_no_password": lambda: _("A guest has no password."),
        "no_administrator": lambda: _(
            "This server has no administrator to read a report. You can block them."
        ),
        "nobody_to_report": lambda: _("There is no other player there to report."),
        "report_is_answered": lambda: _("That report has been answered already."),
        "role_has_changed": lambda: _("That player's mute or ban has just changed. Look again."),
    },
    429: {
        "too_many_reports": lambda limit: _(
            "You have {limit} reports waiting for an answer, the limit.", limit=limit
        ),
    },
}
