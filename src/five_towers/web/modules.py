"""Which scripts a script brings with it. Paths are within static/."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache

from five_towers.web.build import WEB

_AT_ONCE = re.compile(r'^(?:import|export|\}) (?:[^"\n]* ?from )?"(\.[^"]+)";', re.MULTILINE)
_LATER = re.compile(r'\bimport\("(\.[^"]+)"\)')
_TYPES = re.compile(r"/\*\*.*?\*/", re.DOTALL)


def with_imports(paths: Iterable[str], later: bool = False) -> list[str]:
    """These and all that they import, nearest first. `later` adds what is imported only when it is needed."""
    found = list(dict.fromkeys(paths))
    for path in found:
        found += [other for other in imports_of(path, later) if other not in found]
    return found


@cache
def imports_of(path: str, later: bool) -> list[str]:
    code = _TYPES.sub("", (WEB / "static" / path).read_text("utf-8")) if path.endswith(".js") else ""
    names = _AT_ONCE.findall(code) + (_LATER.findall(code) if later else [])
    return list(dict.fromkeys(posixpath.normpath(posixpath.join(path, "..", name)) for name in names))
