"""Draw a model in centimetres, with strokes that leave both paint and a height."""

import cmath
import copy
import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random
from typing import Self

import pygame
import shapely
from pygame.typing import ColorLike
from shapely.geometry.base import BaseGeometry

from sim.geometry.shapes import Point, polygons
from sim.ui.art.light import SHADOW_CM, Wear, lit
from sim.ui.art.rasters import Grid, channels_of, red_of
from sim.ui.toolkit.colours import Rgb

TALLEST_CM = 2.5
ORIGIN: Point = (0.0, 0.0)
#: Rounded things are stacks of slices: each one's share of the width, and of the rise.
_SLICES = ((0.86, 0.42), (0.68, 0.68), (0.48, 0.86), (0.25, 0.97))
_AS_NEW = Wear()


class Pen:
    """A pen draws larger than needed and shrinks the result, as pygame's fills are not smooth.

    A stroke's `z` is its height in centimetres. Without one it only paints what is there.
    """

    def __init__(self, grid: Grid, samples: int) -> None:
        self.grid = grid
        size_px = grid.size_px[0] * samples, grid.size_px[1] * samples
        self._paint = pygame.Surface(size_px, pygame.SRCALPHA)
        self._heights = pygame.Surface(size_px, depth=32)
        # Complex numbers turn, scale and move a point in one step.
        self._turn = complex(grid.px_per_cm * samples)
        self._origin = -complex(*grid.corner_cm) * self._turn

    @classmethod
    def centred(cls, reach_cm: float, px_per_cm: float) -> Self:
        """Make a pen for a square sprite that reaches this far from the origin."""
        half_px = math.ceil((reach_cm + SHADOW_CM) * px_per_cm)
        grid = Grid((-half_px / px_per_cm,) * 2, (2 * half_px,) * 2, px_per_cm)
        return cls(grid, samples=min(6, max(2, round(48 / px_per_cm))))

    def at(self, origin: Point = ORIGIN, angle_deg: float = 0, scale: float = 1) -> Self:
        """Return a pen on the same picture, moved, turned clockwise and scaled."""
        pen = copy.copy(self)
        pen._origin = self._origin + self._turn * complex(*origin)
        pen._turn = self._turn * cmath.rect(scale, math.radians(angle_deg))
        return pen

    def polygon(self, points: Iterable[Point], colour: Rgb | None, z: float | None = None) -> None:
        corners = [self._pixel(point) for point in points]
        if colour is not None:
            pygame.draw.polygon(self._paint, colour, corners)
        if z is not None:
            pygame.draw.polygon(self._heights, _grey(z), corners)

    def shape(self, shape: BaseGeometry, colour: Rgb | None, z: float | None = None) -> None:
        for outline in solid_outlines(shape):
            self.polygon(outline, colour, z)

    def box(
        self, at: Point, size: Point, colour: Rgb | None, z: float | None = None, corner: float = 0
    ) -> None:
        self.polygon(rectangle(at, size, corner), colour, z)

    def circle(self, at: Point, radius: float, colour: Rgb | None, z: float | None = None) -> None:
        centre, radius_px = self._pixel(at), round(radius * abs(self._turn))
        if colour is not None:
            pygame.draw.circle(self._paint, colour, centre, radius_px)
        if z is not None:
            pygame.draw.circle(self._heights, _grey(z), centre, radius_px)

    def line(
        self, points: Sequence[Point], width: float, colour: Rgb | None, z: float | None = None
    ) -> None:
        for start, end in pairwise(points):
            a, b = complex(*start), complex(*end)
            side = cmath.rect(width / 2, cmath.phase(b - a)) * 1j
            corners = (a + side, b + side, b - side, a - side)
            self.polygon(((corner.real, corner.imag) for corner in corners), colour, z)

    def ball(self, at: Point, radius: float, colour: Rgb, z: float) -> None:
        """Draw a dome that rises from `z`."""
        self.circle(at, radius, colour, z)
        for width, rise in _SLICES:
            self.circle(at, radius * width, None, z + 0.8 * radius * rise)

    def limb(self, points: Sequence[Point], width: float, colour: Rgb, z: float) -> None:
        """Draw a round-ended tube that rises from `z`."""
        for share, rise in ((1, 0), *_SLICES):
            paint, top = colour if share == 1 else None, z + 0.4 * width * rise
            self.line(points, width * share, paint, top)
            for point in points:
                self.circle(point, width * share / 2, paint, top)

    def cushion(self, at: Point, size: Point, colour: Rgb, z: float, corner: float) -> None:
        """Draw a box that swells from `z` towards its middle."""
        self.box(at, size, colour, z, corner)
        narrow = min(size)
        for share, rise in _SLICES[1:]:
            inset = narrow * (1 - share)
            self.box(at, (size[0] - inset, size[1] - inset), None, z + 0.22 * narrow * rise, corner)

    def trim(self, shape: BaseGeometry, ground_z: float) -> None:
        """Rub out all that lies outside a shape, and level it."""
        (left, top), (width, height), px_per_cm = self.grid
        sheet = shapely.box(left, top, left + width / px_per_cm, top + height / px_per_cm)
        for outline in solid_outlines(sheet.difference(shape)):
            corners = [self._pixel(point) for point in outline]
            pygame.draw.polygon(self._paint, (0, 0, 0, 0), corners)
            pygame.draw.polygon(self._heights, _grey(ground_z), corners)

    def finish(self, wear: Wear = _AS_NEW) -> pygame.Surface:
        paint = channels_of(pygame.transform.smoothscale(self._paint, self.grid.size_px))
        # Shrinking rounds down, which would leave solid paint faintly translucent.
        paint[3][paint[3] > 250] = 255
        heights = red_of(pygame.transform.smoothscale(self._heights, self.grid.size_px))
        return lit(paint, heights * TALLEST_CM, self.grid, wear)

    def finish_flat(self) -> pygame.Surface:
        """Return the paint alone, with no light or shadow."""
        return pygame.transform.smoothscale(self._paint, self.grid.size_px)

    def _pixel(self, point: Point) -> Point:
        pixel = self._origin + self._turn * complex(*point)
        return pixel.real, pixel.imag


