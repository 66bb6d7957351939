"""Tinted ground: where a figure can walk, and where things may not be placed."""

from typing import NamedTuple

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from sim.geometry.shapes import Flags, Floats, Point
from sim.ui import theme
from sim.ui.art.colours import Rgb
from sim.ui.board.brush import Brush, stencil
from sim.ui.orders.walks import Walker

# Opacities, out of 255.
_FILL, _BAND_LINE, _OUTLINE, _VEIL = 40, 70, 210, 105
# Costs are stretched through an 8-bit picture, on which this stands for the edge of the range.
_EDGE_LEVEL = 232


class Shade(NamedTuple):
    image: pygame.Surface
    corner: Point

    def draw(self, brush: Brush) -> None:
        brush.canvas.surface.blit(self.image, brush.camera.to_px(self.corner))


def veil(area: BaseGeometry, px_per_cm: float) -> Shade:
    """Darkens the ground where something may not go."""
    left, top, right, bottom = (0, 0, 0, 0) if area.is_empty else area.bounds
    size_px = round((right - left) * px_per_cm) + 4, round((bottom - top) * px_per_cm) + 4
    corner = left - 2 / px_per_cm, top - 2 / px_per_cm
    inside = _covered(area, corner, size_px, px_per_cm)
    return Shade(_tinted(theme.BACKGROUND, inside * _VEIL), corner)


def reach_shade(walker: Walker, colour: Rgb, px_per_cm: float) -> Shade:
    """The ground in walking range without touching a disc, with a line for each AP."""
    field = walker.field
    side_px = round((len(field.costs_cm) - 1) * field.step_cm * px_per_cm)
    size_px, per_cm = (side_px, side_px), _EDGE_LEVEL / walker.range_cm
    levels = np.minimum(_spread(field.costs_cm, field.step_cm) * per_cm, 255).astype(np.uint8)
    coarse = pygame.surfarray.make_surface(np.dstack([levels] * 3))
    fine = pygame.surfarray.array_red(pygame.transform.smoothscale(coarse, size_px))
    obstacles = [shapely.Point(circle.at).buffer(circle.radius) for circle in field.obstacles]
    free = walker.floor.free.difference(shapely.union_all(obstacles))
    inside = (fine <= _EDGE_LEVEL) & _covered(free, field.corner, size_px, px_per_cm)
    band_of_level = np.searchsorted(np.array(field.bands_cm) * per_cm, np.arange(256))
    bands = band_of_level.astype(np.uint8)[fine]
    lines = (bands != np.roll(bands, 1, axis=0)) | (bands != np.roll(bands, 1, axis=1))
    alpha = np.where(_rim(inside), _OUTLINE, inside * np.where(lines, _BAND_LINE + _FILL, _FILL))
    return Shade(_tinted(colour, alpha), field.corner)


def _spread(costs_cm: Floats, step_cm: float) -> Floats:
    """Carry costs one step into whatever blocks, so that its true outline is what shows."""
    shifts = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    beside = np.min([np.roll(costs_cm, shift, axis=(0, 1)) for shift in shifts], axis=0)
    return np.where(np.isfinite(costs_cm), costs_cm, beside + 2 * step_cm)


def _covered(shape: BaseGeometry, corner: Point, size: tuple[int, int], px_per_cm: float) -> Flags:
    return np.asarray(pygame.surfarray.array_red(stencil(shape, corner, size, px_per_cm)) > 0)


def _rim(inside: Flags) -> Flags:
    core = inside.copy()
    for axis in (0, 1):
        core &= np.roll(inside, 1, axis) & np.roll(inside, -1, axis)
    return inside & ~core


def _tinted(colour: Rgb, alpha: NDArray[np.integer]) -> pygame.Surface:
    image = pygame.Surface(alpha.shape, pygame.SRCALPHA)
    image.fill(colour)
    pygame.surfarray.pixels_alpha(image)[:] = alpha
    return image
