"""What a figure could go on to do in later turns, and which way that draws it."""

import math
from typing import NamedTuple

import numpy as np

from sim.ai.errands import Errand
from sim.ai.objectives import Post, posts
from sim.ai.situation import Situation
from sim.battle.pipeline import cost_ap
from sim.battle.rules import movement, radiation
from sim.battle.state import Disc, Figure, Ground
from sim.geometry.shapes import Floats

# Only the most promising errands and enemies are worth finding the way to from every spot.
_MOST_ERRANDS = 3
_MOST_ENEMIES = 3
_USUAL_PRIZE = 12.0
# How much more the gang's focus draws, and any enemy draws a figure that is free to cover.
_FOCUS = 1.15
_COVERING = 1.15


class Prospect(NamedTuple):
    aim: str
    #: The id of what it is about.
    about: str | None
    #: At each spot.
    points: Floats
    walks_cm: Floats
    #: The aim of the errand that it would be going to do.
    errand: str = ""


def prospects(situation: Situation) -> list[Prospect]:
    if situation.worth.turns_left == 0:
        return []
    figure, focus = situation.figure, situation.strategy.focus
    enemies = sorted(situation.enemies, key=lambda e: (e.id != focus, math.dist(e.at, figure.at)))
    found = [*_of_errands(situation), *(_of_enemy(situation, e) for e in enemies[:_MOST_ENEMIES])]
    found += [_of_post(situation, post) for post in posts(situation.state, figure)]
    if (points := situation.worth.exit(situation.figure, situation.strategy.leaving)) > 0:
        walks_cm = situation.spots.anchors.read(situation.survey.home_cm())
        left = _discounted(situation, walks_cm, situation.state.rules.ap.leave)
        found.append(
            Prospect("head_home", None, situation.weights.prospects * points * left, walks_cm)
        )
    return found


def _discounted(situation: Situation, walks_cm: Floats, ap: Floats | int) -> Floats:
    """What is left of a prize that takes a walk and then some AP; nothing, if either runs out."""
    figure = situation.figure
    delay = walks_cm / (movement.cm_per_ap(situation.state, figure) * figure.allowance)
    turns = delay + ap / figure.allowance
    # One whose action will not fit in the next activation is a whole turn further off.
    left = situation.weights.patience ** (delay + 0.3 * (turns > 1))
    return np.asarray(left * (turns <= situation.worth.turns_left) * (ap <= figure.allowance))


def _of_errands(situation: Situation) -> list[Prospect]:
    errands, claims = situation.journeys, situation.claims
    costs_ap = np.array([cost_ap(situation.state, errand.command) for errand in errands])
    spare_ap = _spare_after_a_dose(situation, costs_ap)
    points = claims.shares * [
        _less_radiation(situation, errand, spare)
        for errand, spare in zip(errands, spare_ap.tolist(), strict=True)
    ]
    nearest_cm = np.maximum(0, claims.walks_cm - situation.spots.ways.limit_cm)
    promise = points * _discounted(situation, nearest_cm, costs_ap)
    found = []
    for row in np.argsort(-promise, kind="stable")[:_MOST_ERRANDS].tolist():
        if promise[row] > 0 and (target := errands[row].target):
            walks_cm = situation.walks_cm(target)
            worth = points[row] * _discounted(situation, walks_cm, costs_ap[row])
            worth *= situation.weights.prospects * ~(situation.spots.bold & (spare_ap[row] < 0))
            found.append(Prospect("head_for", target.id, worth, walks_cm, errands[row].aim))
    return found


def _of_post(situation: Situation, post: Post) -> Prospect:
    if isinstance(post.target, Ground):
        walks_cm = situation.spots.anchors.read(situation.survey.ground_cm(post.target))
    else:
        walks_cm = situation.walks_cm(post.target)
    points = situation.weights.prospects * situation.weights.objectives * post.points
    left = _discounted(situation, np.maximum(0, walks_cm - post.slack_cm), 0)
    return Prospect(post.aim, post.target.id, points * left, walks_cm)


def _spare_after_a_dose(situation: Situation, costs_ap: Floats) -> Floats:
    """The AP that a turn would then have beyond each of some costs."""
    state, figure = situation.state, situation.figure
    dose_ap = 0 if radiation.protection(state, figure) else state.rules.radiation.dose_ap
    return figure.allowance - dose_ap - costs_ap


def _less_radiation(situation: Situation, errand: Errand, spare_ap: float) -> float:
    if errand.target is None or isinstance(errand.target, Disc):
        return errand.points
    state, figure, points = situation.state, situation.figure, errand.points
    harm = 0.0
    for disc in radiation.live_discs(state):
        depth_cm = disc.radius - math.dist(disc.at, errand.target.at)
        if depth_cm > 0:
            harm += situation.worth.stepping_on(figure, disc)
        # Too deep to reach from the rim, and with no AP for the step in; waiting is another dose.
        if depth_cm > figure.radius and spare_ap < 1 and not radiation.protection(state, figure):
            points *= 1 - radiation.hot_chance(state, disc)
    return points - situation.weights.radiation * harm


def _of_enemy(situation: Situation, enemy: Figure) -> Prospect:
    """Near enough is where the next activation can move into short range and shoot, or charge."""
    state, figure, worth = situation.state, situation.figure, situation.worth
    guns = [state.rules.guns[gun.kind] for gun in situation.guns(figure)]
    clawed = state.kind(figure).weapon is not None
    attack_ap = state.rules.ap.fight if clawed and not guns else state.rules.ap.shoot
    near_enough_cm = max((gun.short_cm for gun in guns), default=0.0)
    near_enough_cm += situation.advance_cm(figure, attack_ap) / 2
    walks_cm = situation.walks_cm(enemy)
    bladed = clawed or any(item.kind in state.rules.blades for item in figure.items)
    # The enemy can shoot back, and may not stay, so even a rich one draws only so much.
    prize = math.sqrt(worth.figure(enemy) * _USUAL_PRIZE) * (1 if guns or bladed else 0.4)
    prize *= _FOCUS ** (enemy.id == situation.strategy.focus)
    prize *= _COVERING ** (not situation.claims.scavenges)
    points = situation.weights.hunt * worth.boldness**2 * prize * (not situation.strategy.leaving)
    left = _discounted(situation, np.maximum(0, walks_cm - near_enough_cm), attack_ap)
    return Prospect("close_in", enemy.id, points * left, walks_cm)