def _grey(z: float) -> Rgb:
    level = min(255, max(0, round(z * 255 / TALLEST_CM)))
    return level, level, level


def solid_outlines(shape: BaseGeometry) -> list[list[Point]]:
    """Return outlines that fill a shape, as triangles where pygame would have to leave a hole."""
    return [
        [(x, y) for x, y in shapely.get_coordinates(part).tolist()]
        for whole in polygons(shape)
        for part in polygons(
            shapely.constrained_delaunay_triangles(whole) if whole.interiors else whole
        )
    ]


def fill_shape(
    surface: pygame.Surface, shape: BaseGeometry, colour: ColorLike, px_per_cm: float
) -> None:
    for outline in solid_outlines(shape):
        pygame.draw.polygon(surface, colour, [(x * px_per_cm, y * px_per_cm) for x, y in outline])


def polar(radius: float, angle_deg: float, centre: Point = ORIGIN) -> Point:
    angle = math.radians(angle_deg)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def rectangle(at: Point, size: Point, corner: float = 0) -> list[Point]:
    (x, y), corner = at, min(corner, size[0] / 2, size[1] / 2)
    dx, dy = size[0] / 2 - corner, size[1] / 2 - corner
    centres = [(x + dx, y + dy), (x - dx, y + dy), (x - dx, y - dy), (x + dx, y - dy)]
    if not corner:
        return centres
    return [
        polar(corner, 90 * quarter + step, centre)
        for quarter, centre in enumerate(centres)
        for step in (0, 30, 60, 90)
    ]


def sector(inner: float, outer: float, from_deg: float, to_deg: float) -> list[Point]:
    steps = math.ceil((to_deg - from_deg) / 4)
    angles = [from_deg + (to_deg - from_deg) * step / steps for step in range(steps + 1)]
    return [polar(outer, a) for a in angles] + [polar(inner, a) for a in reversed(angles)]


def star(points: int, inner: float, outer: float, at: Point = ORIGIN) -> list[Point]:
    """Return the outline of a star, with a point upwards."""
    corners = range(2 * points)
    return [polar(inner if n % 2 else outer, 180 * n / points - 90, at) for n in corners]


def blob(rng: Random, at: Point, radius: float, corners: int, rough: float = 0.3) -> list[Point]:
    start = rng.uniform(0, 360)
    return [
        polar(radius * (1 - rough * rng.random()), start + 360 * step / corners, at)
        for step in (corner + rng.uniform(-0.3, 0.3) for corner in range(corners))
    ]


def crack(rng: Random, start: Point, angle_deg: float, length_cm: float) -> list[Point]:
    points = [start]
    for _ in range(math.ceil(length_cm / 0.5)):
        angle_deg += rng.uniform(-16, 16)
        points.append(polar(rng.uniform(0.3, 0.7), angle_deg + rng.uniform(-38, 38), points[-1]))
    return points
