"""The end screen's check of the bag."""

import hashlib

import pytest


def another_secret(proof):
    proof["secret"] = "0" * 64


def another_stone(proof):
    draw = proof["log"][0]
    draw["stones"] = ("W" if draw["stones"][0] == "F" else "F") + draw["stones"][1:]


def value_left_out(proof):
    proof["values"] = ["" for _ in proof["values"]]


def draws_passed_over(proof):
    proof["given"] = 9


def draws_left_out(proof):
    proof["log"] = proof["log"][:1]


@pytest.mark.parametrize(
    ("tamper", "verdict"),
    [
        (lambda proof: None, "All 9 draws match the hash that this browser kept."),
        (another_secret, "failed its check. Its secret is not the one promised"),
        (another_stone, "failed its check. Draw 1 is wrong"),
        (value_left_out, "failed its check. Your random value was left out"),
        (draws_left_out, "failed its check. Draws are missing"),
        (draws_passed_over, "failed its check. It passes over draws"),
    ],
    ids=["honest", "secret", "stone", "value", "draws", "given"],
)
def test_the_proof_is_checked_against_what_the_browser_kept(screen, server, tamper, verdict):
    ada = server.player("Ada")
    made = ada.create("online")
    game = made["id"]
    guest = screen().visit(f"/game/{game}#invite={made['invite']}")

    def serve(route):
        proof = ada.get(f"/api/games/{game}/proof").json()
        tamper(proof)
        route.fulfill(json=proof)

    guest.page.route("**/proof", serve)
    guest.press("join")
    guest.says("Ada is away")
    guest.settle(ada.act(game, "skip")["step"])
    ada.command(game, "resign")
    guest.click("The bag was fair" if "match" in verdict else "The bag failed its check")
    guest.says(verdict, "#fair[open]")


def test_a_browser_that_kept_no_hash_says_so(screen, server):
    game, ada, _ = server.pair()
    ada.command(game, "resign")
    screen().open(game).says("This browser kept none", "#verdict")


def test_sha256_agrees_with_hashlib(screen):
    texts = ["a" * length for length in range(200)] + ["Türme 🏰", "0123456789" * 1000]
    visitor = screen().visit("/sharing")
    digests = visitor.page.evaluate(
        "async ([url, texts]) => texts.map((await import(url)).sha256)",
        [visitor.module("games/sha256.js"), texts],
    )
    assert digests == [hashlib.sha256(text.encode()).hexdigest() for text in texts]
