import subprocess
import sys

import pytest

from five_towers import Game, View


def told(events):
    return [(event.kind, event.seat, event.stones, *event.spaces, event.other) for event in events]


@pytest.mark.parametrize(
    ("position", "actions", "expected"),
    [
        (
            "1F/2SSF/-/-/- W/S 1 7 0",
            "W@a1 x:b1 +F +S",
            [("placed", 1, "W", "a1", None), ("fell", 1, "SF", "b1", "b2", None), ("drew", 1, "FS", None)],
        ),
        (
            "1F/2S/-/-/- W/S 2 8 0",
            "S@b1 look +L +F +F keep:L +W +W",
            [
                ("placed", 2, "S", "b1", None),
                ("revealed", 2, "LFF", None),
                ("kept", 2, "L", None),
                ("drew", 2, "??", None),
            ],
        ),
        ("1F/2F/-/-/- M/FL 1 5 0", "M@a1", [("placed", 1, "M", "a1", None), ("traded", 1, "", 2)]),
        (
            "1F/1F/2S/1W/- WL/W 1 7 0",
            "L@e0 swap:W@c0",
            [("placed", 1, "L", "e0", None), ("swapped", 1, "WS", "c0", 2), ("won", 1, "", None)],
        ),
        (
            "1FSS/1W_S2/2FF/-/- F/A 2 8 0 capture",
            "A@b1 +S",
            [("placed", 2, "A", "b1", 1), ("fell", 2, "S", "b2", None), ("drew", 2, "?", None)],
        ),
        (
            "1F/2F/-/-/- FFFFFWWWWSSSS/WWWSSSMMMAAL 2 12 1",
            "skip",
            [("skipped", 2, "", None), ("tied", 2, "", None)],
        ),
    ],
)
def test_what_seat_1_is_told(position, actions, expected):
    view = Game.replay(actions.split(), position=position).view(1)
    assert told(view.events) == expected
    assert View.from_json(view.to_json()) == view


def test_play_returns_the_action_and_its_draws():
    game = Game(seed=3)
    assert told(game.play("skip")) == [
        ("skipped", 1, "", None),
        ("drew", 1, "".join(a.stone for a in game.history[-3:]), None),
    ]


def test_only_the_two_traders_see_a_trade():  # rules 4.4
    game = Game.replay(["M@a1", "trade:3"], position="1F/2F/3S/-/- WMM/S/FL 1 4 0")
    assert [game.view(seat).trades for seat in (1, 2, 3, None)] == [
        ((4, 3, "WM", "FL"),),
        (),
        ((4, 1, "FL", "WM"),),
        (),
    ]


def test_importing_the_library_loads_no_heavy_package():
    code = "import five_towers, sys; print({'numba', 'numpy', 'fastapi', 'sqlalchemy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
