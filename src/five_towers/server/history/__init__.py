"""A player's past games, with import and export."""
