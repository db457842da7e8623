"""The names that the server makes up. Programs get them in English, and ui/names.js words them too."""

import re

from five_towers.words.language import _

CHARACTERS = {
    "CPU (novice)": "Pip",
    "CPU (grabber)": "Hazel",
    "CPU (wrecker)": "Bruno",
    "CPU (hoarder)": "Mochi",
    "CPU (casual)": "Cleo",
    "CPU (trader)": "Rico",
    "CPU (expert)": "Felix",
    "CPU (ambusher)": "Kira",
    "CPU (master)": "Minerva",
}


def in_language(name: str, kind: str | None) -> str:
    """`kind` is the player's, and None for a seat that is nobody's."""
    if kind in ("account", "bot"):
        return name
    if guest := re.fullmatch("Guest ([0-9]{4})", name):
        return _("Guest {number}", number=guest[1])
    if name == "Anonymous":
        return _("Anonymous")
    made = CHARACTERS | {"Sun": _("Sun"), "Moon": _("Moon"), "Star": _("Star"), "Player": _("Player")}
    return name if kind == "guest" else made.get(name, name)


def reserved() -> list[str]:
    """Those that an account could pass for. {number} is left as it is."""
    listed = [_("{name} (CPU)", name=name) for name in CHARACTERS.values()]
    return [_("Anonymous"), _("Guest {number}", number="{number}"), *CHARACTERS, *listed]
