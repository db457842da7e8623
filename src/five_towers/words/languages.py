"""Which languages there are, and which one suits a browser. Each is one gettext catalogue."""

import re
from collections import defaultdict
from functools import lru_cache
from gettext import c2py
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.numbers import get_group_symbol

from five_towers.words.language import ENGLISH, PLACEHOLDER, Language

CATALOGUES = Path(__file__).parent / "catalogues"
_WISH = re.compile(r"([a-z]+(?:[-_][a-z0-9]+)*)\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?))?")
_LONGEST_HEADER = 500


class Languages:
    def __init__(self, more: Path | None = None) -> None:
        """`more` is a folder of catalogues, which outrank the built-in ones. Raises ValueError."""
        paths = [path for folder in (CATALOGUES, more) if folder for path in sorted(folder.glob("*.po"))]
        self._paths = {_code_of(path): path for path in paths}
        self.codes = ["en", *(code for code in self._paths if code != "en")]
        self.loaded: dict[str, Language] = {"en": ENGLISH}
        self.best_for = lru_cache(256)(self._best_for)

    def get(self, code: str) -> Language:
        """For one of `codes`. The first call for each reads its catalogue, which takes a moment."""
        if code not in self.loaded:
            self.loaded[code] = read(self._paths[code])
        return self.loaded[code]

    def names(self) -> dict[str, str]:
        """Each in itself, by code."""
        names = {code: Locale.parse(code, sep="-").display_name or code for code in self.codes}
        return {code: name[0].upper() + name[1:] for code, name in names.items()}

    def _best_for(self, wishes: str) -> str | None:
        """The code that suits an Accept-Language header, or one language tag. None if no wish can be met."""
        found = [(tag, float(weight or 1)) for tag, weight in _WISH.findall(wishes[:_LONGEST_HEADER].lower())]
        for tag, _weight in sorted((wish for wish in found if wish[1]), key=lambda wish: -wish[1]):
            parts = _with_script(tag)
            for length in range(len(parts), 0, -1):
                for code in self.codes:
                    if _with_script(code.lower())[:length] == parts[:length]:
                        return code
        return None


def _with_script(tag: str) -> list[str]:
    """Its parts, with the script that it implies: zh-tw gives zh, hant and tw."""
    language, *rest = re.split("[-_]", tag)
    if rest and len(rest[0]) == 4:
        return [language, *rest]
    likely = get_global("likely_subtags")
    full = likely.get("_".join([language, *map(str.upper, rest[:1])])) or likely.get(language, "")
    return [language, *full.lower().split("_")[1:2], *rest]


def read(path: Path) -> Language:
    """A message that is unfinished, or has a placeholder of its own, stays English."""
    from babel.messages.pofile import read_po  # Slow to import, and a server may never need it.

    with path.open("rb") as file:
        catalogue = read_po(file, ignore_obsolete=True)
    translations, files = {}, defaultdict(list)
    for message in catalogue:
        english = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else list(message.string or [""])
        known = {"count"} if message.pluralizable else set()
        fits = _placeholders(forms) <= known | _placeholders([str(message.id)])
        if english and all(forms) and fits and not message.fuzzy:
            key = f"{message.context}\x04{english}" if message.context else english
            translations[key] = forms
            for name, _line in message.locations:
                files[name].append(key)
    code = _code_of(path)
    locale = Locale.parse(code, sep="-")
    lists, thousands = dict(locale.list_patterns["standard"]), get_group_symbol(locale)
    return Language(
        code, lists, thousands, translations, c2py(catalogue.plural_expr), catalogue.plural_expr, dict(files)
    )


def _placeholders(texts: list[str]) -> set[str]:
    return {name for text in texts for name, _form in PLACEHOLDER.findall(text)}


def _code_of(path: Path) -> str:
    try:
        return str(Locale.parse(path.stem.replace("-", "_"))).replace("_", "-")
    except (ValueError, UnknownLocaleError):
        raise ValueError(f"{path.name} should be named for its language, as de.po or pt_BR.po is") from None
