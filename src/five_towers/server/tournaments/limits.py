"""The limits that docs/tournaments.md states."""

from five_towers.match.clocks import DAY

MAX_ENTRANTS = 512
MAX_ENTRIES = 4 * MAX_ENTRANTS
"""With those who left before they had a game."""
MAX_OPEN = 10
"""Tournaments of one organiser that are not over."""
MAX_ROUNDS = 100
MAX_MINUTES = 12 * 60
MAX_GAMES = 20_000
"""An arena that has had so many pairs nobody again."""
MAX_BREAK_SECONDS = 24 * 60 * 60
MAX_DAYS_AHEAD = 365
FORGOTTEN = 30 * DAY
"""A tournament that nobody has started, resumed or come back to ends this long afterwards."""
