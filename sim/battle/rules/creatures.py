"""The creatures' phase, in which each follows its behaviour card."""

import math

import numpy as np

from sim.battle import events as ev
from sim.battle.commands import Fight, Move, Shoot
from sim.battle.dice import Fate
from sim.battle.options import spots_beside
from sim.battle.rules import caches, close_combat, flying, movement, shooting
from sim.battle.rules.contact import engaged, floor_of, gap_cm, in_the_way
from sim.battle.rules.sight import Cover, cover_of
from sim.battle.setup import WILDS
from sim.battle.state import Figure, State
from sim.geometry.paths import cut_short, route
from sim.geometry.shapes import Floats, Point, lengths

#: It loses a quarry that gets this many times as far off as it can see.
KEEPS_QUARRY = 2
_NEAR_ENOUGH_CM = 3.0
_MOST_GOALS = 6


def act(state: State, fate: Fate) -> ev.Events:
    for creature in state.members(WILDS):
        yield from _look_round(state, creature)
        if creature.ready and _has_business(state, creature):
            yield ev.ActivationStarted(creature.id, creature.ap)
            yield from _activation(state, fate, creature)
            yield ev.ActivationEnded(creature.id)


def quarry_of(state: State, creature: Figure) -> Figure | None:
    """Return the figure that it would go for now."""
    card, enemies = state.setup.creature(creature.id), state.enemies(creature)
    held = [enemy for enemy in enemies if close_combat.can_fight(state, creature, enemy)]
    in_reach = held or [enemy for enemy in enemies if _within_leash(state, creature, enemy)]
    for enemy in in_reach:
        if enemy.id == creature.quarry and gap_cm(creature, enemy) <= KEEPS_QUARRY * card.sight_cm:
            return enemy
    near = (enemy for enemy in in_reach if gap_cm(creature, enemy) <= card.sight_cm)
    seen = held or [enemy for enemy in near if cover_of(state, creature, enemy) != Cover.HIDDEN]

    def appeal(enemy: Figure) -> tuple[float, float]:
        company = (gap_cm(enemy, friend) for friend in state.friends(enemy))
        liking = {
            "nearest": 0,
            "loner": min(company, default=math.inf),
            "bearer": len(caches.carried_by(state, enemy)) + bool(enemy.prize),
        }[card.prefers]
        return liking, -gap_cm(creature, enemy)

    return max(seen, key=appeal, default=None)


def _within_leash(state: State, creature: Figure, enemy: Figure) -> bool:
    leash_cm, gun = state.setup.creature(creature.id).leash_cm, state.kind(creature).gun
    if leash_cm is None or creature.lair is None:
        return True
    from_lair_cm = math.dist(creature.lair, enemy.at) - enemy.radius - creature.radius
    return from_lair_cm <= leash_cm + (gun.long_cm if gun else 0)


def _look_round(state: State, creature: Figure) -> ev.Events:
    if creature.ready:
        quarry = None if creature.panicked else quarry_of(state, creature)
        there = creature.lure and _is_at(creature, creature.lure)
        turned = quarry.id if quarry else None, None if quarry or there else creature.lure
        if turned != (creature.quarry, creature.lure):
            yield ev.CreatureTurned(creature.id, *turned)


def _has_business(state: State, creature: Figure) -> bool:
    return bool(creature.quarry or _errand(state, creature))


def _errand(state: State, creature: Figure) -> Point | None:
    """Return where it goes when it has no quarry."""
    if creature.lure and not creature.panicked:
        return creature.lure
    homing = creature.panicked or state.setup.creature(creature.id).leash_cm is not None
    return (
        creature.lair if homing and creature.lair and not _is_at(creature, creature.lair) else None
    )


def _is_at(creature: Figure, point: Point) -> bool:
    return math.dist(creature.at, point) <= creature.base_cm + _NEAR_ENOUGH_CM


def _activation(state: State, fate: Fate, creature: Figure) -> ev.Events:
    """It attacks once. Overwatch may stop a move part way, and then it goes on."""
    for _ in range(creature.allowance + 1):
        if creature.quarry and (attack := _attack(state, fate, creature, creature.quarry)):
            yield from attack
            return
        if not (creature.ready and (move := _move(state, creature))):
            return
        ap = movement.move_cost(state, creature, move)
        yield from movement.resolve_move(state, fate, creature, move, ap)
        yield from _look_round(state, creature)


def _attack(state: State, fate: Fate, creature: Figure, quarry: str) -> ev.Events | None:
    costs, fight = state.rules.ap, Fight(creature.id, quarry)
    if creature.ap >= costs.fight and not close_combat.check_fight(state, creature, fight):
        return close_combat.resolve_fight(state, fate, creature, fight, costs.fight)
    if creature.own_gun and creature.ap >= costs.shoot and not engaged(state, creature):
        shot = Shoot(creature.id, quarry, creature.own_gun.id)
        if not shooting.check_shoot(state, creature, shot):
            return shooting.resolve_shoot(state, fate, creature, shot, costs.shoot)
    return None


def _move(state: State, creature: Figure) -> Move | None:
    limit_cm, goals = movement.range_cm(state, creature), _goals(state, creature)
    if not len(goals) or limit_cm < 1 or (creature.quarry and engaged(state, creature)):
        return None
    if state.flies(creature):
        path = flying.towards(state, creature, goals, limit_cm)
    else:
        floor, others = floor_of(state, creature), in_the_way(state, creature)
        rough_factor = state.rules.table.rough_factor
        path = route(floor, creature.at, goals, others, rough_factor)
        path = path and cut_short(floor, path, others, rough_factor, limit_cm)
    move = Move(creature.id, path or ())
    if movement.check_move(state, creature, move):
        return None
    return move if movement.move_cost(state, creature, move) <= creature.ap else None


def _goals(state: State, creature: Figure) -> Floats:
    """Return places beside its quarry; or else the nearest to where it wants to be."""
    floor, others = floor_of(state, creature), in_the_way(state, creature)
    goals, wanted = np.empty((0, 2)), _errand(state, creature)
    if quarry := state.figures.get(creature.quarry or ""):
        goals, wanted = spots_beside(state, creature, quarry), quarry.at
        goals = goals if state.flies(creature) else goals[floor.fits(goals, others)]
    if wanted and not len(goals):
        goals = floor.spots_near(wanted, others, 4 * _NEAR_ENOUGH_CM)[:_MOST_GOALS]
    leash_cm = state.setup.creature(creature.id).leash_cm
    if leash_cm is not None and creature.lair:
        goals = goals[lengths(goals - creature.lair) <= leash_cm]
    return goals
