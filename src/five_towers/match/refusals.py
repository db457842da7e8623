"""A request that is turned down."""

from functools import partial
from typing import Any


class Refused(Exception):
    """Nothing has changed. api/errors.py gives each code its status, and words/errors.py its sentence."""

    def __init__(self, code: str, /, **facts: Any) -> None:
        super().__init__(code)
        self.code, self.facts = code, facts

    def __reduce__(self) -> tuple[Any, ...]:
        """It may be raised in a worker process."""
        return partial(Refused, self.code, **self.facts), ()
