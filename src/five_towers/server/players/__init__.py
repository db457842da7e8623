"""What concerns a player and not one game: names, the feed, history and deletion."""
