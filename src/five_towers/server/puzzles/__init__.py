"""Each player's stored progress in puzzles. solo/puzzles has the rules and the rating."""
