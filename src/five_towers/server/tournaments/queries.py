"""Tournaments as they are stored. A result is read from its game, and every write names a version."""

from collections.abc import Sequence

from sqlalchemy import (
    BigInteger,
    Connection,
    bindparam,
    case,
    cast,
    exists,
    func,
    insert,
    select,
    union,
    update,
)

from five_towers.match.refusals import Refused
from five_towers.server.player import Player
from five_towers.server.store import appends
from five_towers.server.store.errors import Conflict
from five_towers.server.store.players import PLAYER
from five_towers.server.store.tables import entrants, games, pairings, players, seats, tournaments
from five_towers.server.tournaments.model import Entrant, Pairing, Plan, Progress, Tournament, Verdict

PLAN = [tournaments.c[name] for name in Plan._fields]
PROGRESS = [tournaments.c[name] for name in Progress._fields]
_STORED = Entrant._fields[: Entrant._fields.index("name")]
_VERDICTS: dict[str | None, Verdict] = {"won": "1", "lost": "2", "drawn": "draw"}

_HEAD = (
    select(*PLAN, *PROGRESS, *PLAYER)
    .outerjoin(players, players.c.id == tournaments.c.organiser_id)
    .where(tournaments.c.id == bindparam("id"))
)
_ENTRANTS = (
    select(*(entrants.c[name] for name in _STORED), players.c.name, players.c.kind, players.c.role)
    .outerjoin(players, players.c.id == entrants.c.player_id)
    .where(entrants.c.tournament_id == bindparam("id"))
    .order_by(entrants.c.number)
)
_PAIRINGS = (
    select(
        *(pairings.c[name] for name in ("round", "board", "entrant", "opponent", "game_id", "corrected")),
        games.c.status,
        seats.c.result,
        games.c.reason,
    )
    .outerjoin(games, games.c.id == pairings.c.game_id)
    .outerjoin(seats, (seats.c.game_id == pairings.c.game_id) & (seats.c.seat == 1))
    .where(pairings.c.tournament_id == bindparam("id"), pairings.c.seat == 1)
    .where(pairings.c.round.between(bindparam("first"), bindparam("last")))
    .order_by(pairings.c.round, pairings.c.board)
)
_WAKE = update(tournaments).values(
    due_at=case((tournaments.c.due_at <= 0, tournaments.c.due_at - 1), else_=0)
)


def create(connection: Connection, plan: Plan, progress: Progress, limit: int) -> None:
    """Raises Refused if its organiser has so many that are not over."""
    appends.lock_players(connection, {plan.organiser_id})
    theirs = (tournaments.c.organiser_id == plan.organiser_id) & (tournaments.c.status != "over")
    if connection.execute(select(func.count()).where(theirs)).scalar_one() >= limit:
        raise Refused("too_many_tournaments", limit=limit)
    connection.execute(insert(tournaments), plan._asdict() | progress._asdict())


def is_current(connection: Connection, known: Tournament) -> bool:
    """Whether nothing has been saved since this reading, and none of its games has ended."""
    unfinished = [pairing.game_id for pairing in known.pairings if pairing.unfinished]
    ended = exists().where(games.c.id.in_(unfinished), games.c.status != "playing")
    query = select(tournaments.c.version).where(tournaments.c.id == known.plan.id, ~ended)
    return bool(connection.scalar(query) == known.progress.version)


def load(connection: Connection, tournament_id: str, known: Tournament | None = None) -> Tournament | None:
    """With an earlier reading, the rounds that were over by then are not read again."""
    if not (head := connection.execute(_HEAD, {"id": tournament_id}).first()):
        return None
    plan, progress = Plan(*head[: len(PLAN)]), Progress(*head[len(PLAN) : -len(PLAYER)])
    organiser = Player(*head[-len(PLAYER) :])
    settled, first = tuple[Pairing, ...](), 1
    if known and known.progress.corrections == progress.corrections:
        first = next((p.round for p in known.pairings if p.unfinished), known.progress.round + 1)
        settled = tuple(pairing for pairing in known.pairings if pairing.round < first)
    entries = map(Entrant._make, connection.execute(_ENTRANTS, {"id": tournament_id}).all())
    entered = {entrant.number: entrant for entrant in entries}
    rows = connection.execute(_PAIRINGS, {"id": tournament_id, "first": first, "last": progress.round}).all()
    recent = tuple(
        Pairing._make((*paired, None if status == "playing" else _VERDICTS.get(result, "none"), reason))
        for *paired, status, result, reason in rows
    )
    return Tournament(plan, progress, organiser if organiser.id else None, entered, settled + recent)


