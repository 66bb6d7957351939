"""The gang AI, looking ahead at the enemy's replies."""

import numpy as np
from msgspec.structs import replace

from sim.ai import scorers
from sim.ai.normal import NormalBot
from sim.ai.planner import Plan, Planner
from sim.ai.replies import replies
from sim.ai.spots import HERE
from sim.ai.strategy import Strategy
from sim.battle import commands as cmd
from sim.battle.engine import Battle
from sim.battle.pipeline import check
from sim.battle.state import Figure
from sim.battle.view import View
from sim.content.personalities import Weights
from sim.geometry.shapes import Point, lengths

_FIGURES = 3
_PLANS = 5
_ENDINGS = 3
_APART_CM = 4.0
_SAMPLES = 4
# Replies are worked out, so they deserve more weight than a guess at the danger does.
_TRUST = 1.7
# Whoever has no more than this to lose by waiting had better make the enemy commit first.
_URGENT = 2.0
_ATTACKS = ("shoot", "fight", "throw")
_CHANCY = ("discs_crossed", "overwatch_drawn", "failed_leap")


class HardBot(NormalBot):
    """It plans for several figures before it picks one, and tries that one's plans on the enemy."""

    def weights(self, view: View) -> Weights:
        own = super().weights(view)
        return replace(own, danger=_TRUST * own.danger)

    def order(self, strategy: Strategy) -> list[Figure]:
        return strategy.order()[:_FIGURES]

    def choose(self, view: View, planners: list[Planner]) -> tuple[Planner, Plan, list[Plan]]:
        planner = max(planners, key=_urgency)
        if not planner.threats:
            return planner, planner.best, planner.others()
        planner = Planner(planner.situation, replies)
        plans = []
        for plan in planner.shortlist(_PLANS, _APART_CM):
            stops = _sampled_stops(view, planner, plan)
            plans += [_tried(planner, ending, stops) for ending in planner.endings(plan, _ENDINGS)]
        best, *others = sorted(plans, key=lambda plan: -plan.points)
        return planner, best, others + planner.others()


def _urgency(planner: Planner) -> float:
    """What may be gone if the figure waits: its attack, its escape, a body or a patient."""
    plan, situation = planner.best, planner.situation
    if not any(enemy.ready for enemy in situation.enemies):
        return 0.0
    attack = sum(plan.scores.get(aim, 0.0) for aim in (*_ATTACKS, "loot", "first_aid"))
    escape = plan.scores["danger"] - float(planner.resting["danger"][HERE])
    return max(_URGENT, attack + escape) + 0.01 * plan.scores["danger"]


def _tried(planner: Planner, plan: Plan, stops: list[int | None]) -> Plan:
    """With the danger from the enemies that are left, wherever each sample leaves the figure."""
    if plan.leaves:
        return plan
    threats = dict(planner.threats)
    for action in (plan.action, plan.next_action):
        if action.aim in _ATTACKS and action.about in threats:
            # The exact chance that the target still stands: sampling that would only blur it.
            fell = np.broadcast_to(action.facts["chance"], len(action.points))[plan.spot]
            threats[action.about] = threats[action.about] * (1 - fell)
    danger = scorers.danger(planner.situation, threats)
    ends = [plan.end if stop is None else stop for stop in stops]
    return plan._replace(scores=plan.scores | {"danger": float(danger[ends].mean())})


def _sampled_stops(view: View, planner: Planner, plan: Plan) -> list[int | None]:
    """With disc faces and dice of its own: the spot where the way is cut short, if it is."""
    if not any(plan.scores.get(risk) for risk in _CHANCY):
        return [None]
    stops = (_stop(view.imagine(sample), plan) for sample in range(_SAMPLES))
    return [at and int(lengths(planner.situation.spots.at - at).argmin()) for at in stops]


def _stop(battle: Battle, plan: Plan) -> Point | None:
    """Where a failed leap or a dose leaves the figure."""
    for step in plan.steps:
        if not isinstance(step, cmd.Move | cmd.Leap | cmd.Climb) or check(battle.state, step):
            break
        figure = battle.state.figures[step.figure]
        allowance = figure.allowance
        battle.play(step)
        if figure.stumbled or (figure.allowance < allowance and not plan.onward_ap):
            return figure.at
    return None
