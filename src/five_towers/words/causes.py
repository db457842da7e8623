"""What is wrong with a record or a position. The English is where it is found out, as a `cause`."""

from typing import Any

from five_towers.rules.errors import Cause, IllegalAction
from five_towers.words import illegal
from five_towers.words.language import _


def explained(cause: Any) -> Any:
    """Anything but a cause or an illegal action is left as it is."""
    if isinstance(cause, IllegalAction):
        return illegal.sentence(cause.code, cause.facts)
    if isinstance(cause, Cause):
        return _(cause.english, **{name: explained(fact) for name, fact in cause.facts.items()})
    return cause
