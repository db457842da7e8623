"""Computer players. Each decides from one seat's view and nothing else. See docs/cpu.md."""

from five_towers.cpu.levels import LEVELS, Cpu

__all__ = ["LEVELS", "Cpu"]
