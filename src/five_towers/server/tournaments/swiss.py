"""Pairing a round of a Swiss.

Nobody meets twice, and nobody has a bye while another has had fewer. Within that, in this order: as many
games as can be, room for the rounds to come, no lead of three in either seat, like scores, and a change
of seat.
"""

from collections.abc import Iterator, Sequence, Set

from five_towers.server.tournaments import round_robin
from five_towers.server.tournaments.matching import (
    BYE,
    Contender,
    Pair,
    Round,
    best_matching,
    in_order,
    pair_of,
    seated,
)

REACH = 24
"""How many places down the standings an opponent is first looked for. Matching takes cubic time."""
SEARCHED = 24
"""In a larger field, only the circle method's schedule is tried when looking ahead."""
ALTERNATIVES = 6

_HALF_POINT, _SAME_SEAT_DUE, _BYE_ON_ARRIVAL, _LEAD_OF_THREE = 4, 3, 60, 1 << 20
_PREFERRED, _PAIRED = 1 << 32, 1 << 44


def rounds_for_all_to_meet(field: Sequence[Contender]) -> int:
    """At the least."""
    numbers = {contender.number for contender in field}
    left = [len(numbers) - 1 - len(numbers.intersection(contender.met)) for contender in field]
    return max(*left, -(-sum(left) // (len(field) // 2 * 2))) if any(left) else 0


def pair_round(field: Sequence[Contender], rounds: int, founders: Sequence[int]) -> Round:
    """`field` is best first. `rounds` are left, with this one. `founders` were in the first round."""
    needed = rounds_for_all_to_meet(field)
    if not (rounds := min(rounds, needed)):
        return Round()
    # While each has half the field yet to meet, all can be paired (Dirac's theorem).
    most_met = max(len(contender.met) + contender.byes for contender in field)
    if rounds < needed and most_met + rounds <= len(field) // 2:
        return _round_of(_nearest(field), field)
    costs, schedule = _costs(field, len(field)), round_robin.circle(founders)
    left = round_robin.left_of(schedule, costs.keys())
    whole = [tables for tables, pairs in zip(schedule, left, strict=True) if len(pairs) == len(tables)]
    # If all or nearly all are to meet, scores hardly matter, and the circle balances the seats best.
    unchanged = needed == len(whole) and {contender.number for contender in field} == set(founders)
    if unchanged and needed - rounds <= len(field) // 8:
        tables = [table for table in whole[0] if BYE not in table]
        return Round(in_order(tables, field), _byes(tables, field))
    return _round_of(_leaving_room(costs, left, rounds, len(field)), field)


def _costs(field: Sequence[Contender], reach: int) -> dict[Pair, int]:
    """Of each pair that may meet, and of each bye that may be given."""
    costs, leads = {}, [contender.lead for contender in field]
    for rank, one in enumerate(field):
        met = set(one.met)
        for place, other in enumerate(field[rank + 1 : rank + 1 + reach], rank + 1):
            if other.number not in met:
                cost = _HALF_POINT * round(2 * (one.points - other.points)) ** 2
                if leads[rank] * leads[place] > 0:
                    lesser = min(abs(leads[rank]), abs(leads[place]))
                    cost += _SAME_SEAT_DUE if lesser == 1 else _LEAD_OF_THREE
                costs[pair_of(one.number, other.number)] = cost
    if len(field) % 2:
        fewest, lowest = min(one.byes for one in field), min(one.points for one in field)
        for one in field:
            if one.byes == fewest:
                cost = _HALF_POINT * round(2 * (one.points - lowest + 1)) ** 2
                costs[BYE, one.number] = cost + (0 if one.met else _BYE_ON_ARRIVAL)
    return costs


def _cheapest(costs: dict[Pair, int], preferred: Set[Pair] = frozenset()) -> frozenset[Pair]:
    """Of the matchings with the most games."""
    return best_matching(
        {
            pair: (_PAIRED if BYE in pair else 2 * _PAIRED) + _PREFERRED * (pair in preferred) - cost
            for pair, cost in costs.items()
        }
    )


def _nearest(field: Sequence[Contender]) -> frozenset[Pair]:
    reach = REACH
    while True:
        costs = _costs(field, reach)
        pairs = _cheapest(costs)
        good = 2 * len(pairs) >= len(field) and all(costs[pair] < _LEAD_OF_THREE for pair in pairs)
        if good or reach >= len(field):
            return pairs
        reach *= 3


def _leaving_room(
    costs: dict[Pair, int], schedule: Sequence[frozenset[Pair]], rounds: int, size: int
) -> frozenset[Pair]:
    """The first candidate that leaves room for every game, or else the one that leaves the most.

    The candidates include the first round of each schedule that room is measured by. So the room that one
    round counted on is still there at the next, unless the field has changed.
    """
    unmet, searched = frozenset(costs), size <= SEARCHED
    byes = sum(BYE in pair for pair in unmet)
    most = round_robin.GAME * min(len(unmet) - byes, rounds * (size // 2)) + min(byes, rounds)

    def cost_of(pairs: Set[Pair]) -> int:
        return sum(costs[pair] for pair in pairs)

    def candidates() -> Iterator[frozenset[Pair]]:
        yield (best := _cheapest(costs))
        scheduled = max(schedule, key=lambda pairs: (round_robin.worth(pairs), -cost_of(pairs)))
        others = {_cheapest(costs, scheduled)}
        if searched:
            others.add(round_robin.busiest_first(unmet))
            for dropped in sorted(best)[:ALTERNATIVES]:
                others.add(_cheapest({pair: cost for pair, cost in costs.items() if pair != dropped}))
        full = [pairs for pairs in others - {best} if round_robin.worth(pairs) == round_robin.worth(best)]
        yield from sorted(full, key=lambda pairs: (cost_of(pairs), sorted(pairs)))

    rooms = {}
    for pairs in candidates():
        later = round_robin.room_by_schedule(schedule, unmet - pairs, rounds - 1)
        if searched and round_robin.worth(pairs) + later < most:
            later = max(later, round_robin.room_by_matching(unmet - pairs, rounds - 1))
        rooms[pairs] = round_robin.worth(pairs) + later
        if rooms[pairs] >= most:
            break
    return max(rooms, key=rooms.__getitem__)


def _round_of(pairs: Set[Pair], field: Sequence[Contender]) -> Round:
    by_number = {contender.number: contender for contender in field}
    tables = [seated(by_number[one], by_number[other]) for one, other in pairs if one != BYE]
    return Round(in_order(tables, field), _byes(tables, field))


def _byes(tables: Sequence[tuple[int, int]], field: Sequence[Contender]) -> list[int]:
    """Those with no game, unless someone who has a game has had fewer byes."""
    playing = {number for table in tables for number in table}
    fewest = min(one.byes + (one.number not in playing) for one in field)
    return [one.number for one in field if one.number not in playing and one.byes <= fewest]
