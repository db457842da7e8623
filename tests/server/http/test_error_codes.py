"""Every refusal has a code, a status and a sentence that its facts fill."""

import ast
from pathlib import Path

import five_towers
from five_towers.solo.problems import STATUSES
from five_towers.words.errors import SENTENCES, sentence


def refusals_in_the_source():
    """Each code that is raised, with the names of its facts."""
    for path in Path(five_towers.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("Refused", "BadName"):
                for node in ast.walk(call.args[0]):
                    if isinstance(node, ast.Constant) and isinstance(node.value, str):
                        yield node.value, [keyword.arg for keyword in call.keywords]


def test_the_source_the_statuses_and_the_catalogue_agree():
    raised = list(refusals_in_the_source())
    assert {code for code, _ in raised} == STATUSES.keys() == SENTENCES.keys()
    for code, names in raised:
        if code != "illegal_action":
            facts = {name: ["x"] if name in ("levels", "languages") else 2 for name in names}
            assert "{" not in sentence(code, facts)


def test_errors_of_every_origin_have_a_code_and_facts(server):
    game, ada, _ = server.pair()
    step = ada.view(game)["step"]
    for response, code, facts in [
        (ada.command(game, "actions", action="skip", step=0), "stale_step", {"step": step, "sent": 0}),
        (ada.command(game, "actions", action="stop", step=step), "illegal_action", {"why": "turn_expected"}),
        (ada.post("/api/history", content="0. +FFF +XYZ"), "bad_record", {"line": 1}),
        (ada.post("/api/games", json={"mode": "chess"}), "bad_field", {"field": "mode"}),
        (ada.post("/api/games", content=bytes(20_000)), "too_large", {"kibibytes": 16}),
        (ada.request("PUT", "/api/games"), "wrong_method", {}),
        (ada.get("/api/nothing"), "not_found", {}),
    ]:
        problem = response.json()
        assert (problem["code"], response.status_code) == (code, STATUSES[code])
        assert facts.items() <= problem["facts"].items()
        assert problem["detail"] == sentence(code, problem["facts"])
