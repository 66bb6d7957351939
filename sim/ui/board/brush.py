"""Smooth lines, rings and tags, placed in centimetres."""

import math
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
import pygame
from shapely.geometry.base import BaseGeometry

from sim.geometry.shapes import Circle, Path, Point, polygons
from sim.ui import theme, widgets
from sim.ui.art.colours import Rgb
from sim.ui.camera import Camera
from sim.ui.canvas import Canvas
from sim.ui.theme import Font

_DASH = 7


class Brush:
    """Widths and nudges are in the canvas's units, so they do not grow as the camera zooms."""

    def __init__(self, canvas: Canvas, camera: Camera) -> None:
        self.canvas = canvas
        self.camera = camera
        self.px_per_cm = camera.px_per_cm
        self.view = canvas.units(camera.viewport)

    def point(self, at: Point) -> Point:
        """In the canvas's units."""
        return self.canvas.point(self.camera.to_px(at))

    def sprite(self, image: pygame.Surface, at: Point, opacity: float = 1.0) -> None:
        if opacity < 1:
            image = image.copy()
            image.set_alpha(round(255 * opacity))
        x, y = self.camera.to_px(at)
        self.canvas.surface.blit(image, image.get_rect(center=(round(x), round(y))))

    def ring(self, circle: Circle, colour: Rgb, width: float = 1.5) -> None:
        at_px, radius_px = self.camera.to_px(circle.at), circle.radius * self.px_per_cm
        pygame.draw.aacircle(self.canvas.surface, colour, at_px, radius_px, self._px(width))

    def blot(self, circle: Circle, colour: Rgb, opacity: float) -> None:
        radius_px = math.ceil(circle.radius * self.px_per_cm)
        image = pygame.Surface((2 * radius_px + 2,) * 2, pygame.SRCALPHA)
        pygame.draw.circle(image, (*colour, round(255 * opacity)), (radius_px + 1,) * 2, radius_px)
        self.sprite(image, circle.at)

    def line(self, path: Path, colour: Rgb, width: float = 2) -> None:
        self._strokes(pairwise(map(self.camera.to_px, path)), colour, width)

    def dashes(self, path: Path, colour: Rgb, width: float = 2) -> None:
        dashes = []
        for start, end in pairwise(map(pygame.Vector2, map(self.camera.to_px, path))):
            count = max(1, round(start.distance_to(end) / (1.6 * _DASH * self.canvas.scale)))
            for dash in range(count):
                a, b = start.lerp(end, dash / count), start.lerp(end, (dash + 0.62) / count)
                dashes.append(((a.x, a.y), (b.x, b.y)))
        self._strokes(dashes, colour, width)

    def tag(
        self, text: str, at: Point, colour: Rgb, *, drop: float = 0, font: Font = theme.TAG
    ) -> pygame.FRect:
        x, y = self.point(at)
        return widgets.tag(self.canvas, text, (x, y + drop), colour, self.view, font)

    def _strokes(self, strokes: Iterable[tuple[Point, Point]], colour: Rgb, width: float) -> None:
        for start, end in strokes:
            pygame.draw.aaline(self.canvas.surface, colour, start, end, self._px(width))

    def _px(self, width: float) -> int:
        return max(1, round(width * self.canvas.scale))


def stencil(
    shape: BaseGeometry, corner: Point, size_px: tuple[int, int], px_per_cm: float
) -> pygame.Surface:
    """White where a shape is, and black elsewhere, over the part of the table from a corner."""
    image = pygame.Surface(size_px, depth=32)
    # Largest first, so that an island is not wiped out by the hole that it lies in.
    for polygon in sorted(polygons(shape), key=lambda polygon: -polygon.envelope.area):
        rings = [(polygon.exterior, "white"), *((hole, "black") for hole in polygon.interiors)]
        for ring, colour in rings:
            points_px = (np.array(ring.coords) - corner) * px_per_cm
            pygame.draw.polygon(image, colour, points_px.tolist())
    return image
