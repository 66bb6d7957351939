"""The chance of being felled at each spot, before the figure acts again."""

import math
from collections.abc import Iterable

import numpy as np

from sim.ai.evaluation.notice import minds
from sim.ai.planning.situation import Sighting, Situation
from sim.ai.planning.work import Work
from sim.geometry.shapes import Floats, lengths

#: By each enemy's id, the chance that it fells the figure at each spot.
Perils = dict[str, Floats]

# Beasts that end this near to each other are a pack.
_PACK_CM = 15.0


def perils_at(situation: Situation, work: Work) -> Perils:
    outlook, perils = situation.outlook, {}
    alone = 1.0 if situation.profile.uses_kit else _alone(situation)
    for sighting in situation.sightings:
        enemy = sighting.enemy
        if outlook.likelihood(enemy) and sighting.gaps_cm.min() <= max(
            1, outlook.threat(enemy).reach_cm
        ):
            fells = _fells(situation, work, sighting)
            if enemy.wild:
                fells = fells * minds(situation.state, enemy, situation.figure, sighting.gaps_cm)
            perils[enemy.id] = outlook.peril(enemy, situation.figure, fells) * alone
    return perils


def combined(perils: Iterable[Floats], spots: int) -> Floats:
    safe = np.ones(spots)
    for peril in perils:
        safe *= 1 - peril
    return 1 - safe


def _fells(situation: Situation, work: Work, sighting: Sighting) -> Floats:
    weights, own, nodes = situation.weights, situation.profile, situation.usual_nodes
    threat = situation.outlook.threat(sighting.enemy)
    fells = threat.standing(own, sighting.back)
    if weights.anticipation:
        moving = np.maximum(threat.advancing(own, nodes), threat.charging(own, nodes))
        fells = np.maximum(fells, weights.anticipation * moving)
    if not work.engaged.any():
        return fells
    # Nobody may shoot into a fight, so it is shielded for as long as its opponent stands.
    won = np.array([*(t.facts["chance"] if t.aim == "fight" else 0 for t in situation.tasks), 0])
    won = won[work.task]
    touching = work.engaged & (sighting.gaps_cm <= situation.state.rules.table.contact_cm)
    shielded = np.where(work.engaged, won + (1 - won) * weights.shielded, 1)
    answer = (1 - won) * np.maximum(threat.fighting(own), weights.shielded * fells)
    return np.where(touching, answer, fells * shielded)


def _alone(situation: Situation) -> Floats:
    """Return a beast's share of the enemy's fire, given the pack that could be there with it."""
    pack = np.ones(len(situation.spots))
    for friend in situation.outlook.gang:
        profile = situation.valuation.profiles[friend.id]
        near_cm = _PACK_CM + profile.stride_cm * friend.ready
        if (
            not profile.uses_kit
            and friend is not situation.figure
            and (math.dist(friend.at, situation.figure.at) < near_cm + situation.limit_cm)
        ):
            pack += situation.weights.pack * (lengths(situation.spots.at - friend.at) < near_cm)
    return 1 / pack
