"""Flat shapes with a black outline, which is the style of the figures and their faces."""

from collections.abc import Sequence

from sim.geometry.shapes import Point
from sim.ui.art.pen import Pen, polar, rectangle
from sim.ui.toolkit.colours import INK, Rgb

_OUTLINE = 0.11


def stroke(pen: Pen, points: Sequence[Point], width: float, colour: Rgb = INK) -> None:
    """Draw a line with round ends, and no outline."""
    pen.line(points, width, colour)
    for point in points:
        pen.circle(point, width / 2, colour)


def bar(pen: Pen, points: Sequence[Point], width: float, colour: Rgb) -> None:
    stroke(pen, points, width + 2 * _OUTLINE)
    stroke(pen, points, width, colour)


def patch(pen: Pen, points: Sequence[Point], colour: Rgb) -> None:
    stroke(pen, [*points, points[0]], 2 * _OUTLINE)
    pen.polygon(points, colour)


def slab(pen: Pen, at: Point, size: Point, colour: Rgb, corner: float = 0) -> None:
    pen.box(at, (size[0] + 2 * _OUTLINE, size[1] + 2 * _OUTLINE), INK, corner=corner + _OUTLINE)
    pen.polygon(rectangle(at, size, corner), colour)


def spot(pen: Pen, at: Point, radius: float, colour: Rgb) -> None:
    pen.circle(at, radius + _OUTLINE, INK)
    pen.circle(at, radius, colour)


def arc(at: Point, radius: float, from_deg: int, to_deg: int) -> list[Point]:
    """Angles are clockwise from east, so the top of a head runs from 180 to 360."""
    return [polar(radius, angle, at) for angle in range(from_deg, to_deg + 1, 10)]
