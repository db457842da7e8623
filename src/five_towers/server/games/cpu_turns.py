"""Playing the CPU's seats."""

from five_towers.cpu import Cpu
from five_towers.match.commands import CpuAct
from five_towers.match.state import Match
from five_towers.server.live.background import Background
from five_towers.server.live.bus import Bus
from five_towers.server.live.games import IN_HAND, LiveGames
from five_towers.server.live.searches import Searches


class CpuTurns:
    def __init__(self, games: LiveGames, searches: Searches, bus: Bus, background: Background) -> None:
        self._games, self._searches, self._background = games, searches, background
        self._playing: set[str] = set()
        bus.on(IN_HAND, self.notice)

    def notice(self, match: Match) -> None:
        """Start playing if it is the CPU's turn in this game."""
        if match.to_act:
            for holder in match.holders:
                if holder.level:
                    self._searches.expect(holder.level)
            if match.level(match.to_act) and match.setup.id not in self._playing:
                self._playing.add(match.setup.id)
                self._background.start(self._play(match))

    async def _play(self, match: Match) -> None:
        """If the database or the search fails, the game stays due, and upkeep brings it back here."""
        try:
            while match.to_act and (level := match.level(match.to_act)):
                action = await self._searches.choose(Cpu(level, seed=None), match.view(match.to_act))
                match = (await self._games.change(match.setup.id, CpuAct(action, match.step))).after
        finally:
            self._playing.remove(match.setup.id)
