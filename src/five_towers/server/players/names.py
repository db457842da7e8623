"""The rule for a name."""

import secrets
import unicodedata

MAX_NAME = 40
_JOINERS = "\u200c\u200d"  # Some scripts and emoji need these two invisible characters.


def clean_name(name: str) -> str:
    """Raises ValueError."""
    name = " ".join(name.split())
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in _JOINERS for c in name):
        raise ValueError("a name cannot hold control characters")
    if not name.strip(_JOINERS + " "):
        raise ValueError("a name cannot be empty")
    return name


def guest_name() -> str:
    return f"Guest {1000 + secrets.randbelow(9000)}"
