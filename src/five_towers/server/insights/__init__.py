"""A player's habits, from their reviewed games."""
