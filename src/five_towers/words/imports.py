"""What is said about an import."""

from five_towers.words.language import _, ngettext


def already_there(count: int) -> str:
    return ngettext(
        "{count} game was in your history already, and was not added again.",
        "{count} games were in your history already, and were not added again.",
        count,
    )


def unclear_date(line: int, date: str) -> str:
    return _(
        "line {line}: the Date {date} is not clearly one day. Write it like 2026-12-25.", line=line, date=date
    )


def not_replayed(count: int) -> str:
    return ngettext(
        "{count} game did not follow the rules or its bag, and was left out.",
        "{count} games did not follow the rules or their bags, and were left out.",
        count,
    )
