"""Computer players. Each decides from one seat's view and nothing else. See docs/cpu.md."""

from five_towers.cpu.levels import LEVELS, Cpu
from five_towers.rules.view import View

__all__ = ["LEVELS", "Cpu", "hand_odds"]


def hand_odds(view: View, seat: int) -> dict[str, float]:
    """Each hand that this seat may hold, likeliest first, by counting all that the view has shown.

    Nothing is assumed about how anyone chooses. It is exact with two players. With three it is a
    sample, once there are more than 20,000 ways for the unseen hands to lie. Raises ValueError for a
    seat that is not in the game.
    """
    from five_towers.cpu import odds  # This loads Numba.

    return odds.hand_odds(view, seat)
