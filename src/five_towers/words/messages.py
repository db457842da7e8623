"""The preset messages that players send each other."""

from five_towers.words.language import _


def preset_messages() -> dict[str, str]:
    """By key."""
    return {
        "hello": _("Hello!"),
        "luck": _("Good luck!"),
        "nice": _("Nice move!"),
        "oops": _("Oops!"),
        "thanks": _("Thanks!"),
        "gg": _("Good game!"),
    }
