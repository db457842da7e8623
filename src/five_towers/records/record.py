"""A game, together with what is known about it besides the play."""

from collections.abc import Mapping
from functools import partial

from five_towers.records import endings, writing
from five_towers.records.tags import kept
from five_towers.rules.game import Game
from five_towers.rules.outcome import Outcome


class Record:
    """`str(record)` is its .ftg text. Join several with a blank line to make one file.

    `ending` is an end off the board, such as a resignation. Format, Variants, Position, Result and
    Termination follow from the game, so `tags` keeps only the others, with a space for each control
    character. Raises ValueError for a tag or an ending that would not read back.
    """

    def __init__(
        self, game: Game, tags: Mapping[str, str] = {}, ending: Outcome | None = None, *, line: int = 1
    ) -> None:
        if ending and (why := endings.objection(game.state, ending)):
            raise ValueError(f"the game cannot have ended by {ending.reason}: {why}")
        self._game: Game | partial[Game] = game
        self.tags = kept(tags)
        self.ending = None if game.state.outcome else ending
        self.line = line
        """Where the record starts in the text that it was read from."""

    @property
    def game(self) -> Game:
        if not isinstance(self._game, Game):
            self._game = self._game()
        return self._game

    @property
    def outcome(self) -> Outcome | None:
        return self.ending or self.game.state.outcome

    @property
    def result(self) -> str:
        """The text of the Result tag: the winner's seat, `draw` or `*`."""
        return endings.result_of(self.outcome)

    @property
    def players(self) -> list[str | None]:
        """The names in seat order, with None for a seat that has no tag."""
        return [self.tags.get(f"Player{seat}") for seat in self.game.state.rules.seats]

    def pack(self) -> "Record":
        """Hold only the actions until `game` is next used, which replays them. Returns this record."""
        start = self.game.states[0]
        self._game = partial(Game.replay, self.game.history, start.rules, start.position())
        return self

    def __str__(self) -> str:
        return writing.write(self.game, kept(self.tags), self.outcome)

    def __repr__(self) -> str:
        return f"<Record of {len(self.game.history)} actions, result {self.result}>"
