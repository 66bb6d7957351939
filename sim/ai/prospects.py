"""What a figure could go on to do in later turns, and which way that draws it."""

import math
from typing import NamedTuple

import numpy as np

from sim.ai.errands import Errand
from sim.ai.situation import Situation
from sim.ai.survey import Target
from sim.battle.pipeline import cost_ap
from sim.battle.rules import kit, movement, radiation
from sim.battle.state import Disc, Figure
from sim.geometry.shapes import Floats

# What is left of a prize that a friend is better placed for, or that an enemy will reach first.
_FRIENDS_CLAIM = 0.3
_ENEMYS_CLAIM = 0.6
_USUAL_PRIZE = 12.0
_OPEN_TO_ALL = ("search", "loot", "finish", "scan")


class Prospect(NamedTuple):
    aim: str
    target: Target
    #: At each spot.
    points: Floats


def prospects(situation: Situation) -> list[Prospect]:
    if situation.worth.turns_left == 0:
        return []
    errands = [errand for errand in situation.errands if errand.target]
    found = [
        _of_errand(situation, errand, share)
        for errand, share in zip(errands, _shares(situation, errands), strict=True)
    ]
    return found + [_of_enemy(situation, enemy) for enemy in situation.enemies]


def _discounted(situation: Situation, walks_cm: Floats, ap: int) -> Floats:
    """What is left of a prize that takes a walk and then some AP; nothing, if time runs out."""
    figure = situation.figure
    turns = (walks_cm / movement.cm_per_ap(situation.state, figure) + ap) / figure.allowance
    # One whose action will not fit in the next activation is a whole turn further off.
    delay = turns - ap / figure.allowance + 0.3 * (turns > 1)
    return np.where(turns <= situation.worth.turns_left, situation.weights.patience**delay, 0.0)


def _of_errand(situation: Situation, errand: Errand, share: float) -> Prospect:
    state, figure, target = situation.state, situation.figure, errand.target
    assert target is not None
    points = errand.points
    if not isinstance(target, Disc):
        discs = radiation.live_discs(state)
        under = (disc for disc in discs if math.dist(disc.at, target.at) < disc.radius)
        points -= sum(situation.worth.stepping_on(figure, disc) for disc in under)
    left = _discounted(situation, situation.walks_cm(target), cost_ap(state, errand.command))
    return Prospect("head_for", target, situation.weights.prospects * share * points * left)


def _of_enemy(situation: Situation, enemy: Figure) -> Prospect:
    """Near enough is where the next activation can move into short range and shoot."""
    state, figure, worth = situation.state, situation.figure, situation.worth
    shoot_ap = state.rules.ap.shoot
    guns = [state.rules.guns[gun.kind] for gun in situation.guns(figure)]
    near_enough_cm = max((gun.short_cm for gun in guns), default=0.0)
    near_enough_cm += situation.advance_cm(figure, shoot_ap) / 2
    walks_cm = np.maximum(0, situation.walks_cm(enemy) - near_enough_cm)
    # The enemy can shoot back, and may not stay, so even a rich one draws only so much.
    prize = math.sqrt(worth.figure(enemy) * _USUAL_PRIZE) * (1 if guns else 0.4)
    points = situation.weights.hunt * worth.boldness**2 * prize
    return Prospect("close_in", enemy, points * _discounted(situation, walks_cm, shoot_ap))


def _shares(situation: Situation, errands: list[Errand]) -> Floats:
    """How much of each errand is this figure's: the gang shares them out, nearest pair first."""
    state, figure, survey = situation.state, situation.figure, situation.survey
    gang = [figure, *(friend for friend in state.friends(figure) if not friend.panicked)]
    everyone = gang + situation.enemies
    anchors = survey.anchors(everyone)
    walks_cm = np.full((len(errands), len(everyone)), np.inf)
    for row, errand in enumerate(errands):
        assert errand.target is not None
        able = [other is figure or _could_do(situation, other, errand) for other in everyone]
        walks_cm[row, able] = anchors.read(survey.distances_cm(errand.target))[able]

    shares = np.ones(len(errands))
    if situation.enemies:
        shares[walks_cm[:, len(gang) :].min(axis=1) < walks_cm[:, 0] - 10] = _ENEMYS_CLAIM
    points = np.array([errand.points for errand in errands]) * shares
    turns = walks_cm[:, : len(gang)] / situation.advance_cm(figure, 0)
    bids = points[:, None] * situation.weights.patience**turns
    while bids.size and bids.max() > 0:
        row, column = map(int, np.unravel_index(bids.argmax(), bids.shape))
        shares[row] *= _FRIENDS_CLAIM if column else 1
        bids[row, :] = bids[:, column] = 0
    return shares


def _could_do(situation: Situation, other: Figure, errand: Errand) -> bool:
    if errand.aim == "scan":
        return kit.has_detector(situation.state, other)
    return errand.aim in _OPEN_TO_ALL
