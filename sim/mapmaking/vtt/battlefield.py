"""Find the part of an imported table that is fought over, and measure walks across it."""

from collections.abc import Sequence

import numpy as np
import shapely
from PIL import Image
from shapely.geometry.base import BaseGeometry

from sim.geometry.lattice import lattice_of
from sim.geometry.shapes import Circle, Flags, Floats, Indices, cuts, holds, polygons, prepared
from sim.geometry.table import Table

_BLANK_CELLS, _CELL_PX = 48, 12
# Out of 255. The void is dark, or else is one flat colour that runs round the picture.
_DARK, _FLAT = 14, 2.0
_MOST_OF_THE_RIM = 0.6
_BLANK_WEIGHT = 0.05
_DOORS_WEIGHT = 4
_RAYS, _RAY_CM = 16, 40.0


def blank_cells(picture: Image.Image | None) -> Flags:
    """Flag where the picture is only the void round a dungeon, on a (rows, columns) grid."""
    if picture is None:
        return np.zeros((1, 1), dtype=bool)
    side_px = _BLANK_CELLS * _CELL_PX
    grey = np.asarray(picture.convert("L").resize((side_px, side_px), Image.Resampling.NEAREST))
    cells = grey.reshape(_BLANK_CELLS, _CELL_PX, _BLANK_CELLS, _CELL_PX)
    levels = cells.mean(axis=(1, 3))
    rim = np.ones(levels.shape, dtype=bool)
    rim[1:-1, 1:-1] = False
    paper = (cells.std(axis=(1, 3)) < _FLAT) & (abs(levels - np.median(levels[rim])) < _FLAT)
    return np.asarray((levels < _DARK) | (paper & (paper[rim].mean() > _MOST_OF_THE_RIM)))


class Battlefield:
    """The field is the best connected region, since the largest may be the rock round a dungeon."""

    def __init__(
        self, table: Table, radius: float, doorways: Sequence[BaseGeometry], blank: Flags
    ) -> None:
        self.table = table
        self.radius = radius
        self._lattice = lattice_of(table, radius)
        self._weights = self._lattice.weights_on_foot(1)
        points = self._lattice.points
        cells = (points / (table.width_cm, table.height_cm) * blank.shape[::-1]).astype(int)
        in_void = blank[cells[:, 1], cells[:, 0]]

        def score(region: shapely.Polygon) -> float:
            void = in_void[holds(prepared(region), points)]
            drawn = 1 - (1 - _BLANK_WEIGHT) * void.sum() / max(1, len(void))
            doors = any(map(region.intersects, doorways))
            return float(region.area * drawn * (_DOORS_WEIGHT if doors else 1))

        regions = sorted(polygons(table.floor(radius).roomy), key=score, reverse=True)
        #: Where the centre of a base can be: in the field, and in the places cut off from it.
        self.region, *self.sealed = regions or [shapely.Polygon()]
        self._spots = np.flatnonzero(holds(self.region, points))
        #: Standing places all over the field.
        self.points: Floats = points[self._spots]
        self.in_void: Flags = in_void[self._spots]

    def walks_cm(self, starts: Indices) -> Floats:
        """Return how far each of `points` is on foot from the nearest of `starts`, as (n,)."""
        initial = np.full(len(self._lattice.points), np.inf)
        initial[self._spots[starts]] = 0
        return self._lattice.costs_from(initial, self._weights)[self._spots]

    def enclosure(self, points: Floats) -> Floats:
        """Return the share of directions in which a wall is near each (n, 2) point, as (n,)."""
        ends = (points[:, None] + Circle((0, 0), _RAY_CM).rim(_RAYS)).reshape(-1, 2)
        walled = cuts(self.table.walls, points.repeat(_RAYS, axis=0), ends)
        return np.asarray(walled.reshape(-1, _RAYS).mean(axis=1))


def spread(points: Floats, order: Indices, apart_cm: float) -> Indices:
    """Return the indices in `order` of the (n, 2) points that are apart from all earlier ones."""
    chosen = []
    while len(order):
        chosen.append(order[0])
        order = order[np.hypot(*(points[order] - points[order[0]]).T) > apart_cm]
    return np.array(chosen, dtype=np.intp)
