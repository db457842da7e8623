"""Making, joining and playing games, with challenges, rematches and the CPU's turns."""
