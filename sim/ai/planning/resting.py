"""What each spot is like to end an activation on, in victory points."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from sim.ai.evaluation.objectives import decisive
from sim.ai.navigation.chart import home_of
from sim.ai.navigation.doorways import doorways
from sim.ai.navigation.footsteps import BACK_CM, footsteps
from sim.ai.planning.actions import Action
from sim.ai.planning.situation import Situation
from sim.battle.rules import grenades, radiation, weather
from sim.battle.state import Figure
from sim.content.items import Grenade, Gun
from sim.geometry.shapes import Circle, Floats, inside

# A few of the spots that have a shot stand for them all.
_MOST_FIRING_SPOTS = 16


def fallout(situation: Situation) -> Floats:
    """Return the harm of the dose at the start of the next turn, for staying in a hotspot."""
    state, figure, valuation = situation.state, situation.figure, situation.valuation
    discs, spared = situation.discs, radiation.protection(state, figure)
    if weather.wind(state):
        discs = [weather.drifted(state, disc) for disc in radiation.live_discs(state)]
    lasting = (
        spared
        and radiation.protection(state, replace(figure, protected_by=None)) in radiation.LASTING
    )
    if not discs or not valuation.turns_left or lasting:
        return np.zeros(len(situation.spots))
    harms = []
    for disc in discs:
        hot = radiation.hot_chance(state, disc)
        # An unprotected figure finds out at the rim and thinks again, as `stepping_on` allows.
        hot *= bool(spared) or hot == 1 or bool(weather.wind(state))
        # One that it has yet to step on will have dosed it once already.
        harms.append(
            hot * valuation.dose(figure, int(not spared and disc.id not in figure.exposed_to))
        )
    on = inside([radiation.footprint(disc, figure) for disc in discs], situation.spots.at)
    return np.asarray(-situation.weights.radiation * (on @ np.array(harms)))


def firing_position(situation: Situation, shots: Sequence[Action]) -> Floats:
    """Return the worth of next turn's best shot, after a few steps, if the target stays."""
    spots, weights = situation.spots, situation.weights
    if not shots or not situation.valuation.turns_left or not weights.firing_position:
        return np.zeros(len(spots))
    best = np.maximum(0, np.max([shot.points for shot in shots], axis=0))
    if len(rows := best.nonzero()[0]):
        rows = rows[np.argsort(-best[rows], kind="stable")][:: len(rows) // _MOST_FIRING_SPOTS + 1]
        steps = spots.least_cm(rows) / situation.profile.step_cm
        best = np.maximum(best, (best[rows, None] * (1 - weights.stepping_out * steps)).max(axis=0))
    return np.asarray(weights.firing_position * best)


def holding(situation: Situation) -> Floats:
    """Return what the scenario's grounds will score in this turn, for its being on one."""
    state, figure, points = situation.state, situation.figure, np.zeros(len(situation.spots))
    if (terms := state.setup.scenario.grounds) and state.turn >= terms.from_turn:
        for ground in state.grounds.values():
            on = inside([ground.circle.grown(figure.radius)], situation.spots.at)[:, 0]
            points += (
                on * situation.weights.objectives * terms.points * decisive(state, figure, ground)
            )
    return points


def in_the_way(situation: Situation) -> Floats:
    """Return the price of shutting a doorway on the friends who are behind."""
    state, figure, outlook = situation.state, situation.figure, situation.outlook
    chart = outlook.chart
    narrow = doorways(state.table.floor(chart.radius), chart.lattice).take(situation.usual_nodes)
    yet_to_move = (f for f in outlook.gang if f.ready or situation.valuation.turns_left)
    friends = [chart.nearest_node(friend) for friend in yet_to_move if friend is not figure]
    if not friends or not narrow.any():
        return np.zeros(len(narrow))
    # Where there is no way home, nobody is ahead of anybody.
    from_home_cm = np.minimum(outlook.distances.field(home_of(state, figure.gang)), 1e6)
    ahead_cm = from_home_cm.take(situation.usual_nodes) - from_home_cm.take(friends)[:, None]
    behind = ((ahead_cm > 0) & (ahead_cm < situation.profile.stride_cm)).sum(axis=0)
    return np.asarray(-situation.weights.making_room * narrow * behind)


def huddling(situation: Situation) -> Floats:
    """Return the price of standing where one blast could catch both it and a friend."""
    figure, outlook = situation.figure, situation.outlook
    valuation, points = situation.valuation, np.zeros(len(situation.spots))
    for enemy, gaps_cm, _, _ in situation.sightings:
        for weapon, lands, reach_cm in _blasts(situation, enemy):
            fells = situation.profile.defence.odds(weapon.damage).harm
            fells *= outlook.likelihood(enemy) * lands
            friends = [friend for friend in outlook.gang if friend is not figure]
            blasts = [friend.base.grown(weapon.blast_cm + figure.radius) for friend in friends]
            worths = [valuation.figure(friend) + valuation.figure(figure) for friend in friends]
            shared = inside(blasts, situation.spots.at) @ np.array(worths) / 2
            points = np.maximum(points, fells * shared * (gaps_cm <= reach_cm))
    return -situation.weights.huddling * points


def _blasts(situation: Situation, enemy: Figure) -> Iterator[tuple[Grenade | Gun, float, float]]:
    """Yield each of its weapons that has one, with its chance to land and its reach."""
    state, profile = situation.state, situation.valuation.profiles[enemy.id]
    for item in profile.grenades[:1]:
        throw_cm = situation.outlook.threat(enemy).throw_cm
        yield state.rules.grenades[item.kind], grenades.throw_chance(state, enemy), throw_cm
    for gun in (gun for gun in profile.guns.values() if gun.blast_cm):
        yield gun, 1 - 0.5**gun.dice, situation.outlook.threat(enemy).reach_cm


def backtracking(situation: Situation) -> Floats:
    """Return the price of going back to where it stood, if it has done nothing since but move."""
    been = [Circle(at, BACK_CM) for at in footsteps(situation.history, situation.figure)]
    near = inside(been, situation.spots.at).any(axis=1) & ~situation.spots.stays
    return np.asarray(-situation.weights.backtracking * near)
