"""Every sentence passes through here. The names are gettext's, so that Babel can find the sentences."""

from collections.abc import Sequence


def _(sentence: str, /, **facts: object) -> str:
    """A whole sentence, with each {name} filled in."""
    return sentence.format_map(facts)


def ngettext(one: str, many: str, count: int, /, **facts: object) -> str:
    """The sentence that suits this number, which it may use as {count}."""
    return _(one if count == 1 else many, count=count, **facts)


def listed(things: Sequence[str]) -> str:
    """Of names or numbers, never of clauses."""
    *first, last = things
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last
