"""The opponents that the planner plays, as data. `python -m benchmarks.ladder` checks steps and habits.

The weaker ones count worth in stones on the board.
"""

from five_towers.cpu.planner import WHOLE_GAME, Style
from five_towers.cpu.traits import Traits

# fmt: off
SOUND = Style(
    likes=Traits(
        towers=6.6, stones=5.7, tallest=3.6, sheltered=3.7, win=3.2, doom=1.9, plain_win=4.3, near=0.9,
        far=-2.8, farmers=6.1, warriors=0.8, seers=0.7, merchants=7.7, assassins=4.5, alchemist=10.6,
        alchemist_bases=0.6, empty_hand=-2.6,
    ),
    fears=Traits(
        towers=2.0, stones=4.1, tallest=0.5, sheltered=2.0, win=6.3, doom=5.6, plain_win=3.9, near=5.6,
        far=2.4, farmers=2.8, warriors=-0.5, seers=-0.4, merchants=9.6, assassins=0.4, alchemist=1.3,
        alchemist_bases=2.5, empty_hand=0.1,
    ),
    loves={"S": 0.8, "M": 2.9},
    memory=WHOLE_GAME,
    thorough=True,
    noise=0.3,
)
"""The best that the traits allow, from scripts/fit_styles.py."""
# fmt: on

SWINDLER = SOUND._replace(fears=SOUND.fears._replace(doom=1, win=3, plain_win=20))
"""For a game that is lost to right play: see lost_causes.py."""

STYLES = {
    "grabber": Style(
        likes=Traits(towers=4, stones=1, tallest=0.25),
        fears=Traits(towers=2, stones=-1.1, win=9),
        loves={"destroy": -2, "F": -1.4, "S": -1.2, "W": -0.5, "M": -0.6},
        overlooks={"center": 1},
        noise=2.6,
    ),
    "wrecker": Style(
        likes=Traits(towers=-0.2, stones=1, tallest=-0.4),
        fears=Traits(towers=0.9, tallest=-0.45, win=10),
        loves={"S": 0.3},
        overlooks={"center": 0.88, "bases": 1, "alchemist": 0.5},
        noise=2.8,
    ),
    "hoarder": Style(
        likes=Traits(towers=0.9, stones=1, tallest=0.7, farmers=1.3, warriors=0.55, seers=0.5, alchemist=3.7),
        fears=Traits(tallest=-0.1, win=20),
        loves={"skip": 1.45, "destroy": -2.6, "M": -0.3},
        overlooks={"alchemist": 1, "center": 0.74},
        foresight=1,
        noise=1.6,
    ),
    "casual": Style(Traits(towers=2, stones=1), Traits(towers=0.2, stones=0.1, win=21), noise=2),
    "trader": SOUND._replace(likes=SOUND.likes._replace(towers=4.2, tallest=4.6), loves={"S": 0.8, "M": -14}),
    "ambusher": Style(Traits(), Traits(), loves={"F": -8}, thorough=True, learned=True, noise=0.3),
}
