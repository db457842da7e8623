"""Finding, following and blocking other players."""
