import json
import pickle

import pytest

from five_towers import Action, Game, IllegalAction, NotationError, Rules, State, View
from five_towers.rules.refusals import SENTENCES
from five_towers.words.illegal import sentence
from tests.games import play

START = "1FW/-/2S/-/- FWSAL/WWM 1 5 0"
THREE = "1F/2F/3S/-/- WM/S/FL 1 4 0"
GAP = "1FSS/1W_S2/2FF/-/- F/WSA 2 8 0 capture"
TALL = "1FSS/2W/2FF/1W_S2/- F/WSA 1 8 0 capture"
PULLED = "S@b0 look +F +F +W"

# For each phase: how to reach it, an action of the wrong kind, and what is asked for instead.
PHASES = {
    "turn": (START, "", "stop", "a turn starts by placing a stone or skipping"),
    "farmer": (START, "F@b0", "skip", "your Farmer lets you place one more stone, or you can stop"),
    "warrior": (START, "W@b0", "skip", "first choose your Warrior's targets, or stop"),
    "seer": (START, "S@b0", "skip", "first let your Seer look into the bag, or stop"),
    "keep": (START, PULLED, "stop", "you must keep one of the stones that your Seer pulled"),
    "merchant": (THREE, "M@a1", "stop", "your Merchant must trade hands with an opponent"),
    "assassin": (START, "A@b0", "look", "first choose your Assassin's target, or stop"),
    "alchemist": (START, "L@b0", "F@d0", "your Alchemist can swap a stone, or you can stop"),
}
UNSUPPORTED = "and you have no neighbouring tower that is two stones taller and has no gap"
REFUSALS = [
    *((at, before, wrong, f"{phase}_expected", why) for phase, (at, before, wrong, why) in PHASES.items()),
    *(
        (at, before, "+F", f"{phase}_before_draw", f"no stone is due from the bag: {why}")
        for phase, (at, before, _, why) in PHASES.items()
    ),
    (START, "", "F@c1", "opponents_tower", "tower c belongs to your opponent"),
    (THREE, "", "W@c1", "opponents_tower", "tower c belongs to an opponent"),
    (GAP, "", "W@b3", "opponents_tower", "tower b belongs to your opponent"),
    (GAP, "", "W@b4", "opponents_tower", "tower b belongs to your opponent"),
    (START, "", "M@b0", "not_in_hand", "you have no Merchant in your hand"),
    (START, "", "F@a0", "space_taken", "there is already a stone on a0"),
    (START, "", "F@a4", "not_next_space", "the next free space on tower a is a2"),
    (START, "", "F@b1", "base_first", "tower b is empty, so it starts at its base, b0"),
    (
        START,
        "",
        "F@center",
        "center_closed",
        "the center opens only when you own a full tower of five stones",
    ),
    (START, "W@b0", "x:a1", "target_not_adjacent", "a1 is not next to your Warrior on b0"),
    (START, "A@b0", "x:a0,c0", "too_many_targets", "an Assassin destroys only one stone"),
    (START, "A@b0", "x:e0", "target_empty", "there is no stone on e0"),
    (START, "A@b0", "x:center", "target_center", "there is no stone on the center"),
    (START, PULLED, "keep:S", "not_pulled", "your Seer pulled no Seer"),
    (START, "L@b0", "swap:F@b0", "swap_self", "the Alchemist cannot swap itself"),
    (START, "L@b0", "swap:F@e0", "swap_empty", "there is no stone on e0 to swap with"),
    (START, "L@b0", "swap:F@center", "swap_center", "the Alchemist can never swap into the center"),
    (START, "L@b0 swap:F@c0", "swap:W@c0", "swap_repeated", "c0 has already been swapped this turn"),
    (
        START,
        "L@b0 swap:S@c0",
        "swap:S@a0",
        "not_yet_in_hand",
        "stones taken from the board join your hand only after the last swap",
    ),
    (START, "skip +F", "F@b0", "draw_expected", "seat 1 must first take 2 more stones from the bag"),
    (START, "skip +F +F", "F@b0", "draw_expected", "seat 1 must first take 1 more stone from the bag"),
    (START, "skip", "+L", "not_in_bag", "there is no Alchemist left in the bag"),
    (START, "skip", "+?", "draw_not_named", "the stone that was drawn must be named"),
    (GAP, "", "S@b1", "reclaim_wrong_stone", "only a Warrior or an Assassin can reclaim a tower"),
    (
        "1FSS/1W_S2/2F/-/- F/W 2 8 0 capture",
        "",
        "W@b1",
        "reclaim_unsupported",
        "to reclaim tower b, you need a neighbouring tower with a stone on ring 1",
    ),
    (TALL, "", "F@d3", "gap_first", "fill the gap at d1 before building on tower d"),
    (
        TALL,
        "",
        "F@b1",
        "capture_elsewhere",
        "tower b belongs to your opponent: to capture it, leave one gap and place on b2",
    ),
    (TALL, "", "F@c3", "capture_unsupported", f"tower c belongs to your opponent, {UNSUPPORTED}"),
    (THREE, "M@a1", "trade:1", "trade_with_self", "you cannot trade with yourself"),
    ("1FFWSS/2S/-/-/- M/S 1 11 0", "M@center", "skip", "game_over", "the game is over"),
]


@pytest.mark.parametrize(("position", "before", "action", "code", "why"), REFUSALS)
def test_a_refusal_says_why_and_changes_nothing(position, before, action, code, why):
    game = Game.replay(before.split(), position=position)
    with pytest.raises(IllegalAction) as caught:
        game.play(action)
    assert (game.state, game.history) == (play(position, before), tuple(before.split()))
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.code, error.args) == (code, (why,))
        assert sentence(code, json.loads(json.dumps(error.facts))) == why


def test_every_code_is_tried_above():
    assert set(SENTENCES) - {code for *_, code, _ in REFUSALS} == {"turn_over"}  # Only an exercise has that.


def test_a_program_may_raise_its_own():
    error = pickle.loads(pickle.dumps(IllegalAction("not {now}")))
    assert (str(error), error.code, sentence(error.code, error.facts)) == (
        "not {now}",
        "illegal_action",
        "not {now}",
    )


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
