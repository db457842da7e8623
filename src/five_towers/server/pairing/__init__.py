"""Bringing players to a game: invites, challenges, quick matches and rematches."""
