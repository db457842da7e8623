"""Hints, the stone counter and reviews: what the CPU can tell a player about a game."""

PLAY_OUTS = 800
"""By default, the most times that a hint or a review plays one line out."""
