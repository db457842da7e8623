import json
from pathlib import Path

import pytest

from five_towers import State
from tests.games import play

DATA = json.loads(Path(__file__).with_name("conformance.json").read_text())


@pytest.mark.parametrize("case", DATA["cases"], ids=lambda case: case["name"])
def test_case(case):
    state = play(case["from"], case["actions"])
    if "position" in case:
        assert state.position() == case["position"]
    elif "legal" in case:
        assert " ".join(sorted(map(str, state.legal_actions()))) == case["legal"]
    else:
        assert (state.outcome.winner, str(state.outcome.reason)) == (case["winner"], case["reason"])


@pytest.mark.parametrize("case", DATA["perft"], ids=lambda case: case["from"])
def test_perft(case):
    states, counts = [State.from_position(case["from"])], []
    for _ in case["counts"]:
        states = [state.apply(action) for state in states for action in state.legal_actions()]
        counts.append(len(states))
    assert counts == case["counts"]
