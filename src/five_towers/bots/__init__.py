"""Seating a bot on a server, as a client of its public API. See docs/bots.md."""
