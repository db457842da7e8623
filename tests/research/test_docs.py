"""The reader's path through docs/research.md: a bot, the arena, and a seat on a server."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import play_out

PAGE = (Path(__file__).parents[2] / "docs" / "research.md").read_text("utf-8")


@pytest.fixture
def folder(tmp_path):
    for name, code in re.findall(r"Save (?:it|this) as `(\w+\.py)`.*?```python\n(.*?)```", PAGE, re.DOTALL):
        (tmp_path / name).write_text(code)
    return tmp_path


def test_the_bot_plays_in_the_arena(folder):
    arguments = re.search(r"```sh\nfive-towers (.*)\n", PAGE)[1].split()
    printed = subprocess.check_output(
        [sys.executable, "-m", "five_towers", *arguments], cwd=folder, text=True
    )
    assert "climber:Climber against novice: 40 games" in printed
    assert "Forfeited" not in printed


def test_the_bot_takes_a_seat_on_a_server(folder, server):
    command, direct = [sys.executable, "seat.py", server.url], os.environ | {"no_proxy": "127.0.0.1"}
    with subprocess.Popen(command, cwd=folder, env=direct, stdout=subprocess.PIPE, text=True) as bot:
        game, invite = re.search(r"/game/(.+)#invite=(\S+)", bot.stdout.readline()).groups()
        guest = server.player()
        guest.command(game, "join", invite=invite)
        outcome = play_out(game, [guest])["outcome"]
        assert bot.stdout.read() == f"{outcome}\n"
