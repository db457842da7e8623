"""The tags that mean something, and what any tag may hold."""

import re
from collections.abc import Mapping

from five_towers.rules.errors import quoted

FORMAT = "1"
DERIVED = ("Format", "Variants", "Position", "Result", "Termination")
KNOWN = (*DERIVED, "Date", "Player1", "Player2", "Player3")
NAME = "[A-Za-z][A-Za-z0-9_-]{0,63}"
MAX_VALUE = 10_000

_SPELLING = {name.lower(): name for name in KNOWN}
# The format has no escape for control characters and line breaks, and UTF-8 has no surrogates.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def spelled(name: str) -> str:
    """A known tag's name in its usual letter case. Any other is left as it is."""
    return _SPELLING.get(name.lower(), name)


def kept(tags: Mapping[str, str]) -> dict[str, str]:
    """The tags that do not follow from the game, as they will read back. Raises ValueError."""
    found: dict[str, tuple[str, str]] = {}
    for name, value in tags.items():
        if not re.fullmatch(NAME, name):
            raise ValueError(f"{quoted(name)} cannot name a tag: use up to 64 letters, digits, _ and -")
        if name.lower() in found:
            raise ValueError(f"the tag {name} is given twice")
        if len(value) > MAX_VALUE:
            raise ValueError(f"the tag {name} has more than {MAX_VALUE:,} characters")
        found[name.lower()] = spelled(name), _SURROGATE.sub("\ufffd", _CONTROL.sub(" ", value))
    return {name: value for name, value in found.values() if name not in DERIVED}
