"""Notifications by web push: when to tell a player, in which words, and sending."""
