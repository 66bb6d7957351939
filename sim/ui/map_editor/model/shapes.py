"""Move, turn and reshape the things on a map, any of which may be broken."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, TypeVar

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from sim.content.maps import Marker, Shape
from sim.geometry.shapes import Point, rounded

Item = Shape | Marker
ShapeForm = Literal["rectangle", "line", "polygon"]

_Shape = TypeVar("_Shape", bound=Shape)

FEWEST_CORNERS: dict[ShapeForm, int] = {"rectangle": 2, "line": 2, "polygon": 3}
THINNEST_CM = 0.5


def form_of(shape: Shape) -> ShapeForm:
    return "rectangle" if shape.at and shape.size else "line" if shape.line else "polygon"


def corners(item: Item) -> tuple[Point, ...]:
    if isinstance(item, Marker):
        return (item.at,)
    if item.at and item.size:
        (x, y), (width, height) = item.at, item.size
        signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
        upright = ((x + across * width / 2, y + down * height / 2) for across, down in signs)
        return tuple(_rotated(corner, item.at, item.angle) for corner in upright)
    closed = len(item.polygon) > 1 and item.polygon[0] == item.polygon[-1]
    return item.line or item.polygon[: -1 if closed else None]


def edges(shape: Shape) -> list[tuple[Point, Point]]:
    points = corners(shape)
    return list(pairwise(points if form_of(shape) == "line" else (*points, *points[:1])))


@lru_cache(maxsize=4096)
def region(item: Item) -> BaseGeometry:
    """Return what an item covers. A marker, or a broken shape, has only points or lines."""
    points = corners(item)
    if isinstance(item, Marker) or len(set(points)) < FEWEST_CORNERS[form_of(item)]:
        return shapely.MultiPoint(points)
    outline = item.outline()
    return outline if outline.is_valid else shapely.LineString((*points, points[0]))


def bounds(items: Iterable[Item]) -> tuple[float, float, float, float]:
    xs, ys = zip(*([corner for item in items for corner in corners(item)] or [(0, 0)]), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def centre(items: Iterable[Item]) -> Point:
    left, top, right, bottom = bounds(items)
    return rounded(((left + right) / 2, (top + bottom) / 2))


def middle(a: Point, b: Point) -> Point:
    return rounded(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))


def moved(item: Item, by: Point) -> Item:
    def shifted(point: Point) -> Point:
        return rounded((point[0] + by[0], point[1] + by[1]))

    if isinstance(item, Marker) or (item.at and item.size):
        return replace(item, at=item.at and shifted(item.at))
    return _through(item, [shifted(corner) for corner in corners(item)])


def turned(item: Item, about: Point, by_deg: float) -> Item:
    if isinstance(item, Marker):
        return replace(item, at=_rotated(item.at, about, by_deg))
    if item.at and item.size:
        angle = round(math.remainder(item.angle + by_deg, 360), 1) + 0.0
        return replace(item, at=_rotated(item.at, about, by_deg), angle=angle)
    return _through(item, [_rotated(corner, about, by_deg) for corner in corners(item)])


def drawn(template: _Shape, form: ShapeForm, points: Sequence[Point]) -> _Shape:
    """Return a shape like the template through some points, which are two for a rectangle."""
    blank = replace(template, at=None, size=None, angle=0.0, line=(), polygon=())
    if form == "line":
        return replace(blank, line=tuple(points))
    # Only a line has a width, and a file need not mention one that nothing uses.
    blank = replace(blank, width_cm=Shape().width_cm)
    if form == "polygon":
        return replace(blank, polygon=tuple(points))
    return _spanning(blank, points[0], points[-1])


def with_corner_at(shape: _Shape, corner: int, at: Point) -> _Shape:
    """Move a corner. A rectangle stays one, and its opposite corner stays put."""
    points = corners(shape)
    if form_of(shape) == "rectangle":
        return _spanning(shape, points[corner - 2], at)
    return _through(shape, [*points[:corner], at, *points[corner + 1 :]])


def with_edge_split(shape: _Shape, edge: int) -> _Shape:
    points, after = corners(shape), edge + 1
    return _through(shape, [*points[:after], middle(*edges(shape)[edge]), *points[after:]])


def without_corner(shape: _Shape, corner: int) -> _Shape:
    """Remove a corner, unless the shape has none to spare."""
    points, form = corners(shape), form_of(shape)
    if form == "rectangle" or len(points) <= FEWEST_CORNERS[form]:
        return shape
    return _through(shape, [*points[:corner], *points[corner + 1 :]])


def _through(shape: _Shape, points: Sequence[Point]) -> _Shape:
    return drawn(shape, form_of(shape), points)


def _spanning(shape: _Shape, corner: Point, opposite: Point) -> _Shape:
    x, y = _rotated(opposite, corner, -shape.angle)
    sides = max(THINNEST_CM, abs(x - corner[0])), max(THINNEST_CM, abs(y - corner[1]))
    return replace(shape, at=middle(corner, opposite), size=rounded(sides))


def _rotated(point: Point, about: Point, by_deg: float) -> Point:
    x, y = point[0] - about[0], point[1] - about[1]
    cos, sin = math.cos(math.radians(by_deg)), math.sin(math.radians(by_deg))
    return rounded((about[0] + x * cos - y * sin, about[1] + x * sin + y * cos))
