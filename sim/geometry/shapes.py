"""Measure points, circles and line segments, singly and in arrays."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

Point = tuple[float, float]
Path = tuple[Point, ...]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]

# Positions are stored to 0.01 cm, so whatever touches may overlap by this much.
SLACK_CM = 0.02
# Absorbs floating-point noise, so that "within" includes the limit.
EPSILON = 1e-6
#: Work on every pair of two large sets is done in parts of this size, to bound its memory.
PAIRS_AT_ONCE = 500_000

_QUARTER_TURN = np.array([-1.0, 1.0])
# Of segments with sides. More are taken in parts, to bound the memory.
_CROSSINGS_AT_ONCE = 500_000

_Geometry = TypeVar("_Geometry", bound=BaseGeometry)


class Circle(NamedTuple):
    at: Point
    radius: float

    def gap_to(self, other: "Circle") -> float:
        """Return the distance edge to edge, which is negative when the two overlap."""
        return math.dist(self.at, other.at) - self.radius - other.radius

    def grown(self, by_cm: float) -> "Circle":
        return Circle(self.at, self.radius + by_cm)

    def rim(self, count: int) -> Floats:
        """Return (count, 2) evenly spaced points round the edge."""
        angles = np.arange(count) * (math.tau / count)
        return np.asarray(self.at + self.radius * np.column_stack([np.cos(angles), np.sin(angles)]))


def within(distance_cm: float, limit_cm: float) -> bool:
    return distance_cm <= limit_cm + EPSILON


def rounded(point: Sequence[float] | Floats) -> Point:
    """Round a point to the precision that positions are stored in."""
    # Adding zero turns -0.0 into 0.0, which would otherwise show in logs.
    return round(float(point[0]), 2) + 0.0, round(float(point[1]), 2) + 0.0


def as_array(points: Iterable[Point]) -> Floats:
    return np.array(list(points), dtype=float).reshape(-1, 2)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def bearing_deg(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def lengths(vectors: Floats) -> Floats:
    return np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2)


def clamped(values: Floats, least: float, most: float | Floats) -> Floats:
    """Do as `np.clip`, whose checks cost more than its work on short arrays."""
    return np.minimum(np.maximum(values, least), most)


def unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(lengths(vectors), EPSILON)[..., None]


def cross(a: Floats, b: Floats) -> Floats:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]


def normals(directions: Floats) -> Floats:
    """Turn (..., 2) directions by a quarter, from x towards y."""
    return np.asarray(directions[..., ::-1] * _QUARTER_TURN)


def path_length(path: Path) -> float:
    return sum(map(math.dist, path, path[1:]))


def prepared(shape: _Geometry) -> _Geometry:
    shapely.prepare(shape)
    return shape


def polygons(shape: BaseGeometry) -> list[Polygon]:
    return [p for p in shapely.get_parts(shape) if isinstance(p, Polygon) and not p.is_empty]


def rings(shape: BaseGeometry) -> list[Floats]:
    """Return each outline and hole, (n, 2), unclosed and wound so that `normals` point in."""
    if shape.is_empty:
        return []
    parts = shapely.get_parts(shapely.orient_polygons(shapely.remove_repeated_points(shape)))
    return [shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(parts)]


def segments(starts: Floats, ends: Floats) -> NDArray[Any]:
    points = np.empty((len(ends if len(starts) == 1 else starts), 2, 2))
    points[:, 0], points[:, 1] = starts, ends
    return np.asarray(shapely.linestrings(points))


def cuts(shape: BaseGeometry, starts: Floats, ends: Floats) -> Flags:
    """Say which segments meet a prepared shape. The argument order keeps it prepared."""
    return np.asarray(shapely.intersects(shape, segments(starts, ends)))


def holds(shape: BaseGeometry, points: Floats) -> Flags:
    return np.asarray(shapely.contains_xy(shape, points[:, 0], points[:, 1]))


def enters(circles: Sequence[Circle], starts: Floats, ends: Floats) -> Flags:
    """Say whether each segment passes inside each circle, as (segments, circles)."""
    if not circles or len(starts) == 0:
        return np.zeros((len(starts), len(circles)), dtype=bool)
    if len(starts) > (rows := max(1, PAIRS_AT_ONCE // len(circles))):
        parts = (slice(first, first + rows) for first in range(0, len(starts), rows))
        return np.concatenate([enters(circles, starts[part], ends[part]) for part in parts])
    x, y, radii = _columns(tuple(circles))
    run_x, run_y = (ends - starts).T.copy()
    off_x, off_y = x - starts[:, 0], y - starts[:, 1]
    along = (off_x * run_x + off_y * run_y) / np.maximum(run_x**2 + run_y**2, EPSILON**2)
    along = clamped(along, 0, 1)
    squared = (off_x - along * run_x) ** 2 + (off_y - along * run_y) ** 2
    return np.asarray(squared < (radii - EPSILON) ** 2).T


def entered(circles: Sequence[Circle], path: Path) -> list[int]:
    """Return the numbers of the circles that a path, or a single point, passes inside."""
    # Asked of every move, and most circles are out of its reach.
    length_cm = path_length(path)
    near = [n for n, c in enumerate(circles) if math.dist(c.at, path[0]) < c.radius + length_cm]
    if not near:
        return []
    points = as_array((path[0], *path))
    met = enters([circles[n] for n in near], points[:-1], points[1:]).any(axis=0)
    return [near[index] for index in np.flatnonzero(met).tolist()]


def inside(circles: Sequence[Circle], points: Floats) -> Flags:
    """Say whether each point lies inside each circle, as (points, circles)."""
    if not circles:
        return np.zeros((len(points), 0), dtype=bool)
    x, y, radii = _columns(tuple(circles))
    return np.asarray((x - points[:, 0]) ** 2 + (y - points[:, 1]) ** 2 < (radii - EPSILON) ** 2).T


@lru_cache(maxsize=64)
def _columns(circles: tuple[Circle, ...]) -> Floats:
    """Return x, y and radius as (3, circles, 1). The array is shared, so never change it.

    Circles are few, and numpy is far quicker when the long axis comes last.
    """
    return np.array([(*at, radius) for at, radius in circles], dtype=float).T[..., None]


class Area:
    """An area measures how much of a segment lies in it, far faster than clipping does."""

    def __init__(self, shape: BaseGeometry) -> None:
        self.shape = prepared(shape)
        outlines = rings(shape)
        self._from = np.concatenate([np.empty((0, 2)), *outlines])
        sizes = np.array([len(ring) for ring in outlines], dtype=np.intp)
        self._next = np.arange(1, len(self._from) + 1)
        self._next[sizes.cumsum() - 1] -= sizes
        self._to = self._from[self._next]
        # The corners of the box round each outline, as (2, outlines, 1).
        self._least = as_array(ring.min(axis=0) for ring in outlines).T[..., None]
        self._most = as_array(ring.max(axis=0) for ring in outlines).T[..., None]

    def length_inside(self, starts: Floats, ends: Floats) -> Floats:
        found = np.zeros(len(ends))
        if len(self._from) == 0:
            return found
        rows = _CROSSINGS_AT_ONCE // len(self._from) + 1
        for first in range(0, len(ends), rows):
            part = slice(first, first + rows)
            if len(near := first + self._is_near(starts[part], ends[part]).nonzero()[0]):
                found[near] = self._measure(starts[near], ends[near])
        return found

    def _is_near(self, starts: Floats, ends: Floats) -> Flags:
        """Say whether the box round each segment meets the box round any part of the area."""
        least, most = np.minimum(starts, ends).T.copy(), np.maximum(starts, ends).T.copy()
        overlaps = (least[:, None] <= self._most) & (self._least <= most[:, None])
        return np.asarray((overlaps[0] & overlaps[1]).any(axis=0))

    def _measure(self, starts: Floats, ends: Floats) -> Floats:
        run = ends - starts
        sides = cross(run[:, None], self._from) - cross(run, starts)[:, None]
        left = sides > 0
        row, edge = np.nonzero(left != left[:, self._next])
        before, after = sides[row, edge], sides[row, self._next[edge]]
        step = (before / (before - after))[:, None] * (self._to[edge] - self._from[edge])
        along = ((self._from[edge] + step - starts[row]) * unit(run[row])).sum(axis=1)
        # Each exit adds its distance along the segment, and each entry takes its own away.
        signed = clamped(along, 0, lengths(run[row])) * np.where(after > 0, 1, -1)
        return np.abs(np.bincount(row, signed, minlength=len(run))).astype(float)


class Trace:
    """A trace is a path as close, storable (n, 2) `points`, to find where things happen on it."""

    STEP_CM = 0.05

    def __init__(self, path: Path) -> None:
        self._path = path
        legs = [
            np.linspace(start, end, max(1, math.ceil(math.dist(start, end) / self.STEP_CM)) + 1)[1:]
            for start, end in pairwise(path)
        ]
        self.points: Floats = np.concatenate(legs).round(2)
        #: Which leg of the path each point is on.
        self.legs = np.repeat(np.arange(len(legs)), [len(leg) for leg in legs])

    def up_to(self, index: int) -> Path:
        return (*self._path[: self.legs[index] + 1], rounded(self.points[index]))
