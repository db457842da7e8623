"""What is open for a player, and each change to it."""
