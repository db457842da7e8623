"""Checking what an organiser asks for."""

import secrets

from five_towers.match.clocks import DAY, MINUTE, SECOND, read_control
from five_towers.match.rated import pool_for
from five_towers.match.refusals import Refused
from five_towers.rules.variants import Rules
from five_towers.server.player import Player
from five_towers.server.tournaments import limits, schemas
from five_towers.server.tournaments.model import Plan


def plan_of(body: schemas.NewTournament, organiser: Player, wall: int) -> Plan:
    swiss, rules = body.format == "swiss", Rules.parse(body.variants or "")
    if swiss and not body.rounds:
        raise Refused("swiss_needs_rounds")
    if not swiss and not body.minutes:
        raise Refused("arena_needs_minutes")
    if rules.players != 2:
        raise Refused("tournament_is_for_two")
    if body.rated:
        pool_for(str(rules))
    if not (body.clock or "").strip():
        raise Refused("tournament_needs_clock")
    control = read_control(body.clock)
    if control.per_turn and not swiss:
        raise Refused("arena_needs_fast_clock")
    starts_at = round(body.starts_at.timestamp() * SECOND) if body.starts_at else None
    if starts_at is not None and starts_at < wall - MINUTE:
        raise Refused("start_has_passed")
    if starts_at and starts_at > wall + limits.MAX_DAYS_AHEAD * DAY:
        raise Refused("start_too_far", days=limits.MAX_DAYS_AHEAD)
    return Plan(
        id=secrets.token_urlsafe(12),
        created_at=wall,
        organiser_id=organiser.id,
        name=body.name,
        format=body.format,
        clock=control.text,
        variants=str(rules),
        rounds=body.rounds if swiss else None,
        length=None if swiss else round((body.minutes or 0) * MINUTE),
        rated=int(body.rated),
        listed=int(body.listed),
        rest=round(body.break_seconds * SECOND) if swiss else 0,
        starts_at=starts_at,
    )
