"""Tinted ground: where a figure can walk, and where things may not be placed."""

import math
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from sim.battle.rules.kit import working_guns
from sim.geometry.shapes import EPSILON, Flags, Floats, Point, rounded, unit
from sim.ui.board.brush import Brush, stencil
from sim.ui.orders.background_work import Slices
from sim.ui.orders.walks import Band, CostGrid, Walker
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import Rgb

_Rgba = tuple[int, int, int, int]


class _Ink(NamedTuple):
    #: Of every other band, and of those between.
    fills: tuple[_Rgba, _Rgba]
    outline: _Rgba


_WALKING = _Ink(((*theme.CHOSEN, 26), (*theme.CHOSEN, 46)), (*theme.CHOSEN, 235))
_SHOOTING = _Ink(((*theme.WHITE, 34), (*theme.WHITE, 54)), (*theme.ACCENT, 255))
_BAND_LINE = (*theme.WHITE, 110)
# An opacity, out of 255.
_VEIL = 105
_MARK_CM = 0.9
_MOST_BANDS = 24
# Costs are stretched through an 8-bit picture, on which this stands for the edge of the range.
_EDGE_LEVEL = 232


class Shade(NamedTuple):
    image: pygame.Surface
    corner: Point

    def draw(self, brush: Brush) -> None:
        brush.canvas.surface.blit(self.image, brush.camera.to_px(self.corner))


class Mark(NamedTuple):
    ap: int
    then_shoot: bool
    at: Point
    colour: Rgb


class ReachShade(NamedTuple):
    shade: Shade
    marks: list[Mark]


def veil(area: BaseGeometry, px_per_cm: float) -> Shade:
    """Darkens the ground where something may not go."""
    left, top, right, bottom = (0, 0, 0, 0) if area.is_empty else area.bounds
    size_px = round((right - left) * px_per_cm) + 4, round((bottom - top) * px_per_cm) + 4
    corner = left - 2 / px_per_cm, top - 2 / px_per_cm
    inside = pygame.surfarray.array_red(stencil(area, corner, size_px, px_per_cm)) > 0
    image = pygame.Surface(size_px, pygame.SRCALPHA)
    image.fill(theme.BACKGROUND)
    pygame.surfarray.pixels_alpha(image)[:] = inside * _VEIL
    return Shade(image, corner)


def reach_shade(walker: Walker, px_per_cm: float) -> Slices[ReachShade]:
    """The ground in walking range without touching a disc, in a band for each AP.

    The bands that leave enough AP for a shot stand out.
    """
    state, figure = walker.state, walker.figure
    shot_ap = figure.ap - state.rules.ap.shoot if working_guns(state, figure) else None
    cost_grid = yield from walker.cost_grid()
    yield
    width, height = (
        round((n - 1) * cost_grid.step_cm * px_per_cm) for n in cost_grid.costs_cm.shape
    )
    size_px, per_cm = (max(1, width), max(1, height)), _EDGE_LEVEL / walker.range_cm
    levels = np.minimum(_spread(cost_grid.costs_cm, cost_grid.step_cm) * per_cm, 255).astype(
        np.uint8
    )
    coarse = pygame.surfarray.make_surface(np.dstack([levels] * 3))
    fine = pygame.surfarray.array_red(pygame.transform.smoothscale(coarse, size_px))
    yield
    walkable = stencil(walker.floor.free, cost_grid.corner, size_px, px_per_cm)
    for at, radius in cost_grid.obstacles:
        at_px = (np.array(at) - cost_grid.corner) * px_per_cm
        pygame.draw.circle(walkable, "black", at_px.tolist(), radius * px_per_cm)
    fine[pygame.surfarray.pixels_red(walkable) == 0] = 255
    yield
    shown = _shown(walker.bands, shot_ap)
    limits = np.array([band.limit_cm for band in shown]) * per_cm + EPSILON
    bands = np.searchsorted(limits, np.arange(256)).astype(np.uint8).take(fine)
    shooting = sum(shot_ap is not None and band.ap <= shot_ap for band in shown)
    inks = [_SHOOTING if band < shooting else _WALKING for band in range(len(limits))]
    palette = [*(ink.fills[band % 2] for band, ink in enumerate(inks)), (0, 0, 0, 0)]
    paint = bands.copy()
    yield
    paint[(bands < len(limits)) & _rises(bands)] = len(palette)
    palette.append(_BAND_LINE)
    yield
    for ink, count in ((_WALKING, len(limits)), (_SHOOTING, shooting)):
        paint[_rim(bands < count)] = len(palette)
        palette.append(ink.outline)
    yield
    pixels = np.array(palette, dtype=np.uint8).view(np.uint32).ravel().take(paint.T)
    image = pygame.image.frombytes(pixels.tobytes(), size_px, "RGBA")
    yield
    shade = Shade(image.convert_alpha(), cost_grid.corner)
    yield
    return ReachShade(shade, _marks(walker, cost_grid, shown, shooting))


def _shown(bands: list[Band], shot_ap: int | None) -> list[Band]:
    """Of more than can be told apart, every so many: with the last, and the last with a shot."""
    kept = bands[:: -math.ceil(len(bands) / _MOST_BANDS)]
    return sorted({*kept, *(band for band in bands if band.ap == shot_ap)})


def _marks(walker: Walker, cost_grid: CostGrid, bands: list[Band], shooting: int) -> list[Mark]:
    """A label just inside each band's far edge, in as straight a row as the ground allows."""
    steps = np.moveaxis(np.indices(cost_grid.costs_cm.shape), 0, -1)
    points = steps * cost_grid.step_cm + cost_grid.corner
    (x, y), table = walker.lead[-1], walker.state.table
    heading = np.array(
        [0.45 if x < table.width_cm / 2 else -0.45, 1 if y < table.height_cm / 2 else -1]
    )
    astray = -(unit(points - (x, y)) @ heading)
    marks = []
    for number, band in enumerate(bands, 1):
        inside_cm = band.limit_cm - cost_grid.costs_cm
        near = (inside_cm > _MARK_CM) & (inside_cm < _MARK_CM + cost_grid.step_cm)
        if band.ap and near.any():
            at = rounded(points[near][astray[near].argmin()])
            colour = theme.ACCENT if number <= shooting else theme.CHOSEN
            marks.append(Mark(band.ap, number == shooting, at, colour))
    return marks


def _rises(bands: NDArray[np.uint8]) -> Flags:
    return np.asarray((bands != np.roll(bands, 1, axis=0)) | (bands != np.roll(bands, 1, axis=1)))


def _spread(costs_cm: Floats, step_cm: float) -> Floats:
    """Carry costs one step into whatever blocks, so that its true outline is what shows."""
    shifts = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    beside = np.min([np.roll(costs_cm, shift, axis=(0, 1)) for shift in shifts], axis=0)
    return np.where(np.isfinite(costs_cm), costs_cm, beside + 2 * step_cm)


def _rim(inside: Flags) -> Flags:
    core = inside.copy()
    for axis in (0, 1):
        core &= np.roll(inside, 2, axis) & np.roll(inside, -2, axis)
    return inside & ~core
