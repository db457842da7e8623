"""Why an action is illegal. The English is in rules/refusals.py, since the rules raise it too."""

from collections.abc import Mapping
from typing import Any

from five_towers.rules.errors import UNCODED
from five_towers.rules.refusals import SENTENCES, Plural
from five_towers.rules.stones import NAMES
from five_towers.words.language import _, ngettext


def sentence(code: str, facts: Mapping[str, Any]) -> str:
    """For the `code` and `facts` of any IllegalAction."""
    if code == UNCODED:
        return str(facts["text"])
    found, named = SENTENCES[code], dict(facts)
    if "stone" in named:
        name = NAMES[named["stone"]]
        named["stone"] = _(name)
    if isinstance(found, Plural):
        return ngettext(found.one, found.many, facts[found.fact], **named)
    return _(found, **named)
