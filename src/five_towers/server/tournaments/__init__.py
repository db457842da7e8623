"""Swiss and arena tournaments (docs/tournaments.md)."""
