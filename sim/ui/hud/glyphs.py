"""Small signs, so that colour is never the only signal."""

import math
from functools import lru_cache
from typing import Literal

import pygame

from sim.geometry.shapes import Point
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import Rgb

Glyph = Literal["radiation", "fault", "right", "down", "up"]

_OVERSAMPLING = 4


def _blade(middle: float) -> list[Point]:
    angles = [middle + math.tau * step / 24 for step in range(-2, 3)]
    arcs = [(1.0, angle) for angle in angles] + [(0.2, angle) for angle in reversed(angles)]
    return [(radius * math.sin(angle), radius * math.cos(angle)) for radius, angle in arcs]


#: Polygons in a square from -1 to 1: those that are painted, and those then cut out.
_SHAPES: dict[Glyph, tuple[list[list[Point]], list[list[Point]]]] = {
    "radiation": ([_blade(math.tau * third / 3) for third in range(3)], []),
    "fault": (
        [[(0, -0.95), (1, 0.85), (-1, 0.85)]],
        [
            [(-0.12, -0.35), (0.12, -0.35), (0.1, 0.25), (-0.1, 0.25)],
            [(-0.12, 0.43), (0.12, 0.43), (0.12, 0.66), (-0.12, 0.66)],
        ],
    ),
    "right": ([[(-0.5, -0.9), (0.7, 0), (-0.5, 0.9)]], []),
    "down": ([[(-0.9, -0.5), (0.9, -0.5), (0, 0.7)]], []),
    "up": ([[(-0.9, 0.5), (0.9, 0.5), (0, -0.7)]], []),
}


def draw_glyph(canvas: Canvas, glyph: Glyph, at: Point, size: float, colour: Rgb) -> None:
    image = _painted(glyph, max(1, round(size * canvas.scale)), colour)
    at_px = round(at[0] * canvas.scale), round(at[1] * canvas.scale)
    canvas.surface.blit(image, image.get_rect(center=at_px))


@lru_cache(maxsize=64)
def _painted(glyph: Glyph, size_px: int, colour: Rgb) -> pygame.Surface:
    half_px = size_px * _OVERSAMPLING / 2
    image = pygame.Surface((2 * half_px, 2 * half_px), pygame.SRCALPHA)
    image.fill((*colour, 0))
    for polygons, alpha in zip(_SHAPES[glyph], (255, 0), strict=True):
        for polygon in polygons:
            points = [((x + 1) * half_px, (y + 1) * half_px) for x, y in polygon]
            pygame.draw.polygon(image, (*colour, alpha), points)
    return pygame.transform.smoothscale(image, (size_px, size_px))
