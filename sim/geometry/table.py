"""Hold the terrain of one table in the forms that sight and paths need."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sim.geometry.floor import Floor
from sim.geometry.seams import welded
from sim.geometry.shapes import SLACK_CM, Area, Floats, Indices, Point, cuts, holds, prepared
from sim.geometry.strips import Complexes, Sides

TerrainKind = Literal["wall", "barricade", "platform", "gap", "rough"]
#: The id of the platform that something is on, or None for the ground.
Level = str | None

# Shrinking the joined walls lets a line graze them, while their seams stay shut.
_GRAZE_CM = 0.001


@dataclass(frozen=True)
class Piece:
    id: str
    kind: TerrainKind
    shape: BaseGeometry
    heavy: bool = False


class LowPieces:
    """The platforms and barricades, as arrays in which each has the same number."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._shapes = np.array([prepared(piece.shape) for piece in pieces], dtype=object)
        self._bounds = shapely.bounds(self._shapes).T[..., None]
        self.sides = Sides([piece.shape for piece in pieces])
        self.ids = np.array([piece.id for piece in pieces], dtype=object)
        #: 0 for a platform, 1 for a heavy barricade and 2 for a light one.
        self.kinds = np.array(
            [0 if p.kind == "platform" else 1 if p.heavy else 2 for p in pieces], dtype=np.intp
        )

    def under(self, points: Complexes) -> tuple[Indices, Indices]:
        """Return the numbers of a point and of a piece, wherever the one is on the other."""
        (left, top, right, bottom), x, y = self._bounds, points.real.copy(), points.imag.copy()
        boxed = (left <= x) & (x <= right) & (top <= y) & (y <= bottom)
        piece, point = np.divmod(boxed.ravel().nonzero()[0], len(points))
        on = shapely.intersects_xy(self._shapes[piece], x[point], y[point])
        return point[on], piece[on]


class Table:
    """A table holds prepared geometry, so it must not be shared between threads or pickled."""

    def __init__(self, width_cm: float, height_cm: float, pieces: Sequence[Piece]) -> None:
        self.width_cm = width_cm
        self.height_cm = height_cm
        self.outline = shapely.box(0, 0, width_cm, height_cm)
        self.pieces = {piece.id: piece for piece in pieces}
        self._unions: dict[tuple[TerrainKind, ...], BaseGeometry] = {}
        self.platforms = [piece for piece in pieces if piece.kind == "platform"]
        self.walls = prepared(self._sealed_walls().buffer(-_GRAZE_CM, join_style="mitre"))
        self.barricades = Area(self.union("barricade"))
        self.gaps = Area(self.union("gap"))
        self.tops = Area(self.union("platform"))
        self.rough = Area(self.union("rough"))
        #: Pieces that can be seen over and sheltered behind.
        self.low_pieces = [piece for piece in pieces if piece.kind in ("barricade", "platform")]
        self.low_tree = shapely.STRtree([piece.shape for piece in self.low_pieces])
        self._open_areas: dict[Level, BaseGeometry] = {}
        self._floors: dict[tuple[float, Level], Floor] = {}

    @cached_property
    def wall_sides(self) -> Sides:
        return Sides([self.walls])

    @cached_property
    def low(self) -> LowPieces:
        return LowPieces(self.low_pieces)

    def union(self, *kinds: TerrainKind) -> BaseGeometry:
        if kinds not in self._unions:
            shapes = [piece.shape for piece in self.pieces.values() if piece.kind in kinds]
            self._unions[kinds] = shapely.union_all(shapes)
        return self._unions[kinds]

    def floor(self, radius: float, level: Level = None) -> Floor:
        """Return where a base of this size can go on the ground, or on one platform."""
        if (radius, level) not in self._floors:
            rough = self.rough if level is None else Area(shapely.Polygon())
            self._floors[radius, level] = Floor(self._open_area(level), rough, radius)
        return self._floors[radius, level]

    def level_at(self, point: Point) -> Level:
        return next((p.id for p in self.platforms if shapely.contains_xy(p.shape, *point)), None)

    def levels_at(self, points: Floats) -> list[Level]:
        levels = np.full(len(points), None, dtype=object)
        for piece in reversed(self.platforms):
            levels[holds(piece.shape, points)] = piece.id
        return list(levels)

    def contains(self, point: Point) -> bool:
        return 0 <= point[0] <= self.width_cm and 0 <= point[1] <= self.height_cm

    def wall_between(self, a: Point, b: Point) -> bool:
        return bool(cuts(self.walls, np.array([a]), np.array([b]))[0])

    def open_run_cm(self, start: Point, end: Point) -> float:
        """Return how far a line runs from start to end before it meets a wall or the edge."""
        line = shapely.LineString([start, end])
        stops = shapely.union(line.intersection(self.walls), line.difference(self.outline))
        return line.length if stops.is_empty else shapely.Point(start).distance(stops)

    def _open_area(self, level: Level) -> BaseGeometry:
        if level not in self._open_areas:
            if level is None:
                area = self.outline.difference(self.union("wall", "barricade", "platform", "gap"))
            else:
                top = self.pieces[level].shape.intersection(self.outline)
                area = top.difference(self.union("wall"))
            self._open_areas[level] = area
        return self._open_areas[level]

    def _sealed_walls(self) -> BaseGeometry:
        """Walls run on past the table's edge, or a base that touches it would see round them."""
        walls = self.union("wall")
        at_edge = walls.intersection(self.outline.exterior.buffer(SLACK_CM))
        beyond = at_edge.buffer(3 * SLACK_CM, join_style="mitre").difference(self.outline)
        return welded(walls.union(beyond))
