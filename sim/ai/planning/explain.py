"""A plan's reason: the terms that decided it, the facts behind them, and the runners-up."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sim.ai.navigation.sight_lines import cover_on
from sim.ai.navigation.spots import HERE, NONE
from sim.ai.planning.planner import Planner
from sim.ai.planning.plans import Plan
from sim.ai.planning.prospects import focus
from sim.battle.reasons import Reason
from sim.battle.rules.sight import Cover

_RUNNERS_UP = 3

_MOVES_FOR = {
    "danger": "take_cover",
    "fallout": "leave_hotspot",
    "firing_position": "take_position",
    "holding": "take_ground",
    "huddling": "spread_out",
    "in_the_way": "make_room",
}


class Choice(NamedTuple):
    planner: Planner
    plan: Plan
    #: The plans that it was weighed against on the same terms.
    rivals: Sequence[Plan]


def reason_for(choice: Choice) -> Reason:
    planner, plan = choice.planner, choice.plan
    others = [*choice.rivals, *planner.others(_RUNNERS_UP)]
    staying = planner.endings.scores(HERE)
    chosen = _bare(planner, plan, staying)
    options = {(chosen.aim, chosen.about): chosen}
    for other in sorted(others, key=lambda other: -other.points):
        if len(options) <= _RUNNERS_UP and other.points <= plan.points and other is not plan:
            option = _bare(planner, other, staying)
            options.setdefault((option.aim, option.about), option)
    facts = _facts(planner, plan, chosen)
    return replace(chosen, facts=facts, runners_up=tuple(options.values())[1:])


def _bare(planner: Planner, plan: Plan, staying: dict[str, float]) -> Reason:
    """The scores are given against doing nothing, which is what makes them a reason."""
    gains = {name: round(n - staying.get(name, 0.0), 2) for name, n in plan.scores.items()}
    gains = {name: points for name, points in gains.items() if points}
    spots, about = planner.situation.spots, None
    aim = "keep_ground" if staying["holding"] else "hold"
    moves = not spots.stays[plan.spot]
    decisive = max(staying, key=lambda name: gains.get(name, 0))
    # Overwatch may be only what it does with the AP that a move leaves over.
    incidental = moves and gains.get("overwatch", 0) < gains.get(decisive, 0)
    if plan.deeds and not (plan.deeds[0].aim == "overwatch" and incidental):
        aim, about, *_ = plan.deeds[0]
    elif moves and gains.get(decisive, 0) <= 0:
        aim = "shift"
    elif moves and decisive == "prospects":
        goal = planner.endings.prospects.goals[planner.endings.pulls(NONE)[:, plan.end].argmax()]
        aim, about = goal.aim, None if goal.aim == "head_home" else goal.about
    elif moves:
        aim = _MOVES_FOR[decisive]
    return Reason(aim, about, gains, at=spots.point(plan.spot), ends_at=spots.point(plan.end))


def _facts(planner: Planner, plan: Plan, reason: Reason) -> dict[str, float | str]:
    situation, endings = planner.situation, planner.endings
    valuation, figure = situation.valuation, situation.figure
    facts: dict[str, float | str] = {**plan.deeds[0].facts} if plan.deeds else {}
    facts["win_chance"] = valuation.forecast.chance
    if plan.deeds and (poised := situation.outlook.forestalls(reason.about or "", figure)):
        facts["forestalls"] = poised
    if perils := endings.perils:
        facts |= {"peril_before": endings.peril[HERE], "peril": endings.peril[plan.end]}
        facts["feared"] = max(
            perils, key=lambda enemy: perils[enemy][HERE] - perils[enemy][plan.end]
        )
    for enemy, _, out, _ in situation.sightings if reason.aim == "shoot" else ():
        if enemy.id == reason.about:
            facts["target_cover"] = Cover(int(cover_on(out[plan.spot]))).name.lower()
            facts["caches"] = valuation.carried(enemy)
    for goal, walks_cm in zip(endings.prospects.goals, endings.prospects.walks_cm, strict=True):
        if (goal.aim, goal.about) == (reason.aim, reason.about):
            facts |= {"to_go_cm": walks_cm[plan.end], "errand": goal.task}
    if situation.spots.leapt[plan.spot]:
        facts["crossing_chance"] = situation.distances.leap_chance
    if reason.aim in ("leave", "head_home"):
        facts |= {"lead": valuation.lead, "finds": valuation.finds(figure)}
        facts |= {"caches": valuation.carried(figure), "carrying": float(figure.prize is not None)}
        facts["leaving"] = float(situation.gang_leaves)
    if reason.aim == "close_in" and reason.about:
        facts |= {"lead": valuation.lead, "focus": float(reason.about == focus(situation).id)}
        facts["caches"] = valuation.carried(situation.state.figures[reason.about])
        facts["covering"] = float(not endings.prospects.claims.scavenges)
    return facts
