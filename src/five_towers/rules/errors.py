"""The two ways in which input can be wrong."""


class NotationError(ValueError):
    """Text that cannot be read as an action, a position, a set of variants or a record."""


class IllegalAction(ValueError):
    """An action that the rules do not allow now. The message is written for the player."""


def quoted(text: str, limit: int = 40) -> str:
    """Someone's text, made short and safe to put in a one-line message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
