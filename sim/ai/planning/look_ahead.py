"""Looking past the dice and the discs, at what each outcome of a plan would leave to be done."""

from sim.ai.evaluation.replies import Foresight
from sim.ai.evaluation.valuation import Valuation
from sim.ai.navigation.spots import HERE, NONE
from sim.ai.planning.explain import Choice
from sim.ai.planning.planner import Planner
from sim.ai.planning.plans import Plan
from sim.ai.planning.situation import Situation
from sim.battle import commands as cmd
from sim.battle.rules import radiation
from sim.battle.state import Disc, Figure
from sim.battle.view import View

# Its budget, for one figure: so many other plans, and so many gambles on a disc among them.
_OTHER_PLANS = 4
_GAMBLES = 2
_ATTACKS = "shoot", "throw"


def look_ahead(view: View, planner: Planner) -> Choice:
    """Weigh the outcomes of the best few plans, and choose between them again."""
    planner.look_further(_OTHER_PLANS)
    plans, gambles = [], 0
    for plan in sorted(planner.looked_at, key=lambda plan: -plan.points):
        scores = plan.scores | {"follow_up": _follow_up(planner, plan)}
        if disc := _gamble(planner.situation, plan):
            if (gambles := gambles + 1) > _GAMBLES:
                continue
            scores["discs_crossed"] += _if_hot(view, planner, plan._replace(scores=scores), disc)
        plans.append(plan._replace(scores=scores))
    return Choice(planner, max(plans, key=lambda plan: plan.points), plans)


def urgency(foresight: Foresight, planner: Planner) -> float:
    """Return what a figure would lose by waiting for one enemy to act, less what it would gain."""
    ready = [enemy for enemy in foresight.enemies if enemy.ready]
    if not ready:
        # The rest can then make use of whatever a shot achieves.
        return sum(deed.points for deed in planner.best.deeds if deed.aim in _ATTACKS)
    spoilt = max(_spoilt_by(foresight, planner, enemy) for enemy in ready)
    return spoilt - foresight.weights.waiting * _once_they_have_acted(planner, ready)


def _once_they_have_acted(planner: Planner, enemies: list[Figure]) -> float:
    """Return how much better it could do then, since it need fear them less."""
    situation, points = planner.situation, planner.best.points
    share = situation.weights.acted * bool(situation.valuation.turns_left)
    left = {enemy.id: share for enemy in enemies}
    for plan in (*planner.looked_at, *planner.others(_OTHER_PLANS)):
        relief = planner.endings.relief(int(planner.work.task[plan.spot]), left)
        points = max(points, plan.points + relief[plan.end])
    return points - planner.best.points


def _spoilt_by(foresight: Foresight, planner: Planner, enemy: Figure) -> float:
    """Return what one enemy gains by acting first: a shot, its escape, or a cache."""
    plan, weights = planner.best, foresight.weights
    worth, gain = foresight.valuation.figure(planner.situation.figure), 0.0
    if (peril := planner.endings.perils.get(enemy.id)) is not None:
        doing = sum(deed.points for deed in plan.deeds)
        gain = float(peril[HERE] * (worth + doing) - peril[plan.end] * worth)
    gain += weights.escapes * sum(deed.points for deed in plan.deeds if deed.about == enemy.id)
    tasks = (planner.work.task[deed.spot] for deed in plan.deeds)
    wanted = {planner.situation.tasks[task].about for task in tasks if task != NONE}
    races = (reply for reply in foresight.replies(enemy) if reply.about in foresight.state.caches)
    # A cache that changes hands counts twice.
    return max([gain, *(2 * weights.race * r.points for r in races if r.about in wanted)])


def _follow_up(planner: Planner, plan: Plan) -> float:
    """Return what it gains by the chance that its target falls, and so cannot answer."""
    endings, points, stands = planner.endings, 0.0, 1.0
    attacks = [deed for deed in plan.deeds if deed.aim in _ATTACKS]
    for number, deed in enumerate(attacks):
        if deed.about in endings.perils and deed.about == attacks[0].about:
            # A second attack on it would not be needed, which leaves its AP for moving.
            spared = (later for later in attacks[number + 1 :] if later.about == deed.about)
            left_ap = plan.onward_ap + sum(later.ap for later in spared)
            relief = endings.relief(int(planner.work.task[plan.spot]), {deed.about: 0})
            felled = (endings.reachable(plan.spot, left_ap) + relief).max()
            missed = endings.reachable(plan.spot, plan.onward_ap).max()
            points += stands * deed.facts["chance"] * float(felled - missed)
            stands *= 1 - deed.facts["chance"]
    return points


def _gamble(situation: Situation, plan: Plan) -> Disc | None:
    """Return the first disc in doubt that a plan has an unprotected figure step on."""
    state, figure = situation.state, situation.figure
    if not plan.steps or not isinstance(walk := plan.steps[0], cmd.Move):
        return None
    if not situation.discs or radiation.protection(state, figure):
        return None
    touched = radiation.discs_touched(state, figure, walk.path)
    return touched[0] if len(touched) == 1 and radiation.in_doubt(state, touched[0]) else None


def _if_hot(view: View, planner: Planner, plan: Plan, disc: Disc) -> float:
    """Return how far a plan's points are out, by playing its walk with the disc hot."""
    before, battle = planner.situation, view.imagine()
    battle.fate.hotspots = (disc.id,)
    for enemy in battle.state.enemies(before.figure):
        enemy.overwatch = None  # The plan has paid for that already.
    battle.play(plan.steps[0])
    if battle.state.active != before.figure.id:
        return 0.0
    outlook = Foresight(Valuation(battle.state, view.gang, before.outlook.weights))
    figure = battle.state.figures[before.figure.id]
    after = Situation(outlook, figure, (), gang_leaves=before.gang_leaves)
    hot = Planner(after).best.points + plan.scores["overwatch_drawn"] + plan.scores["effort"]
    hot -= before.valuation.if_hot(before.figure, disc)
    dummy = plan.points - plan.scores["discs_crossed"]
    if (task := planner.work.task[plan.spot]) != NONE:
        dummy += before.tasks[task].points - planner.work.points[plan.spot]
    chance = radiation.hot_chance(before.state, disc)
    return float(chance * hot + (1 - chance) * dummy - plan.points)
