"""Leaps, jumps and climbs."""

import numpy as np
from msgspec.structs import replace

from sim.battle.commands import Climb, Leap
from sim.battle.dice import Fate, chance_of
from sim.battle.events import Events, How, PrizeDropped, StatusChanged, Stumbled
from sim.battle.refusals import Refusal
from sim.battle.rules.ability import ability_check, ability_modifiers
from sim.battle.rules.contact import blockers, nearest_free_spot
from sim.battle.rules.movement import Price, break_away_ap, check_breaks_away, land
from sim.battle.state import Figure, State
from sim.geometry.hops import Hop, measure_hop
from sim.geometry.shapes import EPSILON, SLACK_CM, Point, enters, within
from sim.geometry.table import Level


def hop_to(state: State, figure: Figure, to: Point) -> Hop:
    return measure_hop(state.table, figure.radius, figure.at, figure.level, to)


def widest_leap_cm(state: State, figure: Figure) -> float:
    rules = state.rules.movement
    return rules.long_jump_cm if "long_jumper" in figure.skills else rules.jump_cm


def check_leap_over(state: State, figure: Figure, hop: Hop) -> Refusal | None:
    """Whether the terrain under a hop is something that this figure can leap or jump."""
    if (width_cm := hop.leap_cm) is None:
        return Refusal.NOTHING_TO_LEAP
    limit_cm = widest_leap_cm(state, figure)
    if not within(width_cm, limit_cm):
        return Refusal.TOO_WIDE
    return None if _near(state, figure, hop, limit_cm) else Refusal.OUT_OF_RANGE


def check_climb_over(state: State, figure: Figure, hop: Hop) -> Refusal | None:
    """Whether the terrain under a hop is something that can be climbed."""
    if not hop.is_climb:
        return Refusal.NOTHING_TO_CLIMB
    if not within(hop.barricade_cm, state.rules.movement.climb_width_cm):
        return Refusal.TOO_WIDE
    return None if _near(state, figure, hop, hop.barricade_cm) else Refusal.OUT_OF_RANGE


def climb_ap(state: State, hop: Hop) -> int:
    costs = state.rules.ap
    if hop.end_level is not None:
        return costs.climb_on
    return costs.climb_barricade if hop.start_level is None else costs.climb_off


def check_leap(state: State, figure: Figure, command: Leap) -> Refusal | None:
    if figure.stumbled:
        return Refusal.STUMBLED
    if not state.table.contains(command.to):
        return Refusal.OFF_TABLE
    hop = hop_to(state, figure, command.to)
    return check_leap_over(state, figure, hop) or _check_landing(state, figure, hop)


def left_behind_chance(state: State, figure: Figure) -> float:
    """Of one jump over a gap."""
    rules, bonus = state.rules, sum(ability_modifiers(state, figure, "leap").values())
    needed = min(rules.movement.left_behind_on + 1, rules.ability.passes_on) - bonus
    return (1 - chance_of(rules.ability.dice, needed)) * state.setup.map.rolling


def leap_cost(state: State, figure: Figure, command: Leap) -> int:
    level = state.table.level_at(command.to)
    return state.rules.ap.leap + break_away_ap(state, figure, command.to, level)


def resolve_leap(state: State, fate: Fate, figure: Figure, command: Leap, ap: int) -> Events:
    hop = hop_to(state, figure, command.to)
    over_gap = hop.gap_cm > EPSILON and hop.end_level is None
    modifiers = ability_modifiers(state, figure, "leap")
    check = ability_check(state, fate, figure, "jump" if over_gap else "leap", modifiers)
    if check.passed:
        yield check
        how: How = "jump" if over_gap else "leap"
        yield from _land(state, fate, figure, hop.end, hop.end_level, ap, how)
        return
    yield replace(check, ap=state.rules.ap.leap)
    yield Stumbled(figure.id)
    total = sum(check.dice) + sum(modifiers.values())
    if over_gap and state.setup.map.rolling and total <= state.rules.movement.left_behind_on:
        if figure.prize:
            yield PrizeDropped(figure.id, figure.prize, figure.at, figure.level)
        yield StatusChanged(figure.id, "gone", "left_behind")
    elif figure.level is not None and (ground := nearest_free_spot(state, figure, None)):
        yield from _land(state, fate, figure, ground, None, 0, "fall")


def check_climb(state: State, figure: Figure, command: Climb) -> Refusal | None:
    if not state.table.contains(command.to):
        return Refusal.OFF_TABLE
    hop = hop_to(state, figure, command.to)
    return check_climb_over(state, figure, hop) or _check_landing(state, figure, hop)


def climb_cost(state: State, figure: Figure, command: Climb) -> int:
    hop = hop_to(state, figure, command.to)
    return climb_ap(state, hop) + break_away_ap(state, figure, hop.end, hop.end_level)


def resolve_climb(state: State, fate: Fate, figure: Figure, command: Climb, ap: int) -> Events:
    level = state.table.level_at(command.to)
    yield from _land(state, fate, figure, command.to, level, ap, "climb")


def _near(state: State, figure: Figure, hop: Hop, width_cm: float) -> bool:
    """A hop starts and ends beside what it crosses: it is no way to cover open ground."""
    return within(hop.length_cm, width_cm + figure.base_cm + state.rules.movement.hop_margin_cm)


def _check_landing(state: State, figure: Figure, hop: Hop) -> Refusal | None:
    landing = state.table.floor(figure.radius, hop.end_level)
    if not landing.fits_at(hop.end, blockers(state, figure.radius, hop.end_level, figure.id)):
        return Refusal.NO_ROOM
    # Bases on two levels can each overhang the edge between them by the slack.
    slim = figure.radius - 2 * SLACK_CM
    others = blockers(state, slim, hop.start_level, figure.id)
    others += blockers(state, slim, hop.end_level, figure.id)
    if hop.blocked or enters(others, np.array([hop.start]), np.array([hop.end])).any():
        return Refusal.WAY_BLOCKED
    return check_breaks_away(state, figure, hop.end, hop.end_level)


def _land(
    state: State, fate: Fate, figure: Figure, at: Point, level: Level, ap: int, how: How
) -> Events:
    return land(state, fate, figure, (figure.at, at), level, Price(ap, 0.0), how)
