"""The code that stands in for a forgotten password. People copy it by hand, so it is read kindly."""

import hmac
import re
import secrets
import unicodedata

from five_towers.server.player import hashed

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32. Twenty of them are 100 bits, which is past guessing."""
_MISREAD = str.maketrans("OIL", "011")


def new_code() -> str:
    return _spelled(secrets.token_bytes(20))


def code_from(secret: str, password_hash: str) -> str:
    """The code that comes with a new password, which can be made again if the answer is lost.

    `secret` is the token or the code with which the password was set. Only the asker has that, and only the
    server has the hash with its random salt, so neither can make the code alone.
    """
    return _spelled(hmac.digest(password_hash.encode(), _read(secret).encode(errors="replace"), "sha256"))


def hash_of(typed: str) -> str:
    return hashed(_read(typed))


def matches(stored: str, typed: str) -> bool:
    return hmac.compare_digest(stored, hash_of(typed))


def _spelled(chance: bytes) -> str:
    digits = "".join(_DIGITS[byte % len(_DIGITS)] for byte in chance)
    return "-".join(digits[start : start + 5] for start in range(0, 20, 5))


def _read(typed: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed).upper()).translate(_MISREAD)
