"""Why one way to finish a turn is better than another, as one idea from a fixed set.

Each idea is a difference between the two that the rules can check, from the mover's view alone. Where several
hold, the weightiest is named. Reviews are stored with these facts, so a code keeps its meaning and its
fields. words/ideas.py has the sentences.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from five_towers.analysis.lines import play_line
from five_towers.cpu.traits import standing
from five_towers.rules import board
from five_towers.rules.actions import LOOK, SKIP, STOP, Action, Kind
from five_towers.rules.outcome import Termination
from five_towers.rules.stones import ALCHEMIST, ASSASSIN, FARMER, KINDS, MERCHANT, WARRIOR
from five_towers.rules.table import LAST_TURN, Phase
from five_towers.rules.view import View
from five_towers.rules.wins import Way, ways_to_win

Idea = Literal[
    "take_win",
    "break_tower",
    "guard_base",
    "trade_hands",
    "keep_merchant",
    "keep_alchemist",
    "save_attack",
    "save_farmers",
    "chain_farmers",
    "build_tall",
    "use_seer",
    "skip_to_draw",
    "other",
]
Fact = dict[str, Any]
"""A `code`, and the fields that go with it. It is fit for JSON."""
Odds = Mapping[str, float]
"""Of the hand of the seat that plays next."""

NOTABLE = 0.05
"""A smaller drop in the next player's chance to win at once is not worth a mention."""
CERTAIN = 1 - 1e-9
_WORTH_HOLDING: tuple[tuple[Idea, str, float], ...] = (
    ("keep_alchemist", ALCHEMIST, 14),
    ("save_attack", ASSASSIN, 7),
    ("save_attack", WARRIOR, 2.5),
)


class Why(NamedTuple):
    idea: Idea
    cost: Fact | None
    """What the worse turn allowed or gave up."""
    gain: Fact
    """What the better one does."""


class Difference(NamedTuple):
    idea: Idea
    weight: float
    """Roughly in points of win chance."""
    cost: Fact | None
    gain: Fact
    guards: float = 0
    """If it can be what cuts the next player's chance to win: the further weight of cutting all of it."""


class Result(NamedTuple):
    """What a turn leaves."""

    line: Sequence[Action]
    towers: board.Towers
    kept: str
    """Of the mover's own hand. After a trade, the partner has it."""
    got: int | None
    """The size of the hand that a trade brings."""
    bases: int
    tallest: int
    sheltered: int
    broken: dict[str, int]
    """How many stones the others lose from each of their towers."""
    own_fallen: int
    placed: int
    draws: int
    risk: float
    """The chance that the next player then holds a win."""
    way: Way | None
    """The likeliest."""
    varied: bool
    """Whether other ways add much to it."""
    frees_alchemist: bool
    won: Termination | None


def result_of(view: View, line: Sequence[Action], odds: Odds) -> Result:
    played, seat = play_line(view, line), view.table.seat
    table, following = played.table, seat % view.rules.players + 1
    lost = {
        letter: len(old.stones) - len(new.stones) * (new.owner == old.owner)
        for letter, old, new in zip(board.LETTERS, view.towers, table.towers, strict=True)
        if old.owner not in (None, seat)
    }
    (bases, _, tallest, sheltered), _, _ = standing(table.towers, seat, view.rules)
    over = table.outcome or view.turn == LAST_TURN
    ways = () if over else ways_to_win(table.towers, following, view.rules)
    hands = {played.hand: 1.0} if played.partner == following else odds
    chances = {way: sum(p for hand, p in hands.items() if way.works_with(hand)) for way in ways}
    risk = min(1.0, sum(p for hand, p in hands.items() if any(way.works_with(hand) for way in ways)))
    return Result(
        line,
        table.towers,
        played.hand,
        view.hand_sizes[played.partner - 1] if played.partner else None,
        bases,
        tallest,
        sheltered,
        lost,
        sum(space[0] not in lost for space in played.fallen),
        sum(action.kind is Kind.PLACE for action in line),
        table.owed if table.phase is Phase.DRAW else 0,
        risk,
        max(chances, key=chances.__getitem__, default=None),
        risk - max(chances.values(), default=0) >= NOTABLE,
        any(board.stone_on(view.towers, space) == ALCHEMIST for space in played.fallen),
        table.outcome.reason if table.outcome and table.outcome.winner == seat else None,
    )


