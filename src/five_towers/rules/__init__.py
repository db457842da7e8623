"""The referee: plain, immutable, standard library only. Section numbers refer to docs/rules.md."""
