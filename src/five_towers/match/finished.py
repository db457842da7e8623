"""What anyone may see of a game once it is over. All of it shows secrets, so all of it checks first."""

import json

from five_towers.match import scenes, summaries
from five_towers.match.refusals import Refused
from five_towers.match.state import STAND_IN, Match
from five_towers.records import Record
from five_towers.rules.events import Moment, narrate
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.rules.outcome import Outcome, Termination
from five_towers.rules.view import View


def check_over(match: Match) -> None:
    if not match.outcome:
        raise Refused("not_over")


def seat_to_act(match: Match, at: int) -> int:
    """After so many actions. Raises Refused."""
    check_over(match)
    if at >= len(match.states) or not (seat := match.states[at].to_act):
        raise Refused("nobody_to_act", actions=at)
    return seat


def game_of(match: Match) -> Game:
    check_over(match)
    return Game.of_states(match.states, match.actions)


def record_of(match: Match) -> Record:
    game = game_of(match)
    # In a record, an abandonment with no winner would read as a draw.
    ending = Outcome(None, Termination.ABORTED) if match.nobody_came else match.ending
    return Record(game, _imported_tags(match) if match.setup.origin == "imported" else _tags(match), ending)


def _tags(match: Match) -> dict[str, str]:
    tags = {"Date": summaries.created(match).date().isoformat()}
    tags |= {f"Player{seat}": name for seat in match.rules.seats if (name := summaries.name_of(match, seat))}
    for seat, reason, turn, _ in sorted(match.departures):
        tags[f"Left{seat}"] = f"lost by {reason} on turn {turn}; CPU ({STAND_IN}) took the seat"
    tags |= {"Clock": match.setup.clock} if match.setup.clock else {}
    return tags | match.bag.tags()


def _imported_tags(match: Match) -> dict[str, str]:
    tags: dict[str, str] = json.loads(match.setup.tags or "{}")
    if match.draws == match.bag.given:
        return tags
    # It was played on here, so its proof is this server's.
    return {name: tags[name] for name in tags if not name.lower().startswith("bag")} | match.bag.tags()


def proof_of(match: Match) -> Json:
    return {"log": _open_log(match), "bag": match.states[0].bag} | match.bag._asdict()


def replay_of(match: Match, player_id: str | None) -> Json:
    log, states, seats = _open_log(match), match.states, match.rules.seats
    # Each seat's own telling has the same events, and its hand after each of them.
    tellings = [[moment.hand for *_, moment in narrate(match.view(seat).moments, seat)] for seat in seats]
    for event, *hands in zip(log, *tellings, strict=True):
        event["after"]["hands"] = hands
    return summaries.summary_of(match, player_id) | {
        "start": scenes.scene(states[0].table, None) | {"hands": states[0].hands},
        "log": log,
        "choices": {str(at): state.to_act for at, state in enumerate(states) if state.to_act},
        "positions": {str(at): text for at, state in enumerate(states) if (text := state.position())},
        "actions": match.actions,
    }


def _open_log(match: Match) -> list[Json]:
    """With every draw face up."""
    check_over(match)
    steps = zip((None, *match.actions), match.states, strict=True)
    return scenes.log(View(None, tuple(Moment(action, state.table, None) for action, state in steps)))
