"""Puzzles: their rating, a player's progress, and judging a try."""
