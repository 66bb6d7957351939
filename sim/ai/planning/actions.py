"""What a figure might do from many spots: shots, throws and chores, and going on overwatch."""

import math
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np

from sim.ai.evaluation.profiles import FAULT, FELL, PIN
from sim.ai.navigation.sight_lines import cover_on, lines
from sim.ai.planning.noise import flash, luring
from sim.ai.planning.situation import Situation
from sim.battle import commands as cmd
from sim.battle.dice import totals
from sim.battle.rules import grenades, shooting
from sim.battle.rules.contact import enemies_in_contact, gap_cm
from sim.battle.rules.noise import shot_cm
from sim.battle.rules.sight import Cover
from sim.battle.state import Figure
from sim.content.items import Grenade, Gun
from sim.geometry.shapes import Floats, Point, clamped, lengths, rounded

# A scattering grenade lands on a given figure nearby about this often.
_SCATTER_HITS = 0.08
_NEVER = 10_000.0


class Action(NamedTuple):
    aim: str
    #: The id of what it is aimed at. Two actions about the same thing are not both needed.
    about: str | None
    command: cmd.Command
    ap: int
    #: At each spot. It cannot be done where this is 0 or less.
    points: Floats
    #: For its reason to quote: each the same at every spot, or one for each.
    facts: Mapping[str, Floats | float]
    #: The chance that there is as much to gain by a second try, if there can be one.
    again: Floats | None = None


def shots(situation: Situation) -> Iterator[Action]:
    """Yield them from each spot, whatever AP it leaves."""
    state, figure = situation.state, situation.figure
    outlook, weights = situation.outlook, situation.weights
    if not situation.profile.guns or not weights.attack:
        return
    at, guns = situation.spots.at, situation.profile.guns
    lures = {id_: luring(situation, at, shot_cm(state, gun), own=True) for id_, gun in guns.items()}
    for enemy, gaps_cm, out, _ in situation.sightings:
        if gaps_cm.min() > situation.profile.range_cm:
            continue
        if enemy.id in outlook.held and any(
            f is not figure for f in enemies_in_contact(state, enemy)
        ):
            continue
        table = situation.profile.shots_at(situation.valuation.profiles[enemy.id])
        odds = table.odds.take(out, axis=2)
        if not odds.any():
            continue
        prize = outlook.prize(enemy, figure)
        outcomes = [prize, weights.kill * prize, -weights.fault, outlook.pin(enemy, figure)]
        points = np.array(outcomes) @ odds
        again = 1 - odds[:, FELL] - odds[:, FAULT]
        for row, (gun, aimed, ap) in enumerate(table.kinds):
            command, facts = cmd.Shoot(figure.id, enemy.id, gun, aimed), {"chance": odds[row, FELL]}
            hits = odds[row, FELL] + odds[row, PIN]
            worth = points[row] + hits * _bystanders(situation, enemy, guns[gun])
            if state.setup.waves or state.setup.condition:
                worth += (lures[gun] + flash(situation, guns[gun])) * (hits > 0)
                facts["noise"] = lures[gun]
            yield Action("shoot", enemy.id, command, ap, worth, facts, again[row])


def _bystanders(situation: Situation, target: Figure, gun: Gun) -> float:
    """Return what a hit's blast is worth, beyond the target. A friend in it rules the shot out."""
    state, figure, points = situation.state, situation.figure, 0.0
    for other in shooting.bystanders(state, figure, target, gun):
        if other.gang == figure.gang:
            return -_NEVER
        if other.standing:
            harm = situation.valuation.profiles[other.id].defence.odds(gun.damage).harm
            points += harm * situation.outlook.prize(other, figure)
    return points


def chores(situation: Situation) -> Iterator[Action]:
    for task in situation.chores:
        points = np.full(len(situation.spots), task.points)
        yield Action(task.aim, situation.figure.id, task.command, task.ap, points, task.facts)


