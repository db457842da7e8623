"""Administrators and what they do: reports, mutes, bans, refunds and the log."""
