"""Divide up the shape of one piece of terrain, so that any look fits any shape."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from sim.content.maps import Map, Shape
from sim.geometry.shapes import Floats, Point, bearing_deg, prepared
from sim.ui.art.pen import Pen, polar
from sim.ui.toolkit.colours import Rgb, shade


class Strip(NamedTuple):
    """A strip is a turned rectangle, with its length along the angle."""

    at: Point
    angle_deg: float
    length: float
    width: float

    def point(self, along: float, across: float) -> Point:
        return polar(across, self.angle_deg + 90, polar(along, self.angle_deg, self.at))

    def cells(
        self, length: float, width: float, near: BaseGeometry, *, bonded: bool = False
    ) -> Iterator["Strip"]:
        """Yield equal parts of about this size. Bonded rows are offset like bricks.

        Those far from the shape `near` are left out, since most of a strip may lie off the table.
        """
        columns, rows = max(1, round(self.length / length)), max(1, round(self.width / width))
        length, width = self.length / columns, self.width / rows
        corners = shapely.get_coordinates(near.envelope) - self.point(
            -self.length / 2, -self.width / 2
        )
        along_cm, across_cm = (corners @ polar(1, self.angle_deg + turn) for turn in (0, 90))
        for row in _spanning(across_cm, width, length + width, rows):
            offset = bonded and row % 2
            for column in _spanning(along_cm, length, length + width, columns + offset):
                along = (column + 0.5 - offset / 2) * length - self.length / 2
                at = self.point(along, (row + 0.5) * width - self.width / 2)
                yield Strip(at, self.angle_deg, length, width)


def _spanning(marks_cm: Floats, cell_cm: float, margin_cm: float, count: int) -> range:
    """Return the cells of a row from the least of the (n,) marks to the most, plus a margin."""
    first, last = (marks_cm.min() - margin_cm) / cell_cm, (marks_cm.max() + margin_cm) / cell_cm
    return range(max(0, math.floor(first)), min(count, math.ceil(last) + 1))


def strips_of(shape: Shape) -> list[Strip]:
    """Return rectangles that cover a shape: one for each leg of a line, or else just one."""
    if shape.at is not None and shape.size is not None:
        turned = shape.size[1] > shape.size[0]
        return [Strip(shape.at, shape.angle + 90 * turned, max(shape.size), min(shape.size))]
    if shape.line:
        return _legs(shape.line, shape.width_cm)
    a, b, c = shapely.get_coordinates(shapely.oriented_envelope(shape.outline()))[:3].tolist()
    if math.dist(a, b) < math.dist(b, c):
        a, c = c, a
    centre = (a[0] + c[0]) / 2, (a[1] + c[1]) / 2
    return [Strip(centre, bearing_deg(a, b), math.dist(a, b), math.dist(b, c))]


def _legs(line: tuple[Point, ...], width_cm: float) -> list[Strip]:
    legs = [(start, end) for start, end in pairwise(line) if start != end]
    angles = [bearing_deg(*leg) for leg in legs]
    # Each leg runs on into its mitres, or the outside of a bend would be bare.
    bends = (min(2.5, abs(math.tan(math.radians(b - a) / 2))) for a, b in pairwise(angles))
    mitres = [0, *(bend * width_cm / 2 for bend in bends), 0]
    strips = []
    for (start, end), angle, (before, after) in zip(legs, angles, pairwise(mitres), strict=True):
        length = before + math.dist(start, end) + after
        strips.append(Strip(polar(length / 2 - before, angle, start), angle, length, width_cm))
    return strips


def paint_limits(map_: Map) -> BaseGeometry:
    """Return where terrain is cut off: beyond the table, so that the cut is never seen."""
    return shapely.box(-2, -2, map_.width_cm + 2, map_.height_cm + 2)


def seeded_rng(shape: Shape) -> Random:
    """Seed a generator by one shape alone, so that editing a map leaves the rest as it looked."""
    return Random(" ".join(f"{edge:.2f}" for edge in shape.outline().bounds))


@dataclass(frozen=True)
class PieceCanvas:
    """A look is painted on this. Paint may go over the edge, which is trimmed afterwards."""

    pen: Pen
    shape: BaseGeometry
    strips: list[Strip]
    rng: Random

    def cells(
        self, length: float, width: float, *, bonded: bool = False
    ) -> Iterator[tuple[Pen, float, float]]:
        """Yield a centred pen, a length and a width for each cell of about this size."""
        shape = prepared(self.shape)
        for strip in self.strips:
            for cell in strip.cells(length, width, shape, bonded=bonded):
                if shape.dwithin(shapely.Point(cell.at), math.hypot(cell.length, cell.width) / 2):
                    yield self.pen.at(cell.at, cell.angle_deg), cell.length, cell.width

    def scatter(self, spacing_cm: float, inset_cm: float = 0) -> list[Point]:
        """Return points spread evenly but untidily through the shape, shuffled."""
        return scattered(self.shape.buffer(-inset_cm), spacing_cm, self.rng)

    def edge(self, spacing_cm: float, inset_cm: float) -> list[Point]:
        """Return points in a row just inside the edge."""
        rings = shapely.get_rings(shapely.get_parts(self.shape.buffer(-inset_cm)))
        points: list[Point] = []
        for ring in rings:
            count = max(1, round(ring.length / spacing_cm))
            shares = [step / count for step in range(count)]
            found = shapely.line_interpolate_point(ring, shares, normalized=True)
            points += [(x, y) for x, y in shapely.get_coordinates(found).tolist()]
        return points

    def rim(self, width_cm: float) -> BaseGeometry:
        return self.shape.difference(self.inset(width_cm))

    def inset(self, by_cm: float) -> BaseGeometry:
        return self.shape.buffer(-by_cm, join_style="mitre")

    def vary(self, colour: Rgb, by: float = 0.1) -> Rgb:
        return shade(colour, self.rng.uniform(1 - by, 1 + by))


def scattered(shape: BaseGeometry, spacing_cm: float, rng: Random) -> list[Point]:
    if shape.is_empty:
        return []
    left, top, right, bottom = shape.bounds
    points = [
        (left + (column + rng.random()) * spacing_cm, top + (row + rng.random()) * spacing_cm)
        for row in range(math.ceil((bottom - top) / spacing_cm))
        for column in range(math.ceil((right - left) / spacing_cm))
    ]
    rng.shuffle(points)
    inside = shapely.contains_xy(prepared(shape), points)
    return [point for point, keep in zip(points, inside, strict=True) if keep]
