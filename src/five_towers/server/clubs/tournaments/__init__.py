"""Swiss and arena tournaments (docs/tournaments.md). Only service.py, audience.py and exports.py do I/O."""
