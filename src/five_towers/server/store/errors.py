"""How the database can say no."""

from sqlalchemy.exc import SQLAlchemyError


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
