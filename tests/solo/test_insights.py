from five_towers.solo.insights import Played, insights


def game(number, loss=0.0, idea=None, luck=0.0, result="lost"):
    decision = {"seat": 1, "turn": 1, "at": 6, "action": "skip", "loss": loss, "idea": idea}
    decision |= {"verdict": idea and "blunder", "missed_win": False}
    graph = [{"at": 6, "turn": 1, "chances": [0.5, 0.5]}, {"at": 9, "turn": 2, "chances": [0.5 - loss, 0.5]}]
    review = {"decisions": [decision], "draws": [], "graph": graph, "luck": [luck, 0]}
    return Played(f"game{number}", 1, result, "center", review)


def test_a_few_games_bear_no_claim():
    found = insights([game(1, 0.4, "trade_hands", luck=0.5), game(2)._replace(review=None)], "novice")
    assert (found["games"], found["waiting"], found["habits"]) == (1, 1, [])
    assert (found["trend"], found["lucky"], found["next"]["lead"]) == (None, None, None)


def test_habits_come_costliest_first_with_their_latest_examples():
    faults = [(0.1, "use_seer")] * 3 + [(0.4, "trade_hands")] * 2 + [(0.3, "other")] * 4
    found = insights([game(number, *fault) for number, fault in enumerate(faults)], "master")
    assert [(each["idea"], each["count"]) for each in found["habits"]] == [
        ("trade_hands", 2),
        ("use_seer", 3),
    ]
    assert [each["game"] for each in found["habits"][0]["examples"]] == ["game4", "game3"]
    assert (found["losses"], found["next"]["lead"]) == ({"move": 6, "draw": 0, "nothing": 3}, -1)


def test_a_trend_or_a_run_of_luck_is_named_only_if_chance_would_not_give_it():
    rising = [game(n, (0.3 if n < 6 else 0.02) + n % 2 / 50, luck=0.2) for n in range(12)]
    uneven = [game(n, 0.3 * (n % 2), luck=0.3 - n % 2 / 2) for n in range(12)]
    found = [insights(games, "novice") for games in (rising, uneven)]
    assert [(each["trend"], each["lucky"]) for each in found] == [(1, 1), (0, 0)]
