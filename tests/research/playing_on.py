"""For test_pickling.py. As a program, it reads pickled things and writes what `play_on` gives for each."""

import pickle
import sys


def play_on(thing):
    """Plain values that show what it holds, and where a few more steps lead."""
    match type(thing).__name__:
        case "Game":
            return [thing.play("skip") for _ in range(3)], thing.view(1)
        case "State" | "View":
            return thing, thing.legal_actions()
        case "Batch":
            results = [thing.step(thing.random_numbers())[0].tolist() for _ in range(100)]
            return thing.rules, results, thing.observations.tolist()
        case "OrderEnforcingWrapper":
            if not hasattr(thing, "agents"):
                thing.reset(seed=2)
            thing.step(355)
            seen = thing.last()[0]["observation"].tolist()
            thing.reset()
            return seen, thing.unwrapped.view("seat_3")
        case "FiveTowersGame":
            return (
                thing.rules,
                str(thing),
                thing.observation_tensor_size(),
                play_on(thing.new_initial_state()),
            )
        case "FiveTowersState":
            for _ in range(12):
                thing.apply_action(thing.legal_actions()[0])
            seen = thing.information_state_string(1), thing.information_state_tensor(1)
            return thing.get_game().rules, thing.history(), str(thing.clone()), seen
        case "Environment":
            return thing.step([355]).observations
    raise TypeError(thing)


if __name__ == "__main__":
    sys.stdout.buffer.write(pickle.dumps(list(map(play_on, pickle.load(sys.stdin.buffer)))))