def save(connection: Connection, before: Tournament, after: Tournament) -> None:
    """Store what differs. Raises Conflict if another write has come since `before` was read."""
    tournament_id, version = before.plan.id, before.progress.version
    unmoved = update(tournaments).where(tournaments.c.id == tournament_id, tournaments.c.version == version)
    # A game that has ended since `before` spoils no decision, but leaves the tournament due.
    unwoken = tournaments.c.due_at.is_not_distinct_from(before.progress.due_at)
    due_at = case((unwoken, cast(after.progress.due_at, BigInteger)), else_=tournaments.c.due_at)
    values = after.progress._asdict() | {"version": version + 1, "due_at": due_at}
    if not connection.execute(unmoved.values(values)).rowcount:
        raise Conflict
    _save_entrants(connection, before, after)
    if added := after.pairings[len(before.pairings) :]:
        connection.execute(insert(pairings), [row for new in added for row in _sides(tournament_id, new)])
    for game_id, corrected in corrections(before, after).items():
        sides = (pairings.c.tournament_id == tournament_id) & (pairings.c.game_id == game_id)
        connection.execute(update(pairings).where(sides).values(corrected=corrected))


def corrections(before: Tournament, after: Tournament) -> dict[str, Verdict | None]:
    """Those that were made, changed or undone, by game."""
    if after.progress.corrections == before.progress.corrections:
        return {}
    both = zip(before.pairings, after.pairings, strict=False)
    return {new.game_id: new.corrected for old, new in both if new.game_id and old.corrected != new.corrected}


def _save_entrants(connection: Connection, before: Tournament, after: Tournament) -> None:
    changes = []
    for number, entrant in after.entrants.items():
        if entrant is (was := before.entrants.get(number)) or entrant == was:
            continue
        values = dict(zip(_STORED, entrant, strict=False))
        if number in before.entrants:
            # The player's id is left alone, as it changes when a guest signs in.
            changes.append({"entrant": number} | {name: values[name] for name in _STORED[2:]})
        else:
            appends.lock_players(connection, {entrant.player_id} if entrant.player_id else set())
            connection.execute(insert(entrants), values | {"tournament_id": after.plan.id})
    if changes:
        theirs = (entrants.c.tournament_id == after.plan.id) & (entrants.c.number == bindparam("entrant"))
        connection.execute(update(entrants).where(theirs), changes)


def _sides(tournament_id: str, pairing: Pairing) -> list[dict[str, object]]:
    number, board, first, second, game_id, *_ = pairing
    both = {"tournament_id": tournament_id, "round": number, "board": board, "game_id": game_id}
    sides = [(1, first, second), (2, second, first)]
    return [both | {"seat": seat, "entrant": own, "opponent": other} for seat, own, other in sides if own]


def wake_for(connection: Connection, game_ids: Sequence[str]) -> list[str]:
    """Make the tournaments of these games due. Returns which."""
    of_games = select(games.c.tournament).where(games.c.id.in_(game_ids), games.c.tournament.is_not(None))
    if found := sorted(set(connection.scalars(of_games))):
        connection.execute(_WAKE.where(tournaments.c.id.in_(found)))
    return found


def wake_those_of(connection: Connection, player_id: str) -> None:
    """After a ban, its lifting or a deletion. Those that are over then store their places again.

    It also fails any write that has yet to see the change, and might pair them.
    """
    entered = select(entrants.c.tournament_id).where(entrants.c.player_id == player_id)
    theirs = union(entered, select(tournaments.c.id).where(tournaments.c.organiser_id == player_id))
    woken = _WAKE.where(tournaments.c.id.in_(theirs))
    connection.execute(woken.values(version=tournaments.c.version + 1))


def due(connection: Connection, now: int, wall: int, limit: int) -> list[str]:
    either = (tournaments.c.due_at <= now) | (tournaments.c.wakes_at <= wall)
    return list(connection.scalars(select(tournaments.c.id).where(either).limit(limit)))
