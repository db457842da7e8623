"""The network's wide layer, and how many units of the next are worked out at once."""

WIDE, TOGETHER = 128, 4
