"""The bag's proof, from a real game to `replay --commitment`."""

import hashlib
from collections import Counter

import pytest
from typer.testing import CliRunner

from five_towers import Game, State
from five_towers.cli import app
from five_towers.records import Record, read
from five_towers.records.proof import Bag, new_secret
from five_towers.server.games.routes import Proof

VALUE = "0123456789abcdef"


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def check(text, commitment, *more):
    return CliRunner().invoke(app, ["replay", "-", "--commitment", commitment, *more], input=str(text))


@pytest.fixture(scope="module")
def finished(server):
    """The hash that was published before the join, the record, and the proof."""
    one, two = server.player(), server.player()
    made = one.create("online")
    game = made["id"]
    assert two.view(game)["history"] == []
    two.command(game, "join", invite=made["invite"], value=VALUE)
    for client in (one, two, one):
        client.act(game, "skip")
    assert two.get(f"/api/games/{game}/proof").status_code == 403
    two.command(game, "resign")
    (record,) = read(two.get(f"/api/games/{game}/record").text)
    return made["commitment"], record, Proof(**two.get(f"/api/games/{game}/proof").json())


def test_every_draw_follows_the_documented_derivation(finished):
    commitment, record, proof = finished
    assert (sha256(proof.secret), proof.values) == (commitment, ["", VALUE])
    bag, drawn = list(proof.bag), ""
    for number in range(15):
        drawn += bag.pop(int(sha256(f"{proof.secret}:,{VALUE}:{number}"), 16) % len(bag))
    assert drawn == "".join(action.stone for action in record.game.history)
    assert drawn == "".join(event.stones for event in proof.log)


def test_every_game_has_a_fresh_secret(server):
    me = server.player()
    assert len({me.create(mode)["commitment"] for mode in ("local", "cpu", "online") * 2}) == 6


def test_replay_accepts_the_record_also_among_others(finished):
    commitment, record, _ = finished
    for text in (record, f"0. +FWS +SSM\n\n{record}"):
        result = check(text, commitment.upper(), "--value", VALUE)
        assert (result.exit_code, "15 draws match" in result.stderr) == (0, True)


def with_another_last_draw(record):
    game = Game.replay(record.game.history[:-1])
    game.play(next(draw for draw in game.state.legal_actions() if draw != record.game.history[-1]))
    return game


def test_replay_finds_a_changed_draw(finished):
    commitment, record, _ = finished
    result = check(Record(with_another_last_draw(record), record.tags), commitment)
    assert (result.exit_code, result.stdout, "draw 15, on turn 3" in result.stderr) == (1, "", True)


@pytest.mark.parametrize(
    ("tags", "why"),
    [
        ({"BagSecret": "0" * 64}, "not the one given"),
        ({"BagSecret": None}, "no BagSecret"),
        ({"BagValue2": "ff"}, "but the secret gives"),
        ({"BagGiven": "15"}, "BagGiven"),
        ({"BagGiven": "-1"}, "BagGiven"),
    ],
)
def test_replay_finds_changed_tags(finished, tags, why):
    commitment, record, _ = finished
    tags = {name: value for name, value in (record.tags | tags).items() if value}
    result = check(Record(record.game, tags), commitment)
    assert (result.exit_code, result.stderr.count("\n"), why in result.stderr) == (1, 1, True)


def test_replay_holds_the_record_to_the_hash_and_the_value_that_were_kept(finished):
    commitment, record, _ = finished
    assert check(record, "0" * 64).exit_code == 1
    assert check(f"{record}\n{record}", "0" * 64).exit_code == 1
    assert "your value" in check(record, commitment, "--value", "ff").stderr
    assert check(record, "short").exit_code == 2


def test_replay_says_what_it_could_not_check():
    bag = Bag(new_secret(given=6), ["", ""], given=6)
    continued = check(Record(Game(seed=1), bag.tags()), bag.commitment)
    assert (continued.exit_code, "the 6 before them" in continued.stderr) == (0, True)
    bag = Bag(new_secret(), ["", ""])
    arranged = check(Record(Game(position="-/-/-/-/- L/F 1 1 0"), bag.tags()), bag.commitment)
    assert "the starting position is not checked" in arranged.stderr


@pytest.mark.parametrize(
    "bag_and_number",
    [
        lambda n: (Bag(f"{n:064x}", ["", ""]), 0),
        lambda n: (Bag("0" * 64, ["", f"{n:x}"]), 0),
        lambda n: (Bag("0" * 64, ["", ""]), n),
    ],
    ids=["over secrets", "over values", "over draws"],
)
def test_draws_are_uniform(bag_and_number):
    places = "".join(chr(65 + place) for place in range(len(State.new().bag)))
    counts = Counter(bag.draw(number, places) for bag, number in map(bag_and_number, range(27_000)))
    chi_squared = sum((counts[place] - 1000) ** 2 / 1000 for place in places)
    assert chi_squared < 54.05  # A fair bag exceeds it once in 1,000, with 26 degrees of freedom.
