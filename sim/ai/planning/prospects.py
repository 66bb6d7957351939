"""What a figure could go on to do in later turns, and which way that draws it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sim.ai.evaluation.objectives import posts
from sim.ai.planning.claims import Claims, claims
from sim.ai.planning.situation import Situation
from sim.battle.state import Figure
from sim.geometry.shapes import Floats, Indices

# Only the most promising tasks and enemies are worth finding the way to from every spot.
_MOST_TASKS = 3
_MOST_ENEMIES = 3
_USUAL_PRIZE = 12.0
_USUAL_ATTACK = 0.3
_NO_WAY_CM = 1e5
_AT_HAND_AP = 2
_AS_WELL = 0.7


class Goal(NamedTuple):
    aim: str
    #: The id of what it is about.
    about: str
    points: float
    #: The walk to it from each node.
    field: Floats
    #: A walk of no more than this from it is as good as there; and the AP that it then takes.
    slack_cm: float = 0.0
    ap: int = 0
    #: The aim of the task that it would be going to do.
    task: str = ""
    #: How far the time that it takes counts against it, from 0 to 1.
    haste: float = 1.0


class Prospects(NamedTuple):
    goals: list[Goal]
    #: Both are (goals, spots).
    points: Floats
    walks_cm: Floats
    claims: Claims


def prospects(situation: Situation, task_at: Indices, doing: Floats) -> Prospects:
    """It is given the task that could be done now at each spot, and the net worth of doing it."""
    figure, spots, weights = situation.figure, situation.spots, situation.weights
    turns_left = situation.valuation.turns_left
    shared = claims(situation) if turns_left else Claims(np.ones(0), scavenges=False)
    goals: list[Goal] = []
    if turns_left:
        goals += _of_tasks(situation, shared.shares * _later(situation, task_at, doing))
        goals += [*_of_enemies(situation, shared), *_of_posts(situation)]
    if not goals:
        return Prospects([], np.zeros((0, len(spots))), np.zeros((0, len(spots))), shared)

    walks_cm = np.minimum(spots.anchors.read(np.array([goal.field for goal in goals])), _NO_WAY_CM)
    for row, goal in enumerate(goals):
        for number, task in enumerate(situation.tasks if goal.task else ()):
            if task.target and task.target.id == goal.about:
                walks_cm[row, spots.beside == number] = 0
    # An enemy comes to meet it, so there is time for twice the way.
    time = np.array([[turns_left * (1 + (goal.aim == "close_in"))] for goal in goals])
    numbers = np.array([(goal.points, goal.slack_cm, goal.ap, goal.haste) for goal in goals])
    points, slack_cm, ap, haste = numbers.T[..., None]
    delay = np.maximum(0, walks_cm - slack_cm) / situation.profile.stride_cm
    turns = delay + ap / figure.allowance
    # One whose action will not fit in the next activation is a whole turn further off.
    points = points * weights.patience ** (haste * (delay + weights.late * (turns > 1)))
    # However far off the goal, a stride towards it is worth something.
    points += weights.urge * np.maximum(0, np.minimum(1, delay[:, :1] - delay))
    return Prospects(goals, points * (turns <= time), walks_cm, shared)


def focus(situation: Situation) -> Figure:
    """Return the enemy that is worth most for how near the gang is; or the pack, for a beast."""
    profiles, own, gang = situation.valuation.profiles, situation.profile, situation.outlook.gang
    hunters = [friend.at for friend in gang if own.uses_kit or not profiles[friend.id].uses_kit]

    def appeal(enemy: Figure) -> float:
        strides = [math.dist(at, enemy.at) / own.stride_cm for at in hunters]
        nearness: float = sum([situation.weights.patience**each for each in strides])
        return _prize(situation, enemy) * nearness

    return max(_rivals(situation), key=appeal)


def _rivals(situation: Situation) -> list[Figure]:
    """Nobody goes looking for creatures, but for a bounty."""
    return [enemy for enemy in situation.outlook.enemies if not enemy.wild]


def _later(situation: Situation, task_at: Indices, doing: Floats) -> Floats:
    """Return what each journey would be worth in a later turn.

    One that is at hand, with a whole activation for it, will be no better for being put off. One
    that could as well be done now would take up a later activation, and the chance may not last.
    """
    figure, tasks, walks_cm = situation.figure, situation.journeys, situation.journeys_cm
    points = np.array([task.later * (task.ap <= figure.allowance) for task in tasks])
    at_hand_cm = _AT_HAND_AP * situation.profile.step_cm if figure.ap >= figure.allowance else -1
    for row in ((walks_cm <= situation.limit_cm) & (points > 0)).nonzero()[0].tolist():
        same = np.array([*(task.about == tasks[row].about for task in situation.tasks), False])
        now = doing[same[task_at]].max(initial=0)
        if walks_cm[row] <= at_hand_cm:
            points[row] = min(points[row], now)
        if now > _AS_WELL * points[row]:
            points[row] *= situation.weights.dawdling
    return points


def _of_tasks(situation: Situation, worths: Floats) -> Iterator[Goal]:
    tasks, weights = situation.journeys, situation.weights
    turns_left = situation.valuation.turns_left
    # Near the end there is little else that the time could have gone on.
    haste = min(1.0, turns_left / max(1, weights.last_chances))
    points = weights.prospects**haste * worths
    beyond_cm = np.clip(situation.journeys_cm - situation.limit_cm, 0, _NO_WAY_CM)
    strides = beyond_cm / situation.profile.stride_cm
    promise = points * weights.patience ** (haste * strides) * (strides < turns_left)
    for row in np.argsort(-promise, kind="stable")[:_MOST_TASKS].tolist():
        if promise[row] > 0 and (target := (task := tasks[row]).target):
            aim = "head_home" if task.aim == "leave" else "head_for"
            field = situation.distances.careful_field(target)
            yield Goal(aim, target.id, points[row], field, 0, task.ap, task.aim, haste)


def _of_enemies(situation: Situation, shared: Claims) -> Iterator[Goal]:
    """Near enough is where the next activation can move into short range and shoot, or charge."""
    figure, profile, weights = situation.figure, situation.profile, situation.weights
    if situation.gang_leaves or not weights.hunt or not (enemies := _rivals(situation)):
        return
    costs, first = situation.state.rules.ap, focus(situation)
    shoots = profile.shooting * weights.shooting > profile.fighting * weights.fighting
    ap = costs.shoot if shoots else costs.fight
    near_cm = max(gun.short_cm for gun in profile.guns.values()) if shoots else 0.0
    near_cm += weights.stand_off * max(0, figure.allowance - ap) * profile.step_cm
    keenness = weights.hunt * situation.valuation.boldness**2
    keenness *= math.sqrt(max(profile.shooting, profile.fighting, 0.05) / _USUAL_ATTACK)
    keenness *= 1 if shared.scavenges else weights.free_to_hunt
    nearest = sorted(enemies, key=lambda e: (e is not first, math.dist(e.at, figure.at)))
    for enemy in nearest[:_MOST_ENEMIES]:
        points = keenness * _prize(situation, enemy) * (weights.focus if enemy is first else 1)
        yield Goal("close_in", enemy.id, points, situation.distances.field(enemy), near_cm, ap)


def _prize(situation: Situation, enemy: Figure) -> float:
    """It can shoot back, and may not stay, so even a rich enemy draws only so much."""
    richness = situation.valuation.figure(enemy) / _USUAL_PRIZE
    return float(_USUAL_PRIZE * richness**situation.weights.greed)


def _of_posts(situation: Situation) -> Iterator[Goal]:
    weights = situation.weights
    for post in posts(situation.state, weights, situation.figure):
        points = weights.prospects * weights.objectives * post.points
        field = situation.distances.careful_field(post.target)
        yield Goal(post.aim, post.target.id, points, field, post.slack_cm)
