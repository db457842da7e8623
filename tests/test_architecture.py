"""What docs/architecture.md promises, and import-linter cannot say."""

import ast
import graphlib
import subprocess
import sys
from pathlib import Path

import five_towers.server
from five_towers.web.build import WEB
from five_towers.web.modules import imports_of

SERVER = Path(five_towers.server.__file__).parent
WITHOUT_LIBRARIES = """
import pkgutil, sys
from datetime import date

class OnlyTheStandardLibrary:
    def find_spec(self, name, *_):
        if name.partition(".")[0] not in {*sys.stdlib_module_names, "five_towers"}:
            raise ImportError(name)

sys.meta_path.insert(0, OnlyTheStandardLibrary())
from five_towers import match, offline, solo

for package in (match, offline, solo):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        __import__(module.name)

from five_towers.cpu import Cpu
from five_towers.match import changes, commands, finished, views
from five_towers.match.log import Holder
from five_towers.solo import lessons, seating, updates
from five_towers.solo.puzzles import progress, rating, tries

holders, terms = seating.new_game("me", seating.Choices(mode="cpu", level="casual"))
game = changes.new_game(holders, terms, 0, 0).then(commands.Join(Holder("me", name="Ada")), 0).after
viewer, around = updates.Viewer("me", None, True), views.Surroundings(0, commands.Attendance([None] * 2, 0))
kinds = [viewer.message(updates.Update(game, around, False))["type"]]
while game.to_act:
    action = Cpu("casual").choose(game.view(game.to_act))
    game = changes.run(game, commands.CpuAct(action, game.step), 0).after
    kinds.append(viewer.message(updates.Update(game, around, game.status == "playing"))["type"])
assert (kinds[0], kinds[1], kinds[-1]) == ("view", "patch", "view")
assert "Ada" in str(finished.record_of(game))
assert lessons.tried(lessons.listed()[0]["key"], [])["status"] == "playing"
today = progress.overview(progress.Progress(rating.Solver(), {}), date(2027, 1, 1))["today"]["id"]
print(tries.tried(progress.collection()[today], tries.Attempt(show=True), None)["status"])
"""


def test_a_game_a_lesson_and_a_puzzle_need_only_the_standard_library():
    assert subprocess.check_output([sys.executable, "-c", WITHOUT_LIBRARIES], text=True) == "solved\n"


def test_a_route_asks_only_for_its_own_features_service_and_never_touches_the_store():
    faults = []
    for path in SERVER.glob("*/*routes.py"):
        tree, own = ast.parse(path.read_text("utf-8")), f"five_towers.server.{path.parent.name}."
        imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        homes = {a.asname or a.name: f"{node.module}.{a.name}" for node in imports for a in node.names}
        faults += [home for home in homes.values() if ".store." in home or "queries" in home]
        asked = [
            homes[node.args[-1].id]
            for node in ast.walk(tree)
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("provided", "service_of")
        ]
        faults += [home for home in asked if not home.startswith((own, "five_towers.server.live.upkeep"))]
    assert faults == []


def test_no_scripts_import_each_other_in_a_circle():
    scripts = [path.relative_to(WEB / "static").as_posix() for path in WEB.glob("static/js/**/*.js")]
    order = graphlib.TopologicalSorter({script: imports_of(script, later=True) for script in scripts})
    assert sorted(order.static_order()) == sorted(scripts)


def test_what_runs_in_a_worker_loads_no_web_or_database_library():
    modules = (
        "history.parts",
        "reviews.judging",
        "tournaments.files",
        "tournaments.swiss",
        "tournaments.arena",
    )
    code = (
        "".join(f"import five_towers.server.{name}; " for name in modules) + "import sys; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sqlalchemy", "pydantic", "fastapi"} & {*loaded}
