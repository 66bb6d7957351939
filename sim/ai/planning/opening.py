"""Where to add a hiding place, and where to deploy."""

import numpy as np
import shapely

from sim.ai.bot import Decision
from sim.ai.evaluation.profiles import Profile
from sim.ai.evaluation.threats import Threat, usual_chart
from sim.ai.memo import Memo
from sim.ai.navigation.chart import Chart, Target, home_of
from sim.ai.navigation.distances import Distances
from sim.battle.apply import apply
from sim.battle.commands import AddHidingPlace, Deploy
from sim.battle.reasons import Reason
from sim.battle.rules import set_up
from sim.battle.rules.kit import uses_kit
from sim.battle.rules.objectives import escape_points
from sim.battle.rules.sight import Sight
from sim.battle.state import Figure, State
from sim.content.personalities import Weights
from sim.geometry.lattice import Anchors
from sim.geometry.shapes import Floats, as_array, holds, inside, lengths, rounded
from sim.geometry.sight import Bases

_FAR_CM = 1000.0
_ALONG_EDGE_CM = 4.0
_LOOKOUTS = 5
_GRENADE_SPREAD_CM = 6.0

#: With how much further off it counts as being.
_Goal = tuple[Target, float]

_ZONES: Memo[tuple[Floats, Anchors, Floats]] = Memo(16)


def add_hiding_place(state: State, gang: str) -> Decision:
    """Choose a spot that is near its own home zone by foot, and far from every other."""
    spots, seat = set_up.marker_spots(state), [side.id for side in state.setup.sides].index(gang)
    walks_cm = state.setup.layout.walks_cm(spots)
    ours, theirs = walks_cm[seat], np.delete(walks_cm, seat, axis=0).min(axis=0)
    return Decision(AddHidingPlace(rounded(spots[(theirs - 2 * ours).argmax()])), Reason("hide"))


def deploy(state: State, gang: str, weights: Weights, spacing_cm: float | None = None) -> Decision:
    """Go out of sight and spread out, each figure nearest to a goal that no friend has claimed.

    Given how far apart to try their firing positions, it allows for the enemies' first moves too.
    """
    figure, fallback = _next_figure(state, gang, leader_last=bool(spacing_cm))
    chart = Chart.of(state, figure)
    spots, anchors, seen = _ZONES.get((chart, gang), lambda: _survey_zone(state, figure, chart))
    goals = _goals(state, figure, weights)
    walks_cm = _walks_cm(state, figure, weights, goals, anchors)

    apart_cm = lengths(spots[:, None] - as_array(friend.at for friend in state.members(gang)))
    costs_cm = walks_cm.min(axis=0) + weights.seen_cm * seen
    if uses_kit(state, figure):
        costs_cm += weights.bunched_cm * (apart_cm < _GRENADE_SPREAD_CM).sum(axis=1)
    elif any(pack := [not uses_kit(state, friend) for friend in state.members(gang)]):
        # Beasts that set out apart would arrive one by one.
        costs_cm += weights.pack * apart_cm[:, pack].mean(axis=1)
    if spacing_cm:
        costs_cm += weights.exposed_cm * _exposure(state, figure, anchors, spacing_cm)
    taken = inside(set_up.in_the_way_of_deploying(state, figure.radius), spots).any(axis=1)
    if taken.all():
        return Decision(fallback, Reason("deploy", at=fallback.at))
    at = rounded(spots[best := np.where(taken, np.inf, costs_cm).argmin()])
    goal = goals[walks_cm[:, best].argmin()][0].id if goals else None
    reason = Reason("deploy", None if goal in state.gangs else goal, at=at)
    return Decision(Deploy(figure.id, at), reason)


def _walks_cm(
    state: State, figure: Figure, weights: Weights, goals: list[_Goal], spots: Anchors
) -> Floats:
    """Return how far each goal counts as being from each spot: (goals, spots)."""
    if not goals:
        return np.full((1, len(spots.spots)), _FAR_CM)
    distances = Distances(state, figure, Chart.of(state, figure), weights.leap)
    fields = np.array([distances.field(goal) for goal, _ in goals])
    extra_cm = np.array([cm for _, cm in goals])
    for friend in state.members(figure.gang) if uses_kit(state, figure) else ():
        if uses_kit(state, friend):
            theirs_cm = distances.chart.anchors(friend.at, None).read(fields)[:, 0] + extra_cm
            extra_cm[theirs_cm.argmin()] += weights.claimed_cm
    return np.asarray(np.minimum(spots.read(fields) + extra_cm[:, None], _FAR_CM))


