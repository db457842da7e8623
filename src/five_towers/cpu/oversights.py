"""What a weak opponent missed in a game that it lost, so that it can own up."""

from typing import Literal

from five_towers.cpu.planner import WHOLE_GAME, Plan, remembered
from five_towers.cpu.styles import STYLES
from five_towers.cpu.threats import Need, needs, win_chance
from five_towers.rules.game import Game
from five_towers.rules.stones import ALCHEMIST, FARMER
from five_towers.rules.table import Phase
from five_towers.rules.view import View

Oversight = Literal["center", "farmers", "bases", "alchemist", "forgot"]
"""A kind of threat that it did not look for, or else a winning stone that it had been shown."""


def oversight(game: Game, seat: int, level: str) -> Oversight | None:
    """On its last turn of a finished game of two. None unless it then lost to something that it missed."""
    state, style = game.state, STYLES.get(level)
    starts = [at for at, each in enumerate(game.states) if each.table.phase is Phase.TURN]
    if not state.outcome or state.outcome.winner != 3 - seat or state.rules.players != 2 or len(starts) < 2:
        return None
    won_from, moments = game.states[starts[-1]], game.view(seat).moments
    hand, then = won_from.hands[2 - seat], View(seat, moments[: starts[-2] + 1])
    used = "center" if state.table.center else "alchemist" if game.history[-1].startswith("swap") else "bases"
    ways = (need for need in needs(won_from.towers, 3 - seat, state.rules) if need.threat == used)
    if not (need := next((way for way in ways if win_chance((way,), hand, 0, "")), None)):
        return None
    if level == "novice" or (style and not Plan(then, style).sees(need)):
        return "farmers" if need.threat != "alchemist" and need.farmers > 1 else need.threat
    if style and not style.learned:
        shown, kept = (remembered(then, turns).hands[2 - seat] for turns in (WHOLE_GAME, style.memory))
        return "forgot" if _towards(need, shown) > _towards(need, kept) else None
    return None


def _towards(need: Need, stones: str) -> int:
    return min(need.farmers, stones.count(FARMER)) + (need.threat == "alchemist" and ALCHEMIST in stones)
