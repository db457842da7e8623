"""Five Towers: the rules of the board game, for programs. See docs/library.md."""

from five_towers.rules.actions import Action
from five_towers.rules.errors import IllegalAction, NotationError
from five_towers.rules.game import Game
from five_towers.rules.state import State
from five_towers.rules.variants import Rules
from five_towers.rules.view import View

__all__ = ["Action", "Game", "IllegalAction", "NotationError", "Rules", "State", "View"]
