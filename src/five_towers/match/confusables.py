"""Characters that the eye confuses, by Unicode's data: see UTS 39, section 4.

Accounts are stored with a key that is made from this data, so new data needs a migration.
"""

import unicodedata
from collections import defaultdict
from functools import cache

_DIRECTION_MARK = "\u200e"
"""The library has one on each side of a right-to-left character."""


def skeleton(text: str) -> str:
    """The same for texts that look the same. It is for comparing, and not for showing."""
    # Twice, since a ligature's prototype may hold a character of a pair: see `prototypes`.
    for _ in range(2):
        text = unicodedata.normalize("NFD", text).translate(prototypes())
    return unicodedata.normalize("NFD", text)


@cache
def prototypes() -> dict[int, str]:
    """What stands for each character that looks like another.

    The library links a character and its prototype both ways, and does not say which is which.
    The prototype is the one with more links, or else the longer. Of a mere pair, either will do.
    """
    from confusable_homoglyphs.confusables import confusables_data  # type: ignore[import-untyped]

    links = defaultdict[str, set[str]](set)
    for text, others in confusables_data.items():
        links[text.strip(_DIRECTION_MARK)] |= {other["c"].strip(_DIRECTION_MARK) for other in others}
    return {
        ord(text): min({text, *others}, key=lambda each: (-len(links[each]), -len(each), each))
        for text, others in links.items()
        if len(text) == 1
    }
