"""All that one player does alone, as plain functions. A host supplies storage, a clock and workers."""
