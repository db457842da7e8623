"""A page's scripts as one file, and its styles as another, since a browser fetches only six at a time.

A bundle's name lists its entries, so any node can make it. Scripts here have only named imports and
exports, no circles and no top-level `await`, so each can become a function that runs after its imports.
"""

import posixpath
import re
from collections.abc import Iterable
from functools import cache
from graphlib import TopologicalSorter

from five_towers.web.build import WEB
from five_towers.web.modules import imports_of, with_imports

FOLDER = "js/bundles/"
MOST_ENTRIES = 16

_ENTRIES = frozenset(path.relative_to(WEB / "static").as_posix() for path in WEB.glob("static/js/*/*"))
_COMMENTS = re.compile(r"/\*.*?\*/|^ *// [^\n]*", re.DOTALL | re.MULTILINE)
_IMPORT = re.compile(r'^import (?:(?:\* as )?(\{[^}]*\}|\w+) from )?"([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?:\{\};|(?=(?:async )?(?:function|class|const) ([\w$]+)))", re.MULTILINE)
_LATER = re.compile(r'\bimport\("([^"]+)"\)')


def path_of(entries: Iterable[str]) -> str:
    """From "js/a/b.js" and "js/c/d.js" to "js/bundles/a.b~c.d.js". Paths are within static/."""
    stems, suffixes = zip(*(posixpath.splitext(entry.removeprefix("js/")) for entry in entries), strict=True)
    return FOLDER + "~".join(stems).replace("/", ".") + str(suffixes[0])


def entries_of(path: str) -> list[str]:
    """The reverse."""
    name, suffix = posixpath.splitext(path.removeprefix(FOLDER))
    return [f"js/{stem.replace('.', '/')}{suffix}" for stem in name.split("~")]


def text_of(path: str) -> str | None:
    """None unless that is a bundle's path."""
    entries = entries_of(path)
    if len(entries) > MOST_ENTRIES or not _ENTRIES.issuperset(entries):
        return None
    if path.endswith(".css"):
        return _tight("\n".join(map(_source, entries)))
    # A bundle that is loaded later shares the modules that have run.
    lines = ["const modules = (self.fiveTowersModules ??= {});"]
    order = dict.fromkeys(module for entry in entries for module in _in_order(entry))
    return "\n".join([*lines, *map(_as_function, order), f'export default modules["{entries[-1]}"];\n'])


def _in_order(entry: str) -> Iterable[str]:
    return TopologicalSorter({path: imports_of(path, False) for path in with_imports([entry])}).static_order()


def _source(path: str) -> str:
    return _COMMENTS.sub("", (WEB / "static" / path).read_text("utf-8"))


def _tight(code: str) -> str:
    return "\n".join(filter(None, map(str.strip, code.split("\n"))))


@cache
def _as_function(path: str) -> str:
    def resolved(name: str) -> str:
        return posixpath.normpath(posixpath.join(path, "..", name))

    def imported(found: re.Match[str]) -> str:
        names = (found[1] or "{}").replace(" as ", ": ")
        return f'const {names} = modules["{resolved(found[2])}"];'

    def later(found: re.Match[str]) -> str:
        return f'import("./{path_of([resolved(found[1])]).removeprefix(FOLDER)}").then((it) => it.default)'

    code = _LATER.sub(later, _IMPORT.sub(imported, _source(path)))
    exported = ", ".join(filter(None, _EXPORT.findall(code)))
    return (
        f'modules["{path}"] ??= (() => {{\n{_tight(_EXPORT.sub("", code))}\nreturn {{ {exported} }};\n}})();'
    )
