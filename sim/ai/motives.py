"""A plan's reason: the terms that decided it, the facts behind them, and the runners-up."""

from collections.abc import Iterable

from msgspec.structs import replace

from sim.ai import scorers
from sim.ai.planner import Plan, Planner
from sim.ai.spots import HERE
from sim.battle.reasons import Reason
from sim.battle.rules.sight import Cover

_RUNNERS_UP = 3
_MOVES_FOR = {
    "danger": "take_cover",
    "fallout": "leave_hotspot",
    "firing_position": "take_position",
    "holding": "take_ground",
}


def reason_for(planner: Planner, plan: Plan, others: Iterable[Plan]) -> Reason:
    chosen = _bare(planner, plan)
    options = {(chosen.aim, chosen.about): chosen}
    for other in sorted(others, key=lambda other: -other.points):
        if len(options) <= _RUNNERS_UP and other.points <= plan.points:
            option = _bare(planner, other)
            options.setdefault((option.aim, option.about), option)
    facts = _facts(planner, plan, chosen)
    return replace(chosen, facts=facts, runners_up=tuple(options.values())[1:])


def _bare(planner: Planner, plan: Plan) -> Reason:
    """The scores are given against doing nothing, which is what makes them a reason."""
    staying = {name: float(points[HERE]) for name, points in planner.resting.items()}
    gains = {name: round(n - staying.get(name, 0.0), 2) for name, n in plan.scores.items()}
    gains = {name: points for name, points in gains.items() if points}
    aim, about, spots = plan.action.aim, plan.action.about, planner.situation.spots
    if aim == "hold" and plan.end != HERE:
        decisive = max(planner.resting, key=lambda name: gains.get(name, 0))
        aim = _MOVES_FOR.get(decisive, "shift") if gains.get(decisive, 0) > 0 else "shift"
        if decisive == "prospects" and planner.prospects:
            aim, about, *_ = max(planner.prospects, key=lambda each: each.points[plan.end])
    elif aim == "hold" and staying["holding"]:
        aim = "keep_ground"
    return Reason(aim, about, gains, at=spots.point(plan.spot), ends_at=spots.point(plan.end))


def _facts(planner: Planner, plan: Plan, reason: Reason) -> dict[str, float | str]:
    situation, facts = planner.situation, dict[str, float | str]()
    for name, fact in plan.action.facts.items():
        facts[name] = float(fact if isinstance(fact, float | int) else fact[plan.spot])
    if threats := planner.threats:
        peril = scorers.peril(situation, threats)
        facts |= {"peril_before": peril[HERE], "peril": 0.0 if plan.leaves else peril[plan.end]}
        facts["feared"] = max(threats, key=lambda enemy: threats[enemy][HERE])
    for lines in situation.lines:
        if lines.enemy.id == reason.about:
            facts["target_cover"] = Cover(lines.theirs[plan.spot]).name.lower()
            facts["focus"] = float(reason.about == situation.strategy.focus)
    for prospect in planner.prospects:
        if (prospect.aim, prospect.about) == (reason.aim, reason.about):
            facts |= {"to_go_cm": prospect.walks_cm[plan.end], "errand": prospect.errand}
    if crossing := situation.spots.crossing(plan.spot):
        facts["crossing_chance"] = crossing.chance
    if reason.aim in ("leave", "head_home", "close_in"):
        facts |= {"lead": situation.worth.lead, "finds": situation.worth.finds(situation.figure)}
        facts["caches"] = situation.worth.caches(situation.figure)
        facts["carrying"] = float(situation.figure.prize is not None)
        facts["leaving"] = float(situation.strategy.leaving)
        facts["covering"] = float(not situation.claims.scavenges)
    return facts
