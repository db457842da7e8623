"""The facts that an idea rests on, checked against the referee's own states."""

from five_towers.analysis.lines import play_line
from five_towers.cpu import hand_odds
from five_towers.rules.actions import Kind
from five_towers.rules.table import Phase
from five_towers.rules.wins import winning_line


def after(state, line):
    for action in line:
        state = state.apply(action)
    return state


def risk(view, start, line):
    """In percent: that the next player holds a win, as far as the mover can know."""
    following = start.to_act % start.rules.players + 1
    if (end := after(start, line)).outcome:
        return 0
    table = end.table._replace(phase=Phase.TURN, seat=following)
    traded = play_line(view, line).partner == following
    odds = {end.hands[following - 1]: 1} if traded else hand_odds(view, following)
    return 100 * sum(chance for hand, chance in odds.items() if winning_line(table, hand))


def check_fact(fact, view, start, line):
    """That it is true of this line. An unknown code fails."""
    seat, end, code = start.to_act, after(start, line), fact["code"]
    own = [tower for tower in end.towers if tower.owner == seat]
    hand, placed = end.hands[seat - 1], [action.stone for action in line if action.kind is Kind.PLACE]
    others = [held for place, held in enumerate(end.hands, 1) if place != seat]
    old, new = (state.towers["abcde".index(fact.get("tower", "a"))] for state in (start, end))
    theirs, won = old.owner not in (None, seat), bool(end.outcome and end.outcome.winner == seat)
    tallest = max((len(tower.stones) - bool(tower.claimant) for tower in own), default=0)
    drawing = end.table.owed if end.table.phase is Phase.DRAW else 0
    traded = "M" in placed or start.table.phase is Phase.MERCHANT

    def trades():
        return traded and len(hand) == fact["got"] and fact["gave"] in map(len, others)

    def destroyed():
        return any(action.kind is Kind.DESTROY for action in line)

    def losses():
        pairs = zip(start.towers, end.towers, strict=True)
        lost = [len(was.stones) - len(now.stones) for was, now in pairs if was.owner not in (None, seat)]
        return [stones for stones in lost if stones]

    checks = {
        "wins": lambda: won and (end.outcome.reason, len(placed)) == (fact["by"], fact["stones"]),
        "missed_win": lambda: not won and winning_line(start.table, start.hands[seat - 1]),
        "allows": lambda: fact["risk"] > 0,
        "lost": lambda: risk(view, start, line) > 99.9,
        "spares": lambda: theirs and (new.owner, len(new.stones)) == (old.owner, len(old.stones)),
        "hits_less": lambda: destroyed() or any(action.kind is Kind.SWAP for action in line),
        "breaks": lambda: theirs and len(old.stones) - len(new.stones) == fact["stones"],
        "breaks_several": lambda: (len(losses()), sum(losses())) == (fact["towers"], fact["stones"]),
        "takes": lambda: theirs and new.owner == seat,
        "frees_alchemist": lambda: "L" in old.stones and "L" in end.bag,
        "bases": lambda: len(own) == fact["bases"],
        "few_bases": lambda: len(own) == fact["bases"],
        "leaves_free": lambda: sum(not tower.owner for tower in end.towers) == fact["bases"],
        "gave": lambda: (
            traded
            and len(hand) == fact["got"]
            and (fact["stones"], fact["farmers"]) in [(len(each), each.count("F")) for each in others]
        ),
        "gave_alchemist": lambda: traded and "L" in "".join(others),
        "gave_merchant": lambda: traded and "M" in "".join(others),
        "withholds_alchemist": lambda: "L" in hand,
        "no_trade": lambda: "M" in hand,
        "no_trade_made": lambda: fact["got"] in map(len, others),
        "trades": trades,
        "trades_last": trades,
        "own_fell": destroyed,
        "few_placed": lambda: len(placed) == fact["stones"],
        "chains": lambda: len(placed) == fact["stones"],
        "low": lambda: tallest == fact["height"],
        "rises": lambda: tallest == fact["height"],
        "exposed": lambda: fact["height"] <= tallest,
        "shelters": lambda: 0 < fact["height"] <= tallest,
        "returned": lambda: (
            line[0].stone != fact["stone"] and f"keep:{fact['stone']}" in view.legal_actions()
        ),
        "keeps": lambda: line[0] == f"keep:{fact['stone']}",
        "looks": lambda: "look" in line,
        "no_look": lambda: "look" not in line,
        "spent": lambda: (
            hand.count(fact["stone"]) < start.hands[seat - 1].count(fact["stone"])
            or any(action.kind is Kind.SWAP for action in line)
        ),
        "holds": lambda: fact["stone"] in hand,
        "farmers": lambda: hand.count("F") == fact["farmers"],
        "few_farmers": lambda: hand.count("F") == fact["farmers"],
        "skips": lambda: (line[0], drawing) == ("skip", fact["draws"]),
        "few_drawn": lambda: drawing == fact["draws"],
        "enough": lambda: line[0] in ("skip", "stop"),
        "spares_own": lambda: own,
        "subtle": lambda: not won,
    }
    assert checks[code](), (fact, start.position(), line)
    if "risk" in fact:
        assert abs(fact["risk"] - risk(view, start, line)) < 1, (fact, start.position(), line)
