"""The games that are in memory: check, save, tell. Also presence, deadlines, events and other nodes."""
