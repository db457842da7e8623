"""The names that the server makes up, in each of its languages. No account may pass for one."""

from functools import cache

from five_towers.words.language import speaking
from five_towers.words.languages import Languages
from five_towers.words.names import reserved


@cache
def in_every_language(languages: Languages) -> frozenset[str]:
    names: set[str] = set()
    for code in languages.codes:
        with speaking(languages.get(code)):
            names.update(reserved())
    return frozenset(names)
