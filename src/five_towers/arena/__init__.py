"""Matches between levels and bots, and what their results mean. Used through the command line."""
