"""The points that a lone gang can still expect from its mission, by rules of thumb."""

import math

import shapely

from sim.battle.rules import movement, objectives, scoring
from sim.battle.state import Figure, State

_WOUNDS_A_TURN = 0.2
# Of those that set out with no time to spare, the share that never arrives.
_LOST_ON_THE_WAY = 0.7


def prospect(state: State, gang: list[Figure], turns: float) -> float:
    points = sum(_escaping(state, figure, turns) for figure in gang)
    prey = [f for f in map(state.figures.get, objectives.prey(state)) if f and f.standing]
    for creature in prey:
        wounds = _WOUNDS_A_TURN * len(gang) * turns / len(prey)
        points += scoring.felling_points(state, creature) * -math.expm1(-wounds / creature.wounds)
    return points


def _escaping(state: State, figure: Figure, turns: float) -> float:
    far_cm = state.setup.way_out(figure.gang).distance(shapely.Point(figure.at))
    reach_cm = movement.cm_per_ap(state, figure) * figure.allowance * turns
    arrives = 1 - _LOST_ON_THE_WAY * far_cm / reach_cm if far_cm < reach_cm else 0.0
    return objectives.escape_points(state, figure.gang) * arrives
