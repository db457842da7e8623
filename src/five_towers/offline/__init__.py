"""The host with no server: one player, in a browser's service worker (docs/offline.md)."""
