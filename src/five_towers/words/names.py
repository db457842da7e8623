"""The names that the server makes up. Programs get them in English, and ui/names.js words them too."""

import re

from five_towers.words.language import _


def in_language(name: str, kind: str | None) -> str:
    """`kind` is the player's, and None for a seat that is nobody's."""
    if kind in ("account", "bot"):
        return name
    if guest := re.fullmatch("Guest ([0-9]{4})", name):
        return _("Guest {number}", number=guest[1])
    if name == "Anonymous":
        return _("Anonymous")
    made = _of_the_cpu() | {"Sun": _("Sun"), "Moon": _("Moon"), "Star": _("Star"), "Player": _("Player")}
    return name if kind == "guest" else made.get(name, name)


def reserved() -> list[str]:
    """Those that an account could pass for. {number} is left as it is."""
    return [_("Anonymous"), _("Guest {number}", number="{number}"), *_of_the_cpu().values()]


def _of_the_cpu() -> dict[str, str]:
    return {
        "CPU (novice)": _("CPU (novice)"),
        "CPU (casual)": _("CPU (casual)"),
        "CPU (expert)": _("CPU (expert)"),
        "CPU (master)": _("CPU (master)"),
    }
