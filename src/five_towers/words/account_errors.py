"""Refusals about accounts, by status and code."""

from typing import Any

from five_towers.words.language import _

REFUSALS: dict[int, dict[str, Any]] = {
    403: {
        "needs_account": lambda: _("This needs an account. You can make one on the You page."),
    },
    404: {
        "no_such_player": lambda: _("Nobody has that user name."),
    },
    409: {
        "has_account": lambda: _("You have an account already."),
        "name_is_username": lambda: _("An account goes by its user name, which stays as it is."),
        "username_taken": lambda: _("That user name is taken."),
        "username_looks_taken": lambda other: _("That user name looks too much like {other}.", other=other),
    },
    422: {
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
}
