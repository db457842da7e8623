"""What a notification says."""

from five_towers.server.push.notices import Notice
from five_towers.words.language import _, listed, ngettext, speaking
from five_towers.words.languages import Languages
from five_towers.words.names import in_language


def notification(languages: Languages, notice: Notice, language: str) -> tuple[str, str]:
    """Its title and its body. `language` is the subscriber's."""
    with speaking(languages.get(languages.best_for(language) or "en")):
        return _title_and_body(notice)


def _title_and_body(notice: Notice) -> tuple[str, str]:
    if notice.kind == "test":
        return _("Notifications are on"), _("This device will tell you when a game needs you.")
    names = listed([_marked(name, kind) for name, kind in notice.opponents] or [_("Anonymous")])
    if notice.kind == "challenge":
        rated = [_("Rated")] if notice.rated else []
        return _("A challenge from {names}", names=names), " · ".join([*rated, _clock(notice.clock)])
    body = [_("Against {opponents}", opponents=names)]
    if notice.kind == "started" and notice.to_act:
        body.append(_("Your turn"))
    if notice.left is not None:
        body.append(_time_left(notice.left // 1000))
    started = _("Your tournament game has started") if notice.tournament else _("Your game has started")
    titles = {"started": started, "your_turn": _("Your turn"), "time_low": _("Your time is running low")}
    return titles[notice.kind], " · ".join(body)


def _marked(name: str, kind: str | None) -> str:
    """Anyone may type any name as a guest, and a notification has no room for the usual marks."""
    name = in_language(name, kind)
    if kind == "guest":
        return _("{name} (guest)", name=name)
    return _("{name} (bot)", name=name) if kind == "bot" else name


def _clock(clock: str | None) -> str:
    if not clock:
        return _("No clock")
    if clock.endswith("d"):
        return ngettext("{count} day a turn", "{count} days a turn", int(clock[:-1]))
    minutes, seconds = clock.split("+")
    return _("{minutes} min each, plus {seconds} s a turn", minutes=minutes, seconds=seconds)


def _time_left(seconds: int) -> str:
    """Rounded down, but for the moments that it took to get here."""
    if (hours := (seconds + 60) // 3600) >= 48:
        return ngettext("{count} day left", "{count} days left", hours // 24)
    if hours >= 2:
        return ngettext("{count} hour left", "{count} hours left", hours)
    if seconds >= 120:
        return ngettext("{count} minute left", "{count} minutes left", seconds // 60)
    return ngettext("{count} second left", "{count} seconds left", seconds)
