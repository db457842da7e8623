"""The day in a record's Date tag, which people spell in many ways."""

import re
from contextlib import suppress
from datetime import date, datetime

_FORMS = ("%Y %m %d", "%Y%m%d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")


def days_meant(text: str) -> set[date]:
    """Every day that this could be. `01/02/2026` could be two, and `last week` is none."""
    day = re.sub(r"[T\s]\d\d?:\d\d.*", "", text[:60].strip())  # Without a time of day.
    plain = " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", day)))
    found = set()
    for form in _FORMS:
        with suppress(ValueError):
            found.add(datetime.strptime(plain, form).date())
    return found
