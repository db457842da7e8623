import hashlib

import pytest
from typer.testing import CliRunner

from five_towers import Game
from five_towers.cli import app
from five_towers.records import Record
from five_towers.records.proof import Bag, ProofError, new_secret, verify

SECRET, VALUES = "5e" * 32, ["ab", ""]
HASH = hashlib.sha256(SECRET.encode()).hexdigest()


def dealt(bag, given=""):
    """The deal and one skip: nine draws, worked out as docs/fair-bag.md says."""
    game, number = Game.replay(given), len(given.split())
    while number < 9:
        if game.state.to_act:
            game.play("skip")
        digest = hashlib.sha256(f"{bag.secret}:{','.join(bag.values)}:{number}".encode()).hexdigest()
        game.play("+" + game.state.bag[int(digest, 16) % len(game.state.bag)])
        number += 1
    return game


BAG = Bag(SECRET, VALUES)
GAME = dealt(BAG)
CONTINUED = Bag(f"{SECRET}+2", VALUES, 2)


def test_honest_draws_pass_in_any_letter_case():
    shouted = {name.upper(): f" {value.upper()}" for name, value in BAG.tags().items()}
    assert BAG.tags() == {"BagCommitment": HASH, "BagSecret": SECRET, "BagValue1": "ab"}
    assert verify(GAME, BAG.tags(), HASH) == verify(GAME, shouted, HASH.upper(), "AB") == (9, 0)


def test_draws_from_an_earlier_game_are_counted_apart():
    assert verify(dealt(CONTINUED, "+L +A"), CONTINUED.tags(), CONTINUED.commitment) == (7, 2)


def test_a_secret_is_fresh_and_fixes_how_many_draws_were_given():
    assert (len(new_secret()), new_secret(7)[64:], new_secret() == new_secret()) == (64, "+7", False)


@pytest.mark.parametrize(
    ("tags", "value", "why"),
    [
        ({}, "", "no BagSecret tag"),
        (BAG.tags() | {"BagSecret": "00"}, "", "not the one given"),
        (BAG.tags() | {"BagGiven": "9"}, "", "not the number that its secret promised"),
        *((BAG.tags() | {"BagGiven": bad}, "", "not a number") for bad in ("-1", "²", "100000")),
        (BAG.tags(), "cd", "your value is not among"),
        (BAG.tags() | {"BagValue2": "cd"}, "", "but the secret gives"),
    ],
)
def test_a_false_proof_is_refused_with_its_cause(tags, value, why):
    with pytest.raises(ProofError, match=why):
        verify(GAME, tags, HASH, value)


def test_one_changed_draw_is_named():
    game = Game.replay([*GAME.history[:-1], "+W" if GAME.history[-1] == "+F" else "+F"])
    with pytest.raises(ProofError, match=r"^draw 9, on turn 1, is"):
        verify(game, BAG.tags(), HASH)


HONEST, OTHER = str(Record(GAME, BAG.tags())), str(Record(Game(seed=1)))


@pytest.mark.parametrize(
    ("text", "options", "status", "said"),
    [
        (f"{OTHER}\n{HONEST}", [HASH.upper(), "--value", "ab"], 0, "-:6: 9 draws match the commitment\n"),
        (
            str(Record(dealt(CONTINUED, "+L +A"), CONTINUED.tags())),
            [CONTINUED.commitment],
            0,
            "7 draws match the commitment; the 2 before them came from another game",
        ),
        (str(Record(Game(position="-/-/-/-/- F/W 1 1 0"), BAG.tags())), [HASH], 0, "position is not checked"),
        (HONEST, [HASH, "--value", "cd"], 1, "-:1: your value is not among"),
        (OTHER, [HASH], 1, "no BagSecret tag"),
        (f"{OTHER}\n{OTHER}", [HASH], 1, "none of the games has this BagCommitment"),
        (HONEST, ["abc"], 2, "64 hexadecimal digits"),
    ],
    ids=["among others", "continued", "position", "value", "no proof", "no such game", "no hash"],
)
def test_the_command_checks_a_commitment(text, options, status, said):
    result = CliRunner().invoke(app, ["replay", "-", "--commitment", *options], input=text)
    assert (result.exit_code, bool(result.stdout)) == (status, not status)
    assert said in result.stderr
