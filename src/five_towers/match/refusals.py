"""A request that is turned down."""

from functools import partial
from typing import Any


class Refused(Exception):
    """Nothing has changed. A code's status is in solo/problems.py, and its sentence in words/errors.py."""

    def __init__(self, code: str, /, **facts: Any) -> None:
        super().__init__(code)
        self.code, self.facts = code, facts

    def __reduce__(self) -> tuple[Any, ...]:
        """It may be raised in a worker process."""
        return partial(Refused, self.code, **self.facts), ()
