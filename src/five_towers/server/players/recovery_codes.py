"""The code that stands in for a forgotten password. People copy it by hand, so it is read kindly."""

import re
import secrets
import unicodedata

from five_towers.server.store.tokens import hashed

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32. Twenty of them are 100 bits, which is past guessing."""
_MISREAD = str.maketrans("OIL", "011")


def new_code() -> str:
    return "-".join("".join(secrets.choice(_DIGITS) for _ in range(5)) for _ in range(4))


def hash_of(typed: str) -> str:
    return hashed(re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed).upper()).translate(_MISREAD))
