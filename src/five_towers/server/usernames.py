"""The name of an account: what may be one, and when two are the same or look it."""

import re
import unicodedata
from collections.abc import Collection

from five_towers.match.confusables import skeleton
from five_towers.match.names import BadName, clean_name

MIN_USERNAME, MAX_USERNAME = 2, 30

_MARKS = "_-.\u200c\u200d\u00b7\u30fb\u0f0b"
"""Besides letters, accents and digits. None has a meaning in an address."""
_NUMBER = r"(\d*|[\dol]{4})"
"""A guest's. In a skeleton, 0 and 1 are letters."""


def clean_username(typed: str) -> str:
    """As it is stored and shown. Raises BadName."""
    from precis_i18n import get_profile

    name = clean_name(unicodedata.normalize("NFKC", typed))
    if not MIN_USERNAME <= len(name) <= MAX_USERNAME:
        raise BadName("username_length")
    if not name[0].isalnum() or not all(unicodedata.category(c)[0] in "LMN" or c in _MARKS for c in name):
        raise BadName("username_characters")
    check_unreserved(name, ["Anonymous", "Guest {number}"])
    try:
        return str(get_profile("UsernameCasePreserved").enforce(name))
    except UnicodeEncodeError as error:
        mixed = "bidi" in error.reason
        raise BadName("username_directions" if mixed else "username_characters") from None


def check_unreserved(username: str, reserved: Collection[str]) -> None:
    """Raises BadName if it would pass for one of these names, in which {number} is any number or none."""
    for form in (key_of, look_of):
        for name in reserved:
            pattern = _NUMBER.join(_letters(form(part)) for part in name.split("{number}"))
            if re.fullmatch(pattern, _letters(form(username))):
                raise BadName("username_reserved")


def _letters(text: str) -> str:
    """And digits, without accents. A capital I is an l in a skeleton, so the small one is too."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", text))).replace("i", "l")


def key_of(typed: str) -> str:
    """The same for every spelling of one name. Any text has a key, so that any text can be looked up."""
    shown = (c for c in unicodedata.normalize("NFKC", typed[:200]) if unicodedata.category(c)[0] != "C")
    # A Turkish keyboard's two capital and two small i are all one letter here.
    folded = "".join(shown).strip().casefold().replace("ı", "i").replace("i\u0307", "i")
    return unicodedata.normalize("NFKC", folded)


def look_of(name: str) -> str:
    """The same for names that the eye would confuse, such as one with a Cyrillic letter among Latin ones."""
    # A small m is "rn" in a skeleton, and a capital one is not.
    return key_of(skeleton(name)).replace("rn", "m")
