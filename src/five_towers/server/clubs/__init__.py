"""Tournaments and moderation."""