def why(view: View, worse: Sequence[Action], better: Sequence[Action], odds: Odds) -> Why:
    """Each line runs as far as the bag."""
    old, new = result_of(view, worse, odds), result_of(view, better, odds)
    if new.won:
        return Why("take_win", _fact("missed_win"), _fact("wins", by=new.won.value, stones=new.placed))
    cut = old.risk - new.risk if old.risk - new.risk >= NOTABLE else 0
    found = max(_differences(view, old, new), key=lambda each: each.weight + cut * each.guards, default=None)
    if not found:
        gain = _fact("lost" if new.risk > CERTAIN else "subtle")
        return Why("other", _danger(old, odds) if cut else None, gain)
    if cut and found.guards:
        return Why(found.idea, _danger(old, odds), found.gain | {"risk": _percent(new.risk)})
    return Why(found.idea, found.cost, found.gain)


def why_play(view: View, line: Sequence[Action], odds: Odds) -> Why:
    """For a hint, which has nothing played to go against: beside doing nothing. Only a danger is a cost."""
    legal = view.legal_actions()
    idle = next((each for each in (SKIP, STOP, *legal) if each in legal and each != line[0]), line[0])
    found = why(view, [idle], line, odds)
    risk = result_of(view, line, odds).risk
    if risk > CERTAIN:
        return Why("other", None, _fact("lost"))
    if line[0] in (SKIP, STOP) and found.idea != "take_win":
        draws = result_of(view, line, odds).draws
        quiet = Why("skip_to_draw", None, _fact("skips", draws=draws))
        return quiet if line[0] == SKIP and draws else Why("other", None, _fact("enough"))
    threat = found.cost and found.cost["code"] == "allows" and found.cost | {"code": "threat"}
    return found._replace(cost=threat or None)


def _fact(code: str, **fields: object) -> Fact:
    return {"code": code, **fields}


def _percent(chance: float) -> int:
    """Only a certainty is 0 or 100."""
    return round(100 * chance) if not 1 - CERTAIN < chance < CERTAIN else min(99, max(1, round(100 * chance)))


def _danger(old: Result, odds: Odds) -> Fact:
    """`known` if every hand that the next player could hold has all the Farmers that it takes."""
    assert old.way
    farmers, hands = len(old.way.farmers), [old.kept] if old.got is not None else odds
    by = "center" if _is_climb(old) else "alchemist" if old.way.stone == ALCHEMIST else "bases"
    known = min(hand.count(FARMER) for hand in hands)
    facts = {"farmers": farmers, "known": known if known >= farmers > 0 else 0, "risk": _percent(old.risk)}
    return _fact("allows", by="several" if old.varied else by, **facts)


def _is_climb(old: Result) -> bool:
    return bool(old.way and old.way.reason is Termination.CENTER)


def _differences(view: View, old: Result, new: Result) -> Iterator[Difference]:
    yield from _on_their_side(view, old, new)
    yield from _in_building(old, new)
    yield from _in_hand(view, old, new) if old.got is None and new.got is None else _in_trading(old, new)


def _on_their_side(view: View, old: Result, new: Result) -> Iterator[Difference]:
    if (harm := sum(new.broken.values()) - sum(old.broken.values())) > 0:
        worse = [
            at
            for at, letter in enumerate(board.LETTERS)
            if new.broken.get(letter, 0) > old.broken.get(letter, 0)
        ]
        index = max(worse, key=lambda at: len(view.towers[at].stones))
        tower, taken = board.LETTERS[index], new.towers[index].owner == view.seat
        cost = (
            _fact("hits_less", stones=old.broken[tower])
            if old.broken[tower]
            else _fact("spares", tower=tower)
        )
        gain = _fact("takes" if taken else "breaks", tower=tower, stones=new.broken[tower])
        hit = [at for at, letter in enumerate(board.LETTERS) if new.broken.get(letter)]
        if len(hit) > 1 and all(new.towers[at].owner != view.seat for at in hit):
            gain = _fact("breaks_several", towers=len(hit), stones=sum(new.broken.values()))
        if new.frees_alchemist and not old.frees_alchemist and ALCHEMIST in view.towers[index].stones:
            gain = _fact("frees_alchemist", tower=tower)
        yield Difference("break_tower", 3 + 4 * harm, cost, gain, guards=70)
    guards = 0 if _is_climb(old) else 60
    if (more := new.bases - old.bases) > 0:
        cost, gain = _fact("few_bases", bases=old.bases), _fact("bases", bases=new.bases)
        yield Difference("guard_base", 4.5 * more, cost, gain, guards)
    elif guards and old.risk - new.risk >= NOTABLE and _free(new) > _free(old):
        yield Difference("guard_base", 0, None, _fact("leaves_free", bases=_free(new)), guards)