def throws(situation: Situation) -> Iterator[Action]:
    state, figure, spots = situation.state, situation.figure, situation.spots
    if (
        not situation.profile.grenades
        or figure.ap < state.rules.ap.throw
        or not situation.weights.attack
    ):
        return
    item, range_cm = situation.profile.grenades[0], state.rules.throwing.range_cm
    grenade, able = state.rules.grenades[item.kind], spots.ap + state.rules.ap.throw <= figure.ap
    seen = [(s, able & (cover_on(s.out) != Cover.HIDDEN)) for s in situation.sightings]
    reach_cm = range_cm + grenade.blast_cm
    seen = [(s, rows) for s, rows in seen if (rows & (s.gaps_cm < reach_cm)).any()]
    aims = [(s.enemy, s.enemy.at, rows) for s, rows in seen]
    for (a, rows), (b, others) in combinations(seen, 2):
        if gap_cm(a.enemy, b.enemy) < 2 * grenade.blast_cm:
            aims.append((a.enemy, rounded(np.add(a.enemy.at, b.enemy.at) / 2), rows & others))
    for enemy, at, rows in aims:
        gaps_cm = lengths(spots.at - at) - figure.radius
        if (possible := rows & (gaps_cm > grenade.blast_cm + 0.1) & (gaps_cm <= range_cm)).any():
            caught = grenades.caught_in_blast(state, grenade, at)
            too_near = gaps_cm < _scatter_cm(situation)
            own_risk = _scatter_harm(situation, grenade, figure) * too_near
            lure = luring(situation, np.array([at]), state.rules.noise.grenade_cm, own=False)[0]
            points = (_blast_points(situation, grenade, at, caught) + lure - own_risk) * possible
            facts = {"chance": _fells(situation, grenade, enemy), "caught": float(len(caught))}
            facts |= {"noise": float(lure)} if lure else {}
            command = cmd.Throw(figure.id, at, item.id)
            yield Action("throw", enemy.id, command, state.rules.ap.throw, points, facts)


def overwatch(situation: Situation) -> Action | None:
    """Return it with the gun that is best at short range, for the enemies that may come."""
    state, figure = situation.state, situation.figure
    outlook, profile = situation.outlook, situation.profile
    if not profile.guns or figure.ap < state.rules.ap.overwatch or not situation.weights.overwatch:
        return None
    gun_id = max(profile.guns, key=lambda each: profile.fells_with(profile.guns[each]))
    short_cm, points = profile.guns[gun_id].short_cm, np.zeros(len(situation.spots))
    line = lines(profile.limits, np.array(short_cm), Cover.NONE)
    for enemy, gaps_cm, _, _ in situation.sightings:
        theirs = situation.valuation.profiles[enemy.id]
        likelihood = outlook.likelihood(enemy)
        if likelihood and gaps_cm.min() < short_cm + theirs.stride_cm:
            # The further it must come, the less likely it is to.
            to_come_cm = outlook.threat(enemy).walks_cm.take(situation.usual_nodes) - short_cm
            comes = clamped(1 - to_come_cm / theirs.stride_cm, 0, 1)
            worth = profile.overwatch_on(theirs, gun_id)[line] * outlook.prize(enemy, figure)
            points = np.maximum(points, likelihood * worth * comes)
    # An enemy that is ahead need not come at all.
    comes_at_all = situation.weights.comes / max(1, situation.valuation.boldness) ** 2
    points *= situation.weights.overwatch * comes_at_all
    command = cmd.Overwatch(figure.id, gun_id)
    return Action("overwatch", None, command, state.rules.ap.overwatch, points, {})


def _fells(situation: Situation, grenade: Grenade, victim: Figure) -> float:
    lands = grenades.throw_chance(situation.state, situation.figure)
    return lands * situation.valuation.profiles[victim.id].defence.odds(grenade.damage).harm


def _blast_points(situation: Situation, grenade: Grenade, at: Point, caught: list[Figure]) -> float:
    state, figure, weights = situation.state, situation.figure, situation.weights
    points = -weights.spare_grenade * situation.valuation.turns_left
    for victim in caught:
        if victim.gang != figure.gang:
            prize = weights.kill * situation.valuation.figure(victim)
            if victim.standing:
                prize = situation.outlook.prize(victim, figure)
            points += _fells(situation, grenade, victim) * prize
        elif victim.id != figure.id:
            # No trade of a friend for an enemy: it would score for the other side.
            return 0.0
    for friend in state.friends(figure):
        if math.dist(friend.at, at) < _scatter_cm(situation):
            points -= _scatter_harm(situation, grenade, friend)
    return points


def _scatter_cm(situation: Situation) -> int:
    """Return the farthest that a grenade can go astray."""
    return max(totals(situation.state.rules.throwing.scatter_cm))


def _scatter_harm(situation: Situation, grenade: Grenade, victim: Figure) -> float:
    misses = 1 - grenades.throw_chance(situation.state, situation.figure)
    fell = situation.valuation.profiles[victim.id].defence.odds(grenade.damage).harm
    return misses * _SCATTER_HITS * fell * situation.valuation.figure(victim)
