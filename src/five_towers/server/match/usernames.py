"""The name of an account: what may be one, and when two are the same or look it."""

import re
import unicodedata

from precis_i18n import get_profile

from five_towers.server.match.names import BadName, clean_name

MIN_USERNAME, MAX_USERNAME = 2, 30

_PRECIS = get_profile("UsernameCasePreserved")
_MARKS = "_-.\u200c\u200d\u00b7\u30fb\u0f0b"
"""Besides letters, accents and digits. None has a meaning in an address."""
_RESERVED = re.compile("anonymous|guest[-_.]?[0-9]*")
_ALIKE = {
    "a": "аАαΑɑ", "b": "ВΒЬ", "c": "сСϲ", "d": "ԁ", "e": "еЕΕ", "g": "ɡ", "h": "һНΗ", "i": "іıι", "j": "јЈ",
    "k": "КΚκ", "l": "I1ІΙӀӏǀ", "m": "МΜ", "n": "Ν", "o": "0оОοΟօՕ", "p": "рРρΡ", "q": "ԛ", "s": "ѕЅ",
    "t": "ТΤ", "u": "υս", "v": "ν", "w": "ԝ", "x": "хХχΧ", "y": "уУΥγ", "z": "Ζ",
}  # fmt: skip
_TO_LATIN = str.maketrans({other: letter for letter, others in _ALIKE.items() for other in others})


def clean_username(typed: str) -> str:
    """As it is stored and shown. Raises BadName."""
    name = clean_name(unicodedata.normalize("NFKC", typed))
    if not MIN_USERNAME <= len(name) <= MAX_USERNAME:
        raise BadName("username_length")
    if not name[0].isalnum() or not all(unicodedata.category(c)[0] in "LMN" or c in _MARKS for c in name):
        raise BadName("username_characters")
    if _RESERVED.fullmatch(key_of(name)) or _RESERVED.fullmatch(look_of(name)):
        raise BadName("username_reserved")
    try:
        return str(_PRECIS.enforce(name))
    except UnicodeEncodeError as error:
        mixed = "bidi" in error.reason
        raise BadName("username_directions" if mixed else "username_characters") from None


def key_of(typed: str) -> str:
    """The same for every spelling of one name. Any text has a key, so that any text can be looked up."""
    shown = (c for c in unicodedata.normalize("NFKC", typed[:200]) if unicodedata.category(c)[0] != "C")
    # A Turkish keyboard's two capital and two small i are all one letter here.
    folded = "".join(shown).strip().casefold().replace("ı", "i").replace("i\u0307", "i")
    return unicodedata.normalize("NFKC", folded)


def look_of(name: str) -> str:
    """The same for names that the eye would confuse, such as one with a Cyrillic letter among Latin ones."""
    return key_of(unicodedata.normalize("NFD", name).translate(_TO_LATIN))
