"""When a figure, or a whole gang, does better to take what it has off the table."""

import math

from sim.ai.evaluation import objectives
from sim.ai.evaluation.outlook import Outlook
from sim.ai.evaluation.tasks import Task
from sim.ai.evaluation.win_chance import Stakes, fitted, logistic
from sim.ai.navigation.chart import Chart, home_of
from sim.ai.navigation.distances import Distances
from sim.battle import commands as cmd
from sim.battle.rules import caches, scoring
from sim.battle.rules.contact import at_home
from sim.battle.rules.objectives import escape_points
from sim.battle.state import Figure

# Leaving cannot be undone, so it is not done for a trifle.
_RELUCTANCE = 1.0


def gang_leaves(outlook: Outlook) -> bool:
    """Return whether the gang is likelier to win by going than by staying."""
    valuation, state, weights = outlook.valuation, outlook.state, outlook.weights
    if (
        all(enemy.wild for enemy in outlook.enemies)
        or not weights.caution
        or objectives.in_play(state)
    ):
        return False
    # Whoever is left on the table scores for that, and gathers what lies in the open.
    unsearched = sum(not place.searched for place in state.places.values())
    lead: float = valuation.lead - state.rules.scoring.last_standing
    a_search = max(map(valuation.search, outlook.enemies))
    if (lead := lead - unsearched * a_search) <= 0:
        return False
    turns = max(turns_from_home(outlook, figure) for figure in outlook.gang)
    if turns > valuation.turns_left + 1:
        return False
    hands = [enemy for enemy in outlook.enemies if valuation.profiles[enemy.id].uses_kit]
    for cache in caches.lying(state) if hands else ():
        strides = min(math.dist(e.at, cache.at) / valuation.profiles[e.id].stride_cm for e in hands)
        lead -= scoring.taking_points(state, cache) * (cache.disc is None or strides < turns)
    fallen = (f for f in state.members(valuation.gang) if f.status in ("down", "dead"))
    lead -= sum(map(valuation.spoils, fallen)) * min(1.0, turns / 2)
    exposed = Stakes(turns - 1, sum(map(valuation.carried, outlook.gang)))
    lead -= exposed.turns * weights.felled_a_turn * sum(map(valuation.figure, outlook.gang))
    # Once it has gone, nothing is left to chance but the enemy's searches.
    spread = math.hypot(fitted().spread_over(exposed), a_search * math.sqrt(unsearched), 1)
    going = logistic(lead / spread)
    return going > valuation.forecast.chance + weights.clearly_better * (1 - going)


def turns_from_home(outlook: Outlook, figure: Figure) -> int:
    """Count this turn, and the AP to leave."""
    state, profile = outlook.state, outlook.valuation.profiles[figure.id]
    distances = Distances(state, figure, Chart.of(state, figure))
    home_cm = min(distances.walk_cm(figure, home_of(state, figure.gang)), 1e6)
    ap = home_cm * (not at_home(state, figure)) / profile.step_cm + state.rules.ap.leave - figure.ap
    return 1 + math.ceil(max(0.0, ap) / max(1, figure.allowance))


def leaving(outlook: Outlook, figure: Figure, *, with_the_gang: bool) -> Task | None:
    """Return the task of leaving, if it may. Its points may be below 0, and still beat staying."""
    valuation, state, weights = outlook.valuation, outlook.state, outlook.weights
    if figure.prize:
        if not (points := weights.objectives * objectives.homecoming(state, valuation.lead)):
            return None
    elif escape := escape_points(state, figure.gang):
        points = weights.objectives * (escape + valuation.carried(figure))
    elif with_the_gang:
        points = weights.caution * (weights.safe_home + valuation.carried(figure))
    elif (
        weights.caution
        and len(outlook.gang) > 1
        and outlook.enemies
        and not objectives.in_play(state)
    ):
        points = _kept(outlook, figure) - _forgone(outlook, figure) - _RELUCTANCE
    else:
        return None
    command, home = cmd.Leave(figure.id), home_of(state, figure.gang)
    task = Task("leave", command, home, points, state.rules.ap.leave, later=points)
    return task._replace(final=True, gone=True)


def _kept(outlook: Outlook, figure: Figure) -> float:
    """Return what it might lose by staying to the end."""
    valuation, weights = outlook.valuation, outlook.weights
    a_turn = min(1.0, weights.felled_a_turn * valuation.profiles[figure.id].frailty)
    felled = 1 - (1 - a_turn) ** valuation.turns_left
    at_stake = scoring.felling_points(outlook.state, figure) + weights.load * valuation.carried(
        figure
    )
    at_stake += weights.spoils * valuation.spoils(figure)
    # A lead in strength alone is no reason for caution: it goes with the figure that leaves.
    boldness = valuation.boldness if valuation.lead > 0 else max(1.0, valuation.boldness)
    return float(weights.caution * felled * at_stake / boldness)


def _forgone(outlook: Outlook, figure: Figure) -> float:
    """Return what it would still have done, with its share of what is left to gather."""
    valuation, state = outlook.valuation, outlook.state
    points = valuation.future(figure)
    if valuation.profiles[figure.id].uses_kit:
        tasks = outlook.weights.tasks_a_turn * valuation.turns_left
        unsearched = sum(not place.searched for place in state.places.values())
        points += min(unsearched, tasks) * valuation.search(figure)
        points += min(len(caches.lying(state)), tasks) * valuation.cache
    return outlook.weights.staying * points
