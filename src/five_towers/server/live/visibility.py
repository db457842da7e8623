"""Who has which game in sight, on any node: a game's socket counts, unless it says that it is hidden.

Other nodes are told `looks` or `looks_away`, with a game and a player. After `unseen` they forget this
node's players, and hear of each again.
"""

from collections import defaultdict

from five_towers.server.live.bus import LISTENING, LOST, Nodes

Look = tuple[str, str]
"""A game and a player."""


class Looking:
    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes
        self._here: dict[Look, int] = {}
        self._elsewhere: defaultdict[str, set[Look]] = defaultdict(set)
        nodes.on("looks", lambda node, game, player: self._elsewhere[node].add((game, player)))
        nodes.on("looks_away", lambda node, game, player: self._elsewhere[node].discard((game, player)))
        for topic in ("unseen", LOST):
            nodes.on(topic, lambda node: self._elsewhere.pop(node, None))
        for topic in ("hello", LISTENING):
            nodes.on(topic, lambda _: self._introduce())

    def __contains__(self, look: Look) -> bool:
        return look in self._here or any(look in looks for looks in self._elsewhere.values())

    def count(self, look: Look, change: int) -> None:
        """One socket more, or one fewer, has the game in sight."""
        before = self._here.pop(look, 0)
        if after := before + change:
            self._here[look] = after
        if not (before and after):
            self._nodes.say("looks" if after else "looks_away", *look)

    def _introduce(self) -> None:
        self._nodes.say("unseen")
        for look in self._here:
            self._nodes.say("looks", *look)