def _in_trading(old: Result, new: Result) -> Iterator[Difference]:
    gave = _fact("gave", stones=len(old.kept), farmers=old.kept.count(FARMER), got=old.got)
    if old.got is not None and ALCHEMIST in old.kept and ALCHEMIST in new.kept and new.got is None:
        yield Difference("keep_alchemist", 20, _fact("gave_alchemist"), _fact("withholds_alchemist"), 80)
    if new.got is None:
        cost = _fact("gave_merchant") if MERCHANT in old.kept else gave
        weight = 9 + 3 * (len(old.kept) - (old.got or 0)) + 12 * (MERCHANT in old.kept)
        if MERCHANT in new.kept:
            yield Difference("keep_merchant", weight, cost, _fact("no_trade"), 65)
    elif old.got is None:
        cost, gain = _fact("no_trade_made", got=new.got), _fact("trades", gave=len(new.kept), got=new.got)
        yield Difference("trade_hands", 10 + 3 * max(0, new.got - len(new.kept)), cost, gain, 80)
    elif (fewer := len(old.kept) - len(new.kept)) > 0:
        yield Difference(
            "trade_hands", 9 * fewer, gave, _fact("trades_last", gave=len(new.kept), got=new.got), 80
        )


def _in_building(old: Result, new: Result) -> Iterator[Difference]:
    if (fell := old.own_fallen - new.own_fallen) > 0:
        yield Difference(
            "build_tall", 4 + 6 * fell, _fact("own_fell", stones=old.own_fallen), _fact("spares_own")
        )
    if (extra := new.placed - old.placed) > 0 and (old.line[0] != SKIP or new.placed > 1):
        cost, gain = _fact("few_placed", stones=old.placed), _fact("chains", stones=new.placed)
        yield Difference("chain_farmers", 2 + 4 * extra, cost, gain)
    if (taller := new.tallest - old.tallest) > 0:
        yield Difference(
            "build_tall", 4 * taller, _fact("low", height=old.tallest), _fact("rises", height=new.tallest)
        )
    elif (safer := new.sheltered - old.sheltered) > 0:
        cost, gain = _fact("exposed", height=old.sheltered), _fact("shelters", height=new.sheltered)
        yield Difference("build_tall", 3 * safer, cost, gain)


def _in_hand(view: View, old: Result, new: Result) -> Iterator[Difference]:
    more = {kind: new.kept.count(kind) - old.kept.count(kind) for kind in KINDS}
    if view.phase is Phase.KEEP:
        wanted = new.line[0].stone
        yield Difference("use_seer", 99, _fact("returned", stone=wanted), _fact("keeps", stone=wanted))
    if LOOK in new.line and LOOK not in old.line:
        yield Difference("use_seer", 6 if view.phase is Phase.TURN else 8, _fact("no_look"), _fact("looks"))
    for idea, stone, weight in _WORTH_HOLDING:
        if more[stone] > 0:
            yield Difference(idea, weight, _fact("spent", stone=stone), _fact("holds", stone=stone))
    if more[FARMER] > 0:
        cost, gain = (
            _fact(code, farmers=r.kept.count(FARMER)) for code, r in (("few_farmers", old), ("farmers", new))
        )
        yield Difference("save_farmers", 4.4 * more[FARMER], cost, gain)
    if new.line[0] == SKIP and new.draws > old.draws:
        yield Difference(
            "skip_to_draw", 8, _fact("few_drawn", draws=old.draws), _fact("skips", draws=new.draws)
        )


def _free(result: Result) -> int:
    return sum(not tower.owner for tower in result.towers)
