"""Refusals about accounts, by status and code."""

from typing import Any

from five_towers.words.language import _, ngettext

REFUSALS: dict[int, dict[str, Any]] = {
    401: {
        "wrong_password": lambda: _("The user name or the password is wrong."),
        "wrong_recovery_code": lambda: _(
            "The user name or the recovery code is wrong. "
            "If you have used this code already, sign in with the password that you set then."
        ),
    },
    403: {
        "needs_account": lambda: _("This needs an account. You can make one on the You page."),
    },
    404: {
        "no_such_device": lambda: _("That device is signed out already."),
        "no_such_player": lambda: _("Nobody has that user name."),
    },
    409: {
        "has_account": lambda: _("You have an account already."),
        "name_is_username": lambda: _("An account goes by its user name, which stays as it is."),
        "username_taken": lambda: _("That user name is taken."),
        "username_looks_taken": lambda other: _("That user name looks too much like {other}.", other=other),
    },
    422: {
        "password_too_short": lambda: _("A password has at least 8 characters."),
        "password_is_username": lambda: _("The password cannot be the user name."),
        "username_length": lambda: _("A user name has 2 to 30 characters."),
        "username_characters": lambda: _(
            "A user name has letters and digits, and may have _ - . after the first. It has no spaces."
        ),
        "username_directions": lambda: _(
            "A user name in a right-to-left script must begin with one of its letters, "
            "end with a letter or a digit, and have no left-to-right letters."
        ),
        "username_reserved": lambda: _("That name is for players who have none. Choose another."),
    },
    429: {
        "too_many_guesses": lambda seconds: (
            ngettext(
                "Too many wrong passwords. Try again in {count} second.",
                "Too many wrong passwords. Try again in {count} seconds.",
                seconds,
            )
            if seconds <= 90
            else ngettext(
                "Too many wrong passwords. Try again in {count} minute.",
                "Too many wrong passwords. Try again in {count} minutes.",
                -(-seconds // 60),
            )
        ),
    },
}
