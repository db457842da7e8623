"""When the server must step into a game by itself, and what it does then."""

from five_towers.rules.outcome import Termination
from five_towers.server.play import commands
from five_towers.server.play.clocks import DAY, MINUTE, SECOND
from five_towers.server.play.match import Match
from five_towers.server.settings import Settings

CHALLENGE_LIFE = 60 * MINUTE
"""Of a lobby challenge, a quick match or a rematch offer that nobody takes up."""
CPU_RESCUE = 5 * SECOND
"""A CPU turn that is not stored by now has lost its server, and whichever finds it takes over."""
SOON = 2 * CPU_RESCUE
"""A stored time this near is never kept, as the caretaker may already have put it off."""


def deadline(match: Match, settings: Settings) -> int | None:
    """The play time at which the game ends if nobody acts."""
    if match.outcome:
        return None
    if not match.to_act:
        invited = match.setup.invite and match.setup.listing == "private"
        life = round(settings.invite_days * DAY)
        return match.since + (life if invited else min(life, CHALLENGE_LIFE))
    if match.level(match.to_act):
        return None
    if match.control:
        return match.since + match.left[match.to_act - 1]
    return match.since + round(settings.deserted_days * DAY)


def due_at(match: Match, settings: Settings, now: int) -> int | None:
    """When the game should next be looked at."""
    return now + CPU_RESCUE if match.to_act and match.level(match.to_act) else deadline(match, settings)


def next_due(draft: Match, settings: Settings) -> int | None:
    """What to store with a change. A look that comes early is only put off, so most moves keep the last."""
    due, stored = due_at(draft, settings, draft.now), draft.due_at
    return stored if due is not None and stored is not None and draft.now + SOON < stored <= due else due


def enforce(match: Match) -> None:
    """End a draft whose deadline has passed."""
    if match.to_act and match.control:
        commands.forfeit(match, match.to_act, Termination.TIMEOUT)
    elif match.to_act and match.setup.mode == "online":
        commands.forfeit(match, match.to_act, Termination.ABANDONMENT)
    else:
        commands.call_off(match)
