"""Who sees whom, and what cover they have."""

from enum import IntEnum

import numpy as np

from sim.battle.state import Figure, State
from sim.geometry.shapes import Flags, Indices, Point
from sim.geometry.sight import Bases, cut_lines, in_sight, shelter


class Cover(IntEnum):
    NONE = 0
    LIGHT = 1
    HEAVY = 2
    HIDDEN = 3


def sees_point(state: State, figure: Figure, point: Point) -> bool:
    return bool(in_sight(state.table, figure.bases, Bases.one(point, 0))[0])


def cover_of(state: State, shooter: Figure, target: Figure) -> Cover:
    return Cover(covers(state, shooter.bases, target.bases)[0])


def covers(state: State, shooters: Bases, targets: Bases, cut: Flags | None = None) -> Indices:
    """Each target's best `Cover`. Sight is mutual, so one `cut` can serve both directions."""
    if cut is None:
        cut = cut_lines(state.table, shooters, targets)
    rules = state.rules.table
    behind = shelter(state.table, shooters, targets, cut, rules.cover_within_cm, rules.lean_cm)
    # From a platform, light cover is none and a heavy barricade is light.
    level_with = ~shooters.raised
    heavy = behind.wall | behind.platform | (behind.heavy_barricade & level_with)
    light = behind.heavy_barricade | ((behind.light_barricade | behind.rough) & level_with)
    best = np.full(len(light), int(Cover.NONE))
    best[light], best[heavy], best[cut.all(axis=0)] = Cover.LIGHT, Cover.HEAVY, Cover.HIDDEN
    return best
