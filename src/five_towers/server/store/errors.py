"""How the database can say no."""

from sqlalchemy.exc import SQLAlchemyError


class Unusable(Exception):
    """The database cannot be opened. The message is one line for whoever started the server."""


class Unavailable(Exception):
    """The database is down or full for now."""


class Conflict(Exception):
    """Someone else wrote to this game first."""


def cause(error: SQLAlchemyError) -> str:
    """The driver's own first line, without the statement or its values, which may be secret."""
    lines = str(getattr(error, "orig", None) or type(error).__name__).strip().splitlines()
    return lines[0] if lines else type(error).__name__
