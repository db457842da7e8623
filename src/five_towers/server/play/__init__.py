"""Games in progress: seats, clocks, offers and CPU turns. Nothing here knows about HTTP routes."""
