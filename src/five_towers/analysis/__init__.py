"""Hints, the stone counter and reviews: what the CPU can tell a player about a game."""
