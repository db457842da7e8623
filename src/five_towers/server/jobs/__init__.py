"""Work that must stay off the path of moves: CPU turns, hints, reviews, imports and exports."""
