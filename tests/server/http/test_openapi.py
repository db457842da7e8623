"""Schemathesis against our own description."""

import os
import subprocess
import sys

from tests.servers import Server

HOOKS = """
import itertools, schemathesis
games = itertools.cycle({games})

@schemathesis.hook
def before_call(context, case, kwargs):
    if "id" in (case.path_parameters or {{}}) and (game := next(games)):
        case.path_parameters["id"] = game
"""


def test_no_two_schemas_share_a_name(server):
    """FastAPI would rename both after their modules, and with them a generated client's classes."""
    schemas = server.visitor().get("/api/openapi.json").json()["components"]["schemas"]
    assert [name for name in schemas if "five_towers" in name] == []


def test_schemathesis_finds_no_server_error(tmp_path):
    with Server(tmp_path) as server:
        me, other = server.player(), server.player()
        over = server.plant(None, [me, other])
        me.command(over, "resign")
        games = [over, server.plant(None, [me, other]), server.plant(None, [other, me]), None]
        games += [me.create("local")["id"], me.create("cpu")["id"], other.create("online", public=True)["id"]]
        (tmp_path / "hooks.py").write_text(HOOKS.format(games=games))
        options = "--seed 1 --max-examples 5 --phases examples,coverage,fuzzing --generation-database none"
        checks = "not_a_server_error,response_schema_conformance,content_type_conformance"
        result = subprocess.run(
            [
                *(sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()"),
                *("run", f"{server.url}/api/openapi.json", *options.split(), "--checks", checks),
                *("--header", f"Authorization: Bearer {me.token}", "--max-redirects", "0"),
                *("--exclude-operation-id", "discard_api_games__id__delete"),  # The others need the games,
                *("--exclude-operation-id", "delete_my_data_api_me_delete"),  # the player,
                *("--exclude-path", "/api/sessions/current"),  # and the token.
            ],
            cwd=tmp_path,
            env=os.environ | {"SCHEMATHESIS_HOOKS": str(tmp_path / "hooks.py"), "NO_PROXY": "127.0.0.1"},
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        assert other.view(games[1])["status"] == "over", "it never reached a real game"
