"""What each enemy could really do to a figure, from the places that it can get to."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from sim.ai.gunnery import chances, lines_to
from sim.ai.scorers import Threats, fight_threat, likelihood
from sim.ai.situation import Situation
from sim.ai.spots import HERE, Spots
from sim.ai.survey import Survey
from sim.battle.rules import grenades
from sim.battle.rules.contact import gap_cm
from sim.battle.rules.sight import Cover
from sim.battle.rules.wounds import wound_odds
from sim.battle.state import Figure
from sim.geometry.shapes import EPSILON, Floats, Indices

_FIRING_SPOTS = 18
# An enemy that has a friend of ours to shoot at, or a crate to search, must give that up.
_FORGONE = 0.5
_USUAL_ERRAND = 1.5
# One that is held in contact must break away first, and others cannot shoot into a fight.
_SHIELDED = 0.5


def replies(situation: Situation) -> Threats:
    """For each enemy, the chance that it would attack the figure at each spot, and fell it."""
    found, figure = {}, situation.figure
    for lines in situation.lines:
        enemy = lines.enemy
        if situation.threatens(lines):
            spots = _spots_of(situation, enemy)
            shot = _best_shots(situation, enemy, spots) * np.where(situation.engaged, _SHIELDED, 1)
            fell = np.maximum(shot, fight_threat(situation, lines))
            # House rules can leave a figure worth nothing.
            worth = max(situation.worth.figure(figure), EPSILON)
            instead = _best_alternative(situation, enemy, spots) / worth
            found[enemy.id] = likelihood(enemy) * (fell - _FORGONE * np.minimum(fell, instead))
    return found


def _spots_of(situation: Situation, enemy: Figure) -> Spots:
    """Those that leave it the AP for a shot, once the figure that is choosing has moved away."""
    state = situation.state.copy()
    ap = max(0, enemy.allowance - state.rules.ap.shoot)
    mover = state.figures[enemy.id] = replace(enemy, ap=ap)
    del state.figures[situation.figure.id]
    return Spots(state, mover, Survey(state, mover, daring=0))


def _best_shots(situation: Situation, enemy: Figure, spots: Spots) -> Floats:
    rows = _spread_out(spots)
    shooters = [replace(enemy, at=spots.point(row), level=spots.level(row)) for row in rows]
    lines = lines_to(situation.state, situation.spots, shooters, _reach_cm(situation, enemy))
    gaps_cm, cover = np.array([each.gaps_cm for each in lines]), np.array([e.ours for e in lines])
    left_ap = enemy.allowance - spots.ap[rows, None]
    fells = _attack(situation, enemy, situation.figure, gaps_cm, cover, left_ap)
    return np.asarray(fells.max(axis=0))


def _best_alternative(situation: Situation, enemy: Figure, spots: Spots) -> float:
    """In points."""
    state, left_ap = situation.state, enemy.allowance - spots.ap
    strike_cm = situation.strike_cm(enemy)
    friends = [f for f in state.friends(situation.figure) if gap_cm(f, enemy) <= strike_cm]
    prizes = (
        situation.worth.figure(lines.enemy)
        * _attack(situation, enemy, lines.enemy, lines.gaps_cm, lines.theirs, left_ap).max()
        for lines in lines_to(state, spots, friends, _reach_cm(situation, enemy))
    )
    return float(max([_USUAL_ERRAND, *prizes]))


def _spread_out(spots: Spots) -> Sequence[int]:
    """Where it stands, and then again and again the spot that is furthest from those chosen."""
    rows, apart = [HERE], spots.squares_cm[HERE].copy()
    while len(rows) < min(_FIRING_SPOTS, len(spots)):
        rows.append(int(apart.argmax()))
        apart = np.minimum(apart, spots.squares_cm[rows[-1]])
    return rows


def _reach_cm(situation: Situation, enemy: Figure) -> float:
    return max(situation.longest_cm(enemy), situation.state.rules.throwing.range_cm)


def _attack(
    situation: Situation,
    enemy: Figure,
    target: Figure,
    gaps_cm: Floats,
    cover: Indices,
    left_ap: Indices,
) -> Floats:
    """The enemy's best chance to fell a target, by shots, an aimed shot or a grenade."""
    state, costs = situation.state, situation.state.rules.ap
    best = np.zeros(gaps_cm.shape)
    for item in situation.guns(enemy):
        for aimed in (False, True):
            gun = state.rules.guns[item.kind]
            odds = chances(state, enemy, target, gun, gaps_cm, cover, aimed=aimed)
            shots = left_ap // (costs.shoot + costs.aim * aimed)
            best = np.maximum(best, 1 - (1 - odds.fell) ** shots)
    for kind in dict.fromkeys(item.kind for item in enemy.items):
        if grenade := state.rules.grenades.get(kind):
            fell = wound_odds(state, target, grenade.damage).fell
            thrown = (cover != Cover.HIDDEN) & (gaps_cm <= state.rules.throwing.range_cm)
            best = np.maximum(best, grenades.throw_chance(state, enemy) * fell * thrown)
    return best
