"""What anyone may see of a game once it is over. All of it shows secrets, so all of it checks first."""

import json

from five_towers.records import Record
from five_towers.rules.events import Moment, narrate
from five_towers.rules.view import View
from five_towers.server.play import guide, views
from five_towers.server.play.errors import Refused
from five_towers.server.play.guide import Json
from five_towers.server.play.match import STAND_IN, Match


def check_over(match: Match) -> None:
    if not match.outcome:
        raise Refused(403, "This shows every hand, so it is available once the game is over.")


def record_of(match: Match) -> Record:
    check_over(match)
    if match.setup.tags:
        tags = json.loads(match.setup.tags)
        if match.draws > match.given:  # It was played on here, so its proof is this server's.
            tags = {
                name: tags[name] for name in tags if not name.lower().startswith("bag")
            } | match.bag.tags()
        return Record(match.game, tags, match.ending)
    tags = {"Date": views.created(match).date().isoformat()}
    tags |= {f"Player{seat}": name for seat in match.rules.seats if (name := views.name_of(match, seat))}
    for seat, (reason, turn) in sorted(match.departed.items()):
        tags[f"Left{seat}"] = f"lost by {reason} on turn {turn}; CPU ({STAND_IN}) took the seat"
    tags |= {"Clock": match.setup.clock} if match.setup.clock else {}
    return Record(match.game, tags | match.bag.tags(), match.ending)


def proof_of(match: Match) -> Json:
    log = guide.log(View(None, _face_up(match)))
    return match.bag._asdict() | {"bag": match.game.states[0].bag, "log": log}


def replay_of(match: Match, player_id: str | None) -> Json:
    states, seats = match.game.states, match.rules.seats
    log = guide.log(View(None, _face_up(match)))
    # Each seat's own telling has the same events, and its hand after each of them.
    tellings = [[moment.hand for *_, moment in narrate(match.view(seat).moments, seat)] for seat in seats]
    for event, *hands in zip(log, *tellings, strict=True):
        event["after"]["hands"] = hands
    return views.summary_of(match, player_id) | {
        "start": guide.scene(states[0].table, None) | {"hands": states[0].hands},
        "log": log,
        "choices": {str(at): state.to_act for at, state in enumerate(states) if state.to_act},
    }


def _face_up(match: Match) -> tuple[Moment, ...]:
    check_over(match)
    steps = zip((None, *match.game.history), match.game.states, strict=True)
    return tuple(Moment(action, state.table, None) for action, state in steps)
