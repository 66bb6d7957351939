"""Measure straight hops over barricades and gaps, and on to and between platforms."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from sim.geometry.shapes import EPSILON, SLACK_CM, Point
from sim.geometry.table import Level, Table


class Hop(NamedTuple):
    """A hop records what lies under it. Widths are measured along its centre line."""

    start: Point
    end: Point
    start_level: Level
    end_level: Level
    barricade_cm: float
    gap_cm: float
    #: The part that is over no platform.
    off_platform_cm: float
    #: A wall or a third platform is in the way.
    blocked: bool

    @property
    def length_cm(self) -> float:
        return math.dist(self.start, self.end)

    @property
    def leap_cm(self) -> float | None:
        """Return the width that a leap would cross, or None if there is nothing to leap."""
        if self.end_level is None and self.barricade_cm + self.gap_cm > EPSILON:
            return self.barricade_cm + self.gap_cm
        if self.start_level and self.end_level and self.start_level != self.end_level:
            return self.off_platform_cm
        return None

    @property
    def is_climb(self) -> bool:
        """Say whether the hop crosses a barricade, or goes on to or off a platform."""
        raised_ends = (self.start_level is not None) + (self.end_level is not None)
        return self.gap_cm <= EPSILON and raised_ends == (0 if self.barricade_cm > EPSILON else 1)


@lru_cache(maxsize=4096)
def measure_hop(table: Table, radius: float, start: Point, start_level: Level, end: Point) -> Hop:
    end_level = table.level_at(end)
    line = shapely.LineString([start, end])
    ends = np.array([start], dtype=float), np.array([end], dtype=float)
    crossed = (table.low_pieces[i] for i in table.low_tree.query(line, predicate="intersects"))
    blocked = bool(shapely.dwithin(table.walls, line, radius - 2 * SLACK_CM)) or any(
        piece.kind == "platform" and piece.id not in (start_level, end_level) for piece in crossed
    )
    return Hop(
        start,
        end,
        start_level,
        end_level,
        barricade_cm=float(table.barricades.length_inside(*ends)[0]),
        gap_cm=float(table.gaps.length_inside(*ends)[0]),
        off_platform_cm=line.length - float(table.tops.length_inside(*ends)[0]),
        blocked=blocked,
    )
