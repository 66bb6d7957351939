"""Smooth lines, rings and tags, placed in centimetres."""

import math
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
import pygame
from shapely.geometry.base import BaseGeometry

from sim.geometry.shapes import Circle, Path, Point, polygons
from sim.ui.art import marks
from sim.ui.art.figure_look import HALF_WIDTH_CM, HEIGHT_CM, stature
from sim.ui.art.kit import Badge
from sim.ui.art.pen import polar
from sim.ui.art.puffs import puff
from sim.ui.board.camera import Camera
from sim.ui.board.labels import Labels
from sim.ui.toolkit import theme, widgets
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import Rgb
from sim.ui.toolkit.theme import Font

#: The size of the gang's sign over a figure.
SIGN = 13
_DASH = 7
_ICON = 12
_ICON_CM = 1.0


class Brush:
    """Widths and nudges are in the canvas's units, so they do not grow as the camera zooms."""

    def __init__(self, canvas: Canvas, camera: Camera) -> None:
        self.canvas = canvas
        self.camera = camera
        self.px_per_cm = camera.px_per_cm
        self.view = canvas.units(camera.viewport)
        self.labels = Labels(self.view)
        self._icon_px = max(self.px(_ICON), round(_ICON_CM * self.px_per_cm))

    def point(self, at: Point) -> Point:
        """In the canvas's units."""
        return self.canvas.point(self.camera.to_px(at))

    def box(self, circle: Circle) -> pygame.FRect:
        """What a circle takes up, in the canvas's units."""
        (x, y), radius = self.point(circle.at), circle.radius * self.px_per_cm / self.canvas.scale
        return pygame.FRect(x - radius, y - radius, 2 * radius, 2 * radius)

    def px(self, units: float) -> int:
        return max(1, round(units * self.canvas.scale))

    def cm(self, units: float) -> float:
        return units * self.canvas.scale / self.px_per_cm

    def sprite(self, image: pygame.Surface, at: Point, opacity: float = 1.0) -> None:
        self.sprite_px(image, self.camera.to_px(at), opacity)

    def sprite_px(self, image: pygame.Surface, at_px: Point, opacity: float = 1.0) -> None:
        rect = image.get_rect(center=(round(at_px[0]), round(at_px[1])))
        if opacity >= 1:
            self.canvas.surface.blit(image, rect)
        elif opacity > 0:
            # Put back afterwards, since sprites are shared and a copy would cost more.
            image.set_alpha(round(255 * opacity))
            self.canvas.surface.blit(image, rect)
            image.set_alpha(255)

    def edge_icon(self, sign: marks.Sign | Badge, to: Circle, angle_deg: float) -> None:
        """An icon on the edge of a circle. It grows a little as the camera zooms."""
        size_px = self._icon_px
        away_cm = to.radius + size_px / 5 / self.px_per_cm
        self.sprite(marks.icon(sign, size_px), polar(away_cm, angle_deg, to.at))

    def puff(self, circle: Circle, colour: Rgb, opacity: float, variant: int = 0) -> None:
        if opacity > 0:
            # House rules may make a blast far wider than the table.
            radius_px = min(circle.radius * self.px_per_cm, self.camera.viewport.height / 2)
            self.sprite(puff(colour, radius_px, variant), circle.at, opacity)

    def shape(self, corners: Iterable[Point], colour: Rgb) -> None:
        corners_px = [self.camera.to_px(corner) for corner in corners]
        pygame.draw.polygon(self.canvas.surface, colour, corners_px)
        pygame.draw.aalines(self.canvas.surface, colour, True, corners_px)

    def ring(self, circle: Circle, colour: Rgb, width: float = 1.5) -> None:
        at_px, radius_px = self.camera.to_px(circle.at), circle.radius * self.px_per_cm
        pygame.draw.aacircle(self.canvas.surface, colour, at_px, radius_px, self.px(width))

    def fill_circle(self, circle: Circle, colour: Rgb, opacity: float) -> None:
        radius_px = math.ceil(circle.radius * self.px_per_cm)
        x, y = map(round, self.camera.to_px(circle.at))
        whole = pygame.Rect(x, y, 0, 0).inflate(2 * radius_px + 2, 2 * radius_px + 2)
        seen = whole.clip(self.canvas.surface.get_rect())
        image, ink = pygame.Surface(seen.size, pygame.SRCALPHA), (*colour, round(255 * opacity))
        pygame.draw.circle(image, ink, (x - seen.left, y - seen.top), radius_px)
        self.canvas.surface.blit(image, seen)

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
    ) -> None:
        """Label a point: so far below it, or else as near to that as there is room."""
        (x, y), size = self.point(at), widgets.tag_size(self.canvas, text, font)
        wanted = pygame.FRect((0, 0), size).move_to(center=(x, y + drop))
        self._add_tag(self.labels.near(wanted, size, wanted), text, colour, font)

    def tag_beside(self, text: str, subject: pygame.FRect, colour: Rgb) -> None:
        size = widgets.tag_size(self.canvas, text)
        self._add_tag(self.labels.near(subject, size), text, colour, theme.TAG)

    def figure_box(self, base: Circle) -> pygame.FRect:
        """What a standing figure takes up, with the sign over its head."""
        (x, y), size = base.at, stature(2 * base.radius)
        head = self.box(Circle((x, y - (HEIGHT_CM - HALF_WIDTH_CM) * size), HALF_WIDTH_CM * size))
        return self.box(base).union(head).union(head.move(0, -SIGN))

    def _add_tag(self, box: pygame.FRect | None, text: str, colour: Rgb, font: Font) -> None:
        self.labels.add(box, lambda box: widgets.draw_tag(self.canvas, box, text, colour, font))

    def _strokes(self, strokes: Iterable[tuple[Point, Point]], colour: Rgb, width: float) -> None:
        width_px = self.px(width)
        for start, end in strokes:
            pygame.draw.aaline(self.canvas.surface, colour, start, end, width_px)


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
