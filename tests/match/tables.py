"""A game with a clock that a test turns by hand. It needs no server."""

import pytest

from five_towers.match import changes, commands, deadlines, permissions
from five_towers.match.clocks import DAY, SECOND
from five_towers.match.log import Holder
from five_towers.match.refusals import Refused
from tests.servers import joined_game

ADA, BO, CY = (Holder(name, name=name.title(), kind="account") for name in ("ada", "bo", "cy"))
LIFETIMES = deadlines.Lifetimes(invite=7 * DAY, deserted=90 * DAY)
PATIENCE = 60 * SECOND


class Table:
    """Nobody is at it unless `here` names them."""

    def __init__(self, position=None, holders=(ADA, BO), **terms):
        self.match, self.now, self.here = joined_game(list(holders), position, **terms).after, 0, set()

    def do(self, command):
        self.match = changes.run(self.match, command, self.now).after
        return self

    def act(self, *actions):
        for action in actions:
            self.do(
                commands.Act(self.match.holders[self.match.to_act - 1].player_id, [action], self.match.step)
            )
        return self

    def wait(self, seconds):
        """As the server does, it enforces a deadline that has passed."""
        self.now += round(seconds * SECOND)
        due = deadlines.deadline(self.match, LIFETIMES)
        return self.do(commands.TimeUp()) if due is not None and due <= self.now else self

    def refusal(self, command):
        with pytest.raises(Refused) as refused:
            self.do(command)
        return refused.value.code

    def claim(self, player_id):
        return commands.Claim(player_id, None, self.attendance)

    def can(self, seat):
        return permissions.allowed(self.match, seat)

    @property
    def attendance(self):
        return commands.Attendance(
            [None if h.player_id in self.here else 0 for h in self.match.holders], PATIENCE
        )

    @property
    def times(self):
        return [self.match.time_left(seat, self.now) / SECOND for seat in self.match.rules.seats]

    @property
    def outcome(self):
        return self.match.outcome and (self.match.outcome.winner, self.match.outcome.reason)
