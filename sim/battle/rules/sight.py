"""Who sees whom, and what cover they have."""

import math
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sim.battle.rules.weather import sight_cm
from sim.battle.state import Figure, State
from sim.content.ruleset import TableRules
from sim.geometry.shapes import Circle, Flags, Indices, Point
from sim.geometry.sight import Bases, gaps, in_sight, shelter
from sim.geometry.table import Level, Table


class Cover(IntEnum):
    NONE = 0
    LIGHT = 1
    HEAVY = 2
    HIDDEN = 3


class Sight(NamedTuple):
    """The one answer to what can be seen, for the rules, the AI and the previews.

    It holds all that the answers depend on, so it can be a cache's key. Viewers and targets are
    paired row by row, and each answer has shape (pairs,).
    """

    table: Table
    rules: TableRules
    limit_cm: float

    @classmethod
    def of(cls, state: State) -> "Sight":
        return cls(state.table, state.rules.table, sight_cm(state))

    def sees(self, viewers: Bases, targets: Bases) -> Flags:
        return in_sight(self.table, viewers, targets) & (gaps(viewers, targets) <= self.limit_cm)

    def sees_point(self, figure: Figure, point: Point) -> bool:
        return bool(self.sees(figure.bases, Bases.one(point, 0))[0])

    def covers(self, viewers: Bases, targets: Bases) -> Indices:
        """Return each target's best `Cover`."""
        return self.covers_both_ways(viewers, targets)[0]

    def covers_both_ways(self, a: Bases, b: Bases) -> tuple[Indices, Indices]:
        """Return the covers of `b` from `a` and of `a` from `b`, for the price of one."""
        behind = shelter(self.table, a, b, self.rules.cover_within_cm, self.rules.lean_cm)
        # From a platform, light cover is none and a heavy barricade is light.
        level_with = np.empty_like(behind.wall)
        level_with[0], level_with[1] = ~a.raised, ~b.raised
        heavy = behind.wall | behind.platform | (behind.heavy_barricade & level_with)
        light = behind.heavy_barricade | ((behind.light_barricade | behind.rough) & level_with)
        best = np.full(light.shape, Cover.NONE.value)
        best[light], best[heavy] = Cover.LIGHT.value, Cover.HEAVY.value
        best[behind.out_of_sight] = Cover.HIDDEN.value
        if self.limit_cm < math.inf:
            best[:, gaps(a, b) > self.limit_cm] = Cover.HIDDEN.value
        return best[0], best[1]


def cover_of(state: State, shooter: Figure, target: Figure) -> Cover:
    return _cover(Sight.of(state), shooter.base, shooter.level, target.base, target.level)


@lru_cache(maxsize=64)
def _cover(sight: Sight, viewer: Circle, viewer_on: Level, target: Circle, on: Level) -> Cover:
    """The result is cached, since a shot is looked at when it is planned, checked and fired."""
    return Cover(sight.covers(Bases.one(*viewer, viewer_on), Bases.one(*target, on))[0])
