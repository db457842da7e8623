"""Every sentence passes through here. The names are gettext's, so that Babel can find the sentences.

js/lib/language.js does the same in the browser, and docs/languages.md describes the forms of a phrase.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    """As in Accept-Language."""
    lists: Mapping[str, str]
    """CLDR's patterns for joining a list: of `2`, and at the `start`, `middle` and `end` of a longer one."""
    thousands: str = ""
    """What stands between groups of three digits."""
    translations: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """One for each plural form, by the English. A context stands before that, as in gettext."""
    plural: Callable[[int], int] = lambda count: int(count != 1)
    plural_rule: str = "n != 1"
    """`plural`, as gettext writes it."""
    files: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The English that each source file uses."""


ENGLISH = Language(
    "en", {"2": "{0} and {1}", "start": "{0}, {1}", "middle": "{0}, {1}", "end": "{0} and {1}"}
)
_current = ContextVar("language", default=ENGLISH)


class Phrase(str):
    """Text that has other grammatical forms, for a sentence that asks for one."""

    forms: Mapping[str, str]


def current() -> Language:
    return _current.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def _(sentence: str, /, **facts: object) -> str:
    """A whole sentence, with each {name} filled in."""
    return pgettext("", sentence, **facts)


def pgettext(context: str, sentence: str, /, **facts: object) -> str:
    """As `_`, for English that has two meanings."""
    found = current().translations.get(f"{context}\x04{sentence}" if context else sentence)
    return _filled(found[0] if found else sentence, facts)


def ngettext(one: str, many: str, count: int, /, **facts: object) -> str:
    """The sentence that suits this number, which it may use as {count}."""
    language = current()
    found = language.translations.get(one)
    sentence = found[language.plural(count)] if found else one if count == 1 else many
    return _filled(sentence, {"count": count} | facts)


def listed(things: Sequence[str]) -> str:
    """Of names or numbers, never of clauses."""
    return _phrase(lambda form: _joined([_in_form(one, form) for one in things]), things)


def _joined(parts: Sequence[str]) -> str:
    places = ["2"] if len(parts) == 2 else ["start", *["middle"] * (len(parts) - 3), "end"]
    text = parts[0] if parts else ""
    for place, part in zip(places, parts[1:], strict=False):
        text = current().lists[place].format(text, part)
    return text


def _filled(sentence: str, facts: Mapping[str, object]) -> str:
    plain, *others = sentence.split("|")
    own = dict(other.partition("=")[::2] for other in others)

    def say(form: str) -> str:
        return PLACEHOLDER.sub(
            lambda found: _in_form(facts[found[1]], found[2] or form), own.get(form, plain)
        )

    return _phrase(say, list(facts.values()), list(own))


def _phrase(say: Callable[[str], str], parts: Sequence[Any], own: Sequence[str] = ()) -> str:
    names = {*own, *(name for part in parts if isinstance(part, Phrase) for name in part.forms)}
    if not names:
        return say("")
    phrase = Phrase(say(""))
    phrase.forms = {name: say(name) for name in names}
    return phrase


def _in_form(fact: object, form: str) -> str:
    if isinstance(fact, Phrase):
        return fact.forms.get(form, fact)
    if isinstance(fact, int):
        return f"{fact:,}".replace(",", current().thousands)
    return str(fact)
