"""How the database can say no."""

import logging
import time
from functools import lru_cache

from sqlalchemy.exc import SQLAlchemyError

log = logging.getLogger(__name__)

QUIET_SECONDS = 60


class Unusable(Exception):
    """The database cannot be opened. The message is one line for whoever started the server."""


class Unavailable(Exception):
    """The database is down or full for now."""


class Conflict(Exception):
    """Someone else wrote to this game first."""


def cause(error: Exception) -> str:
    """The driver's or the system's own first line, without a statement's values, which may be secret."""
    said = getattr(error, "orig", None) if isinstance(error, SQLAlchemyError) else error
    lines = str(getattr(said, "strerror", None) or said or "").strip().splitlines()
    return lines[0].rstrip(".") if lines else type(error).__name__


def unavailable(error: Exception) -> Unavailable:
    """Each cause is logged, at most once a minute."""
    _log_once(why := cause(error), time.monotonic() // QUIET_SECONDS)
    return Unavailable(why)


@lru_cache(16)
def _log_once(why: str, _minute: float) -> None:
    log.error("The database refused some work: %s", why)
