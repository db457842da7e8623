"""The ladder of CPU opponents."""
