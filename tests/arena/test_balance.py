import re
import subprocess
import sys

import pytest

from five_towers import Game, Rules
from five_towers.arena import balance, games


def run(folder, *arguments):
    command = [
        sys.executable,
        "-m",
        "five_towers",
        "balance",
        "--games",
        "6",
        "--level",
        "casual",
        *arguments,
    ]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_the_report_is_one_file_with_a_chart_for_each_set_of_rules(tmp_path):
    assert run(tmp_path, "--variants", "standard", "--variants", "players=3 capture").returncode == 0
    report = (tmp_path / "balance.html").read_text("utf-8")
    assert (
        report.count("<caption>standard<")
        == report.count("<caption>players=3 capture<")
        == report.count("<h2>")
        == 8
    )
    assert not re.search(r"src=|href=|url\(|<script", report)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["--variants", "quick"], "not a variant"),
        (["--out", "no/where"], "No such file"),
        (["--level", "builtins:len"], "crashed with TypeError"),
    ],
)
def test_bad_input_gets_one_line(tmp_path, arguments, why):
    result = run(tmp_path, *arguments)
    assert (result.returncode, result.stderr.count("\n"), why in result.stderr) == (1, 1, True)


def test_the_findings_count_what_was_played():
    results = [games.play(fixture) for fixture in balance.schedule("casual", Rules(), 20, seed=3)]
    own = results[:20]
    charts = {chart.title: chart.bars for chart in balance.findings(results).charts}
    assert len({played.fixture.deal for played in own}) == 20
    assert charts["Score by seat"]["Seat 2"].mean == sum(played.outcome.winner == 2 for played in own) / 20
    assert (
        charts["How games end"]["Center"].mean
        == sum(played.history[-1].endswith("center") for played in own) / 20
    )
    assert (
        charts["Stones placed"]["Seer"].mean
        == sum(a.startswith("S@") for played in own for a in played.history) / 20
    )
    for title in ("Score by seat", "Length in rounds", "How games end"):
        assert sum(figure.mean for figure in charts[title].values()) == pytest.approx(1)
    assert list(charts["Skill over luck"]) == ["random", "novice"]


def test_a_drawn_game_is_shared_and_a_rare_stone_has_a_margin_down_to_zero():
    fixture = games.Fixture("casual", "casual", Rules(), 0, 1)
    drawn = Game(seed=0)
    while not drawn.state.outcome:
        drawn.play("skip")
    won = games.play(fixture)
    results = [games.Played(fixture, drawn.history, drawn.state.outcome)] * 3 + [won]
    results += [won._replace(fixture=fixture._replace(second=weaker)) for weaker in ("random", "novice")]
    charts = {chart.title: chart.bars for chart in balance.findings(results).charts}
    assert charts["Score by seat"][f"Seat {won.outcome.winner}"].mean == (3 * 0.5 + 1) / 4
    assert charts["How games end"]["Drawn"].mean == 3 / 4
    assert {figure.low for figure in charts["Stones placed"].values()} == {0}
