"""Ratings, profiles and the leaderboard (docs/ratings.md)."""
