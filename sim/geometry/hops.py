"""Measure straight hops over barricades and gaps, and on to and between platforms."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import shapely

from sim.geometry.shapes import EPSILON, SLACK_CM, Point, as_array, segments
from sim.geometry.table import Level, Table

#: Where a hop starts, on which level, and where it ends.
Attempt = tuple[Point, Level, Point]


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
    return measure_hops(table, radius, [(start, start_level, end)])[0]


def measure_hops(table: Table, radius: float, attempts: Sequence[Attempt]) -> list[Hop]:
    starts, ends = (
        as_array(start for start, _, _ in attempts),
        as_array(end for _, _, end in attempts),
    )
    lines, end_levels = segments(starts, ends), table.levels_at(ends)
    blocked = shapely.dwithin(table.walls, lines, radius - 2 * SLACK_CM).tolist()
    for row, index in table.low_tree.query(lines, predicate="intersects").T.tolist():
        piece = table.low_pieces[index]
        if piece.kind == "platform" and piece.id not in (attempts[row][1], end_levels[row]):
            blocked[row] = True
    barricade_cm = table.barricades.length_inside(starts, ends).tolist()
    gap_cm = table.gaps.length_inside(starts, ends).tolist()
    off_cm = (shapely.length(lines) - table.tops.length_inside(starts, ends)).tolist()
    return [
        Hop(start, end, level, end_levels[n], barricade_cm[n], gap_cm[n], off_cm[n], blocked[n])
        for n, (start, level, end) in enumerate(attempts)
    ]
