import pytest

from five_towers.solo.ladder import Bout, erased, ladder

RESULTS = {"w": "won", "l": "lost", "d": "drawn", "?": None}


def bouts(story, variants=""):
    """Such as "novice:wwl grabber:W?". A capital is a game with a hint, and ? one that is unfinished."""
    games = [(part.split(":")[0], letter) for part in story.split() for letter in part.split(":")[1]]
    return [
        Bout(at, level, variants, 1 + at % 2, RESULTS[letter.lower()], letter.isupper(), f"game{at}")
        for at, (level, letter) in enumerate(games)
    ]


@pytest.mark.parametrize(
    ("story", "crowns", "following", "score"),
    [
        ("", "", "novice", (0, 0)),
        ("novice:wldw", "", "novice", (2, 1)),
        ("novice:wllww", "novice", "grabber", (0, 0)),
        ("novice:wwWWW", "", "novice", (2, 0)),
        ("novice:wL", "", "novice", (1, 1)),
        ("novice:w?w?", "", "novice", (2, 1)),
        ("expert:www", "expert", "ambusher", (0, 0)),
        ("expert:lll", "", "trader", (0, 0)),
        ("expert:wwlll", "", "expert", (0, 0)),
        ("expert:wwlllwlll", "", "trader", (0, 0)),
        ("grabber:www novice:www", "novice grabber", "wrecker", (0, 0)),
        ("novice:ww casual:l novice:w", "novice", "grabber", (0, 0)),
        ("novice:wwwlll", "novice", "novice", (0, 0)),
        ("master:www", "master", "novice", (0, 0)),
    ],
)
def test_crowns_the_next_opponent_and_the_score_against_them(story, crowns, following, score):
    found = ladder(bouts(story), "")
    rungs = {rung["level"]: rung for rung in found["rungs"]}
    assert [level for level, rung in rungs.items() if rung["crowned"]] == crowns.split()
    match = rungs[found["next"]]["match"]
    assert (found["next"], (match["won"], match["lost"])) == (following, score)


def test_seats_alternate_and_an_unfinished_game_is_offered_again():
    assert ladder(bouts("novice:w"), "")["rungs"][0]["match"] == {
        "won": 1,
        "lost": 0,
        "seat": 2,
        "game": None,
    }
    assert ladder(bouts("novice:w?"), "")["rungs"][0]["match"]["game"] == "game1"


def test_one_swap_has_a_ladder_of_its_own():
    played = bouts("novice:www", "swaps=1")
    assert [ladder(played, variants)["next"] for variants in ("", "swaps=1")] == ["novice", "grabber"]


def test_erasing_games_wipes_out_no_loss_and_a_game_that_comes_back_counts_once():
    played = bouts("novice:wl?")
    for kept in ([*map(erased, played)], [*map(erased, played), *bouts("novice:w?w")]):
        match = ladder(kept, "")["rungs"][0]["match"]
        assert (match["won"], match["lost"]) == (1, 2)
