"""The name that a player has until they choose one."""

import re
import secrets


def guest_name() -> str:
    return f"Guest {1000 + secrets.randbelow(9000)}"


def is_chosen(name: str) -> bool:
    return not re.fullmatch("Guest [0-9]{4}", name)
