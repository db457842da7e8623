"""Seeded searches in every variant. Run natively and in Pyodide, it prints what the kernel found."""

import json
import sys
import time
import zipfile

if sys.platform == "emscripten":
    for pack in ("app", "search"):
        zipfile.ZipFile(f"/folder/{pack}.zip").extractall("/app")
    sys.path.append("/app")

from five_towers import Game, Rules
from five_towers.cpu import Cpu, hand_odds
from five_towers.cpu.turn_search import TurnSearch

found = {"values": [], "odds": [], "expert": [], "master": [], "seconds": 0}
for seed, variants in enumerate(("", "swaps=1", "capture", "players=3", "players=3 capture swaps=2") * 3):
    game = Game(Rules.parse(variants), seed)
    while (seat := game.state.to_act) and game.state.turn < 8:
        if (view := game.view(seat)).phase == "turn" and view.turn % 2:
            found["values"].append(TurnSearch(view, infers=True).best_lines("same", 1)[0].value)
            found["odds"].append(max(hand_odds(view, seat % view.rules.players + 1).values()))
            found["expert"].append(Cpu("expert", seed).choose(view))
            start = time.perf_counter()
            found["master"].append(Cpu("master", seed).choose(view))
            found["seconds"] += time.perf_counter() - start
        game.play(Cpu("casual", seed).choose(view))
print(json.dumps(found))
