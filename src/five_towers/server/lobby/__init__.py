"""Finding an opponent: public games, quick match, and the bots that are online."""
