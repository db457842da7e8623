"""The one rule for a name, wherever it enters: typed, imported, or stored before the rule was."""

import re
import unicodedata
from functools import lru_cache

from five_towers.match.confusables import skeleton

MAX_NAME = 40
MAX_MARKS = 5
"""On one letter. Tibetan and Burmese need four or five, and more only spill over other lines."""

_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
"""These are letters and symbols to Unicode, and spaces to the eye."""
_STRAYS = re.compile("[\u00ad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202c\u2060-\u2069\ufeff]")
"""Invisible marks that keyboards and address books leave in a real name. They are dropped."""
_NEEDED = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
"""Invisible characters that some scripts and emoji cannot do without."""
_UNSEEN = re.compile("[\ufff0-\ufff8\U000e0000-\U000e0fff]")
"""Not yet assigned, and already invisible."""
_CPU = re.compile(r"\W*[cς]\W*[pᴘ]\W*u(\W*$|\s*[(\[{<]|\W*(nov[il]ce|casual|expert|(m|rn)aster))")
"""For a skeleton in small letters."""


class BadName(ValueError):
    """`code` names the fault, for words/errors.py."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


def clean_name(name: str) -> str:
    """A name as it is stored. Raises BadName."""
    name = _tidy(name)
    if any(map(_is_control, name)):
        raise BadName("name_has_controls")
    if not _is_visible(name):
        raise BadName("name_is_blank")
    if len(name) > MAX_NAME or _without_piles(name) != name:
        raise BadName("name_too_long")
    if _passes_for_the_cpu(name):
        raise BadName("name_is_the_cpus")
    return name


@lru_cache(maxsize=4096)
def shown_name(name: str, from_record: bool = False) -> str | None:
    """What a screen may show of a name that could not be refused. A record may truly name the CPU."""
    name = _without_piles(_tidy("".join(c for c in _tidy(name[: 10 * MAX_NAME]) if not _is_control(c))))
    if not _is_visible(name) or (not from_record and _passes_for_the_cpu(name)):
        return None
    return name if len(name) <= MAX_NAME else name[: MAX_NAME - 1] + "…"


def _tidy(name: str) -> str:
    return " ".join(_BLANKS.sub(" ", _STRAYS.sub("", name)).split())


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") and not _NEEDED.match(character)


def _is_visible(name: str) -> bool:
    """An unassigned character counts, as it may be an emoji that is newer than this Python."""
    kinds = map(unicodedata.category, _UNSEEN.sub("", name))
    return any(kind[0] in "LNPS" or kind in ("Cn", "Co") for kind in kinds)


def _without_piles(name: str) -> str:
    kept, marks = [], 0
    for character in name:
        kind = unicodedata.category(character)
        marks = marks + 1 if kind in ("Mn", "Me") else marks if kind == "Cf" else 0
        if marks <= MAX_MARKS:
            kept.append(character)
    return "".join(kept)


def _passes_for_the_cpu(name: str) -> bool:
    plain = unicodedata.normalize("NFKD", name)
    # Unicode's data knows a letter in the case in which it was typed, or only in the other.
    forms = [name] if name.isascii() else map(skeleton, (name, name.lower(), plain))
    letters = ("".join(c for c in form if unicodedata.category(c)[0] not in "MC") for form in forms)
    return any(_CPU.match(each.lower().replace("_", " ")) for each in letters)
