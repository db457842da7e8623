"""What scripts/site runs (docs/offline.md)."""
