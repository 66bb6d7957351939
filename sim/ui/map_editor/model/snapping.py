"""Snap the pointer to corners, round angles and the grid."""

import math
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from sim.content.maps import Map
from sim.geometry.shapes import Point, bearing_deg, rounded
from sim.ui.map_editor.model.parts import Part, parts
from sim.ui.map_editor.model.shapes import corners

STEP_DEG = 15
_FINEST_CM = 0.1


class Snapping(NamedTuple):
    #: None is no grid.
    grid_cm: float | None = 1.0
    angles: bool = True
    corners: bool = True

    @property
    def step_cm(self) -> float:
        return self.grid_cm or _FINEST_CM

    def point(
        self, at: Point, targets: Collection[Point], reach_cm: float, start: Point | None = None
    ) -> Point:
        """Snap to a target in reach, or a round angle from `start`, or else the grid."""
        nearest = min(targets, key=lambda target: math.dist(target, at), default=None)
        if self.corners and nearest and math.dist(nearest, at) <= reach_cm:
            return nearest
        on_grid = rounded((self._stepped(at[0]), self._stepped(at[1])))
        if self.angles and start and round(bearing_deg(start, on_grid), 6) % STEP_DEG:
            ray = math.radians(self.angle(bearing_deg(start, at)))
            length = self._stepped(math.dist(start, at))
            on_ray = start[0] + length * math.cos(ray), start[1] + length * math.sin(ray)
            aside_cm = math.dist(start, at) * math.sin(math.radians(bearing_deg(start, at)) - ray)
            if abs(aside_cm) <= reach_cm / 2:
                return rounded(on_ray)
        return on_grid

    def angle(self, degrees: float) -> float:
        step = STEP_DEG if self.angles else 1
        return round(degrees / step) * step

    def _stepped(self, cm: float) -> float:
        return round(cm / self.step_cm) * self.step_cm


FREEHAND = Snapping(None, angles=False, corners=False)


@lru_cache(maxsize=2)
def targets(map_: Map, but: tuple[Part, ...]) -> tuple[Point, ...]:
    return tuple(at for part, item in parts(map_) if part not in but for at in corners(item))
