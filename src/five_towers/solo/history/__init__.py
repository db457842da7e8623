"""A player's own games as files: importing, exporting, and what a device has saved."""
