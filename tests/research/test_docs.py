"""The reader's path through docs/research.md: a bot, the arena, a seat on a server, and training."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import play_out

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "research.md").read_text("utf-8")


@pytest.fixture
def folder(tmp_path):
    for name, code in re.findall(
        r"[Ss]ave (?:it|this) as `(\w+\.py)`.*?```python\n(.*?)```", PAGE, re.DOTALL
    ):
        (tmp_path / name).write_text(code)
    return tmp_path


def test_the_bot_plays_in_the_arena(folder):
    arguments = re.search(r"```sh\nfive-towers (.*)\n", PAGE)[1].split()
    printed = subprocess.check_output(
        [sys.executable, "-m", "five_towers", *arguments], cwd=folder, text=True
    )
    assert "climber.py against novice: 40 games" in printed
    assert "Forfeited" not in printed


def test_the_searching_bot_beats_casual(folder):
    command = [
        sys.executable,
        "-m",
        "five_towers",
        "arena",
        "searcher.py",
        "casual",
        "--games",
        "200",
        "--json",
    ]
    found = json.loads(subprocess.check_output(command, cwd=folder))
    assert (found["forfeits"], found["score"] > 0.5) == ({}, True)


def test_the_round_robin(folder):
    arguments = re.search(r"```sh\nfive-towers (.* --json .*)\n", PAGE)[1].split()
    command = [sys.executable, "-m", "five_towers", *arguments, "--games", "2", "--jobs", "1"]
    lines = subprocess.check_output(command, cwd=folder).splitlines()
    assert [json.loads(line)["forfeits"] for line in lines] == [{}] * 3


def test_the_training_example_makes_a_bot_that_plays_in_the_arena(tmp_path):
    shutil.copy(ROOT / "examples" / "selfplay.py", tmp_path)
    subprocess.run([sys.executable, "selfplay.py", "--rounds", "2"], cwd=tmp_path, check=True)
    _, bot, _ = shlex.split(re.search(r"five-towers (arena selfplay.*) --games", PAGE)[1])
    command = [sys.executable, "-m", "five_towers", "arena", bot, "random", "--games", "60", "--jobs", "1"]
    result = json.loads(subprocess.check_output([*command, "--json"], cwd=tmp_path))
    assert (result["forfeits"], result["score"] > 0.6) == ({}, True)


def test_the_bot_takes_a_seat_on_a_server(folder, server):
    command, direct = [sys.executable, "seat.py", server.url], os.environ | {"no_proxy": "127.0.0.1"}
    with subprocess.Popen(command, cwd=folder, env=direct, stdout=subprocess.PIPE, text=True) as bot:
        game, invite = re.search(r"/game/(.+)#invite=(\S+)", bot.stdout.readline()).groups()
        guest = server.player()
        guest.command(game, "join", invite=invite)
        outcome = play_out(game, [guest])["outcome"]
        assert bot.stdout.read() == f"{outcome}\n"
