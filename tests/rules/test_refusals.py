import pytest

from five_towers import Action, Game, IllegalAction, NotationError, Rules, State, View
from tests.games import play

START = "1FW/-/2S/-/- FWSAL/WWM 1 5 0"
GAP = "1FSS/1W_S2/2FF/-/- F/WSA 2 8 0 capture"


@pytest.mark.parametrize(
    ("position", "before", "action", "why"),
    [
        (START, "", "F@c1", "tower c belongs to your opponent"),
        (START, "", "M@b0", "you have no Merchant in your hand"),
        (START, "", "F@a0", "there is already a stone on a0"),
        (START, "", "F@a4", "the next free space on tower a is a2"),
        (START, "", "F@b1", "tower b is empty, so it starts at its base, b0"),
        (START, "", "F@center", "the center opens only when you own a full tower of five stones"),
        (START, "", "stop", "a turn starts by placing a stone or skipping"),
        (START, "F@b0", "skip", "your Farmer lets you place one more stone, or you can stop"),
        (START, "W@b0", "x:a1", "a1 is not next to your Warrior on b0"),
        (START, "A@b0", "x:a0,c0", "an Assassin destroys only one stone"),
        (START, "A@b0", "x:e0", "there is no stone on e0"),
        (START, "S@b0 look +F +F +W", "keep:S", "your Seer pulled no Seer"),
        (START, "S@b0 look +F +F +W", "stop", "you must keep one of the stones that your Seer pulled"),
        (START, "L@b0", "swap:F@b0", "the Alchemist cannot swap itself"),
        (START, "L@b0", "swap:F@center", "the Alchemist can never swap into the center"),
        (START, "L@b0 swap:F@c0", "swap:W@c0", "c0 has already been swapped this turn"),
        (START, "L@b0 swap:S@c0", "swap:S@a0", "stones taken from the board join your hand only after"),
        (START, "skip +F", "F@b0", "seat 1 must first take 2 more stones from the bag"),
        (START, "skip", "+L", "there is no Alchemist left in the bag"),
        (START, "skip", "+?", "the stone that was drawn must be named"),
        (GAP, "", "S@b1", "only a Warrior or an Assassin can reclaim a tower"),
        ("1F/2F/3S/-/- WM/S/FL 1 4 0", "M@a1", "trade:1", "you cannot trade with yourself"),
        ("1FFWSS/2S/-/-/- M/S 1 11 0", "M@center", "skip", "the game is over"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(position, before, action, why):
    game = Game.replay(before.split(), position=position)
    with pytest.raises(IllegalAction, match=why):
        game.play(action)
    assert (game.state, game.history) == (play(position, before), tuple(before.split()))


@pytest.mark.parametrize("text", ["", "F@f0", "Q@a0", "x:", "x:a0,a0", "keep:", "+FF", "trade:4", "\x1b[2J"])
def test_unreadable_actions(text):
    with pytest.raises(NotationError) as caught:
        Action(text)
    assert str(caught.value).isprintable()


def test_actions_are_read_in_any_case_spacing_and_order():
    assert [Action(text) for text in ("X: C1, a1", " w @ CENTER", "SWAP:f@A0")] == [
        "x:a1,c1",
        "W@center",
        "swap:F@a0",
    ]


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("1LL/-/-/-/- F/W 1 1 0", "has 2 Alchemists"),
        ("1FFFFFF/-/-/-/- F/W 1 1 0", "tower a goes past ring 4"),
        ("3F/-/-/-/- F/W 1 1 0", "the owner of tower a must be from 1 to 2"),
        ("1F_W2/-/-/-/- F/W 1 1 0", "needs the capture variant"),
        ("1F/1F/1F/1F/1F F/W 1 1 0", "already won"),
        ("-/-/-/- F/W 1 1 0", "5 towers, not 4"),
        ("-/-/-/-/- F 1 1 0", "2 or 3 hands"),
        ("-/-/-/-/- F/? 1 1 0", "letters from F W S M A L"),
        ("-/-/-/-/- F/W 1 201 0", "the turn must be from 1 to 200"),
        ("-/-/-/-/- F/W 1 1 2", "skips must be from 0 to 1"),
        ("-/-/-/-/- F/W 1 1 0 swaps=0", "swaps must be 1 or more"),
        ("-/-/-/-/- F/W 1 1 0 fast", "not a variant"),
        ("-/-/-/-/- F/W", "needs towers, hands"),
    ],
)
def test_impossible_positions(position, why):
    with pytest.raises(NotationError, match=why):
        State.from_position(position)


@pytest.mark.parametrize("change", [{"history": ["look"]}, {"hand": "LLL"}, {"seat": 7}, {"trades": None}])
def test_broken_views(change):
    with pytest.raises(NotationError, match="this is not a view"):
        View.from_json(Game(Rules(), seed=1).view(1).to_json() | change)
