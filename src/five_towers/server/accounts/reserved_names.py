"""The names that the server makes up, in each of its languages. No account may pass for one."""

from asyncio import to_thread
from functools import cache

from five_towers.server.services import Services
from five_towers.words.language import speaking
from five_towers.words.languages import Languages
from five_towers.words.names import reserved


async def reserved_names(server: Services) -> frozenset[str]:
    return await to_thread(_in_every_language, server.languages)


@cache
def _in_every_language(languages: Languages) -> frozenset[str]:
    names: set[str] = set()
    for code in languages.codes:
        with speaking(languages.get(code)):
            names.update(reserved())
    return frozenset(names)