def _exposure(state: State, figure: Figure, spots: Anchors, spacing_cm: float) -> Floats:
    """Return how many times it could expect to be felled at each spot, by the enemies deployed."""
    nodes = Chart.of(state, figure).nodes_on(usual_chart(state, figure)).take(spots.nearest())
    exposure, own = np.zeros(len(nodes)), Profile.of(state, figure)
    for enemy in state.enemies(figure):
        threat = Threat.of(state, enemy, Profile.of(state, enemy), enemy.allowance, spacing_cm)
        exposure += threat.advancing(own, nodes)
    return exposure


def _next_figure(state: State, gang: str, *, leader_last: bool) -> tuple[Figure, Deploy]:
    """Return it, and some legal way to deploy it. Big bases go first, while there is room."""
    profiles, reserves = state.setup.side(gang).profiles, state.reserves(gang)
    waiting = reserves[::-1] if leader_last else reserves
    for key in sorted(waiting, key=lambda key: -state.setup.base_cm(profiles[key])):
        if len(room := set_up.deployment_spots(state, gang, key)):
            command, deployed = Deploy(key, rounded(room[0])), state.copy()
            apply(deployed, set_up.deployment(state, gang, command))
            return deployed.figures[key], command
    raise AssertionError("a gang is asked to deploy only while it can")


def _goals(state: State, figure: Figure, weights: Weights) -> list[_Goal]:
    if escape_points(state, figure.gang):
        return [(home_of(state, figure.gang), 0.0)]
    if not uses_kit(state, figure):
        sides = (side.id for side in state.setup.sides if side.id != figure.gang)
        homes: list[_Goal] = [(home_of(state, side), 0.0) for side in sides]
        return [(enemy, 0.0) for enemy in state.enemies(figure) if not enemy.wild] or homes
    if state.prizes:
        return [(prize, 0.0) for prize in state.prizes.values()]
    rich: list[Target] = [*state.caches.values(), *state.grounds.values()]
    places: list[_Goal] = [(place, weights.mere_loot_cm) for place in state.places.values()]
    return [*((each, 0.0) for each in rich), *places]


def _survey_zone(state: State, figure: Figure, chart: Chart) -> tuple[Floats, Anchors, Floats]:
    """Return where it may deploy, the spots' ties, and how much of the enemy's ground sees each."""
    layout, lattice = state.setup.layout, chart.lattice
    area = layout.deployment_area(state.setup.side(figure.gang).zone, figure.radius)
    nodes = (holds(area, lattice.points) & lattice.on_level(None)).nonzero()[0]
    # The very edge, since a race for a cache may turn on a centimetre.
    edge = shapely.segmentize(area.buffer(-0.05, join_style="mitre").simplify(0.02), _ALONG_EDGE_CM)
    rim = shapely.get_coordinates(edge).round(2)
    rim = rim[np.sort(np.unique(rim // (_ALONG_EDGE_CM / 2), axis=0, return_index=True)[1])]
    rim = rim[holds(area, rim)]
    spots = np.concatenate([lattice.points[nodes], rim])
    anchors = Anchors.joined([Anchors.at_spots(nodes), lattice.anchors(rim, None)])

    others = [zone for zone in state.setup.zones if zone != state.setup.side(figure.gang).zone]
    theirs = [layout.deployment_spots(zone, figure.radius) for zone in others]
    lookouts = np.concatenate([zone[:: len(zone) // _LOOKOUTS + 1] for zone in theirs])
    ours = Bases.on_level(np.tile(spots, (len(lookouts), 1)), figure.radius, None)
    watchers = Bases.on_level(lookouts.repeat(len(spots), axis=0), figure.radius, None)
    seen = Sight.of(state).sees(ours, watchers)
    return spots, anchors, seen.reshape(len(lookouts), -1).sum(axis=0) / max(1, len(lookouts))
