"""Learning the game: hints, reviews, lessons and puzzles. Used through the app and the command line."""
