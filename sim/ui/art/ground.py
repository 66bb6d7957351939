"""Paint the ground and its patches. None of it affects play, so all of it stays quiet."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from random import Random

import numpy as np
import pygame
import shapely
from shapely import affinity, ops
from shapely.geometry.base import BaseGeometry

from sim.content.maps import GroundLook, Map, Patch
from sim.geometry.shapes import Point, bearing_deg, prepared
from sim.ui.art.ground_styles import GROUND_STYLES
from sim.ui.art.light import SUNLIGHT, slope_to_sun
from sim.ui.art.pen import ORIGIN, Pen, blob, crack, polar, rectangle, solid_outlines
from sim.ui.art.piece_canvas import Strip, scattered, seeded_rng, strips_of
from sim.ui.art.rasters import PERIOD, Grid, Raster, blurred, flat, ramp, red_of, surface_of
from sim.ui.art.rough import tuft
from sim.ui.toolkit.colours import Rgb, mix, shade

# Broad colour changes slowly, so it is worked out coarsely and enlarged.
_COARSE_PX_PER_CM = 4
_GRAIN_TILE_CM = 24
_WHITE: Rgb = (255, 255, 255)
_RIVET: Rgb = (165, 160, 155)


def paint_ground(map_: Map, size_px: tuple[int, int], px_per_cm: float) -> pygame.Surface:
    surface = pygame.Surface(size_px, depth=32)
    width, height = map_.width_cm, map_.height_cm
    table = shapely.box(0, 0, width, height)
    whole = Patch(look=map_.ground, at=(width / 2, height / 2), size=(width, height))
    surface.blit(_Layer(whole, table, px_per_cm).painted(), (0, 0))
    for patch in map_.patches:
        if patch.outline().intersection(table).area:
            layer = _Layer(patch, table, px_per_cm)
            surface.blit(layer.frayed(layer.painted()), layer.corner_px)
    grain = _grain(math.ceil(_GRAIN_TILE_CM * px_per_cm))
    for x, y in np.ndindex(math.ceil(width / _GRAIN_TILE_CM), math.ceil(height / _GRAIN_TILE_CM)):
        left, top, right, bottom = (
            round(n * _GRAIN_TILE_CM * px_per_cm) for n in (x, y, x + 1, y + 1)
        )
        surface.blit(grain, (left, top), (0, 0, right - left, bottom - top), pygame.BLEND_RGB_MULT)
    return surface


class _Layer:
    """A layer paints one look of ground over the rectangle that holds its patch."""

    def __init__(self, patch: Patch, table: BaseGeometry, px_per_cm: float) -> None:
        self._patch, self._style, self._px_per_cm = patch, GROUND_STYLES[patch.look], px_per_cm
        self._rng = seeded_rng(patch)
        self._area = patch.outline().buffer(2).intersection(table)
        left, top, right, bottom = self._area.bounds
        self.corner_px = round(left * px_per_cm), round(top * px_per_cm)
        width, height = right - left, bottom - top
        self._size_px = math.ceil(width * px_per_cm), math.ceil(height * px_per_cm)
        coarse_px = (
            math.ceil(width * _COARSE_PX_PER_CM) + 1,
            math.ceil(height * _COARSE_PX_PER_CM) + 1,
        )
        self._coarse = Grid((left, top), coarse_px, _COARSE_PX_PER_CM)

    def painted(self) -> pygame.Surface:
        surface = pygame.transform.smoothscale(surface_of(self._colours()), self._size_px)
        if self._patch.look == "road" and self._patch.line:
            self._mark_lanes(surface)
        stains = pygame.Surface(self._size_px, depth=32)
        stains.fill(_WHITE)
        if self._style.slab_cm:
            self._lay_slabs(stains, *self._style.slab_cm)
        if self._style.crazing_cm:
            self._craze(stains)
        self._crack(stains)
        surface.blit(stains, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        litter = _litter(self._patch.look, self._px_per_cm)
        for at in scattered(self._area, self._style.litter_spacing_cm, self._rng):
            sprite = self._rng.choice(litter)
            surface.blit(sprite, sprite.get_rect(center=self._pixel(at)))
        return surface

    def frayed(self, painted: pygame.Surface) -> pygame.Surface:
        """Cut a painting to the patch's shape, with a ragged edge and thin spots."""
        grid = self._coarse
        inside = blurred(self._mask(self._patch.outline()), 1.3 * grid.px_per_cm)
        edge = inside + self._style.fray * grid.noise(2.4, 20, octaves=3)
        drift = ramp(grid.noise(7, 24, octaves=4) + 1.5 * (1 - inside), 0.25, 1.6)
        # The edge is enlarged while still soft, and only then sharpened, so it is never blocky.
        soft = np.stack([ramp(edge, 0.25, 0.75), 1 - 0.62 * drift, drift]) * 255
        large = pygame.transform.smoothscale(surface_of(soft), self._size_px)
        levels = ramp(np.arange(256, dtype=np.float32), 100, 156).astype(np.float32)
        alpha = (
            levels[pygame.surfarray.pixels_red(large).T] * pygame.surfarray.pixels_green(large).T
        )
        large.blit(painted, (0, 0))
        pygame.surfarray.pixels_alpha(large).T[:] = alpha
        return large

    def _mask(self, shape: BaseGeometry) -> Raster:
        grid = self._coarse
        mask = pygame.Surface(grid.size_px, depth=32)
        for outline in solid_outlines(shape):
            corners = np.subtract(outline, grid.corner_cm) * grid.px_per_cm
            pygame.draw.polygon(mask, _WHITE, corners.tolist())
        return red_of(mask)

    def _daylight(self) -> Raster:
        """Return the share of light that a hollow's banks let in, as (height, width)."""
        hollow, px_per_cm = self._patch.outline(), self._coarse.px_per_cm
        sunlit = affinity.translate(hollow, *np.multiply(SUNLIGHT, self._style.sunk_cm))
        sun = blurred(self._mask(sunlit), 0.3 * px_per_cm)
        return np.asarray(0.2 + 0.3 * sun + 0.5 * blurred(self._mask(hollow), 3 * px_per_cm))

    def _colours(self) -> Raster:
        grid, (dark, light, bumps, *_) = self._coarse, self._style
        seed = list(GROUND_STYLES).index(self._patch.look)
        drifts = grid.noise(19, seed, octaves=5)
        # Low terraces follow the drifts' contours, like crusts that the wind has undercut.
        terraces = ramp(drifts, -0.42, -0.3) + ramp(drifts, 0.25, 0.37)
        heights_cm = bumps * (0.16 * terraces + 0.2 * grid.noise(4.4, seed + 8, octaves=4))
        share = 0.75 * ramp(drifts, -1.1, 1.1) + 0.125 * terraces
        colours = flat(dark) + (flat(light) - flat(dark)) * share
        if self._style.sunk_cm:
            colours *= self._daylight()
        return colours * (1 + 0.3 * slope_to_sun(heights_cm, grid.px_per_cm))

    def _mark_lanes(self, surface: pygame.Surface) -> None:
        centre, width_cm = shapely.LineString(self._patch.line), self._patch.width_cm
        lines = [(centre, (196, 166, 84), 3.6, 6.4)]
        if width_cm >= 10:
            verges = (centre.offset_curve(side * (width_cm / 2 - 1.9)) for side in (-1, 1))
            lines += [
                (part, (168, 165, 154), 2.2, 2) for v in verges for part in shapely.get_parts(v)
            ]
        for line, colour, dash_cm, pitch_cm in lines:
            for step in range(math.ceil(line.length / pitch_cm)):
                dash = ops.substring(line, step * pitch_cm, step * pitch_cm + dash_cm)
                worn = mix(colour, self._style.light, self._rng.uniform(0.1, 0.6))
                if self._rng.random() < 0.88:
                    self._stroke(surface, shapely.get_coordinates(dash).tolist(), 0.34, worn)

    def _lay_slabs(self, stains: pygame.Surface, size_cm: float, width_cm: float) -> None:
        rng, on_show = self._rng, prepared(self._area.buffer(size_cm))
        for strip in strips_of(self._patch):
            cells = strip.cells(size_cm, width_cm, on_show, bonded=self._style.bonded)
            slabs = [slab for slab in cells if shapely.contains_xy(on_show, *slab.at)]
            outlines = [_corners(slab) for slab in slabs]
            for outline in outlines:
                lifted = width_cm < 4 and rng.random() < 0.08
                tone = (205, 182, 156) if lifted else shade(_WHITE, rng.uniform(0.9, 1))
                pygame.draw.polygon(stains, tone, [self._pixel(corner) for corner in outline])
            for outline in outlines:
                self._groove(stains, outline[:3], 0.1, 0.68)
            if self._style.riveted:
                for slab in slabs:
                    for corner in rectangle(ORIGIN, (slab.length - 1, slab.width - 1)):
                        at = self._pixel(slab.point(*corner))
                        pygame.draw.aacircle(stains, _RIVET, at, 0.13 * self._px_per_cm)

    def _craze(self, stains: pygame.Surface) -> None:
        hearts = shapely.MultiPoint(scattered(self._area, self._style.crazing_cm, self._rng))
        for seam in shapely.get_parts(shapely.voronoi_polygons(hearts, only_edges=True)):
            ends = shapely.get_coordinates(seam).tolist()
            self._groove(stains, ends, 0.1, self._rng.uniform(0.62, 0.9))

    def _crack(self, stains: pygame.Surface) -> None:
        rng = self._rng
        for start in scattered(self._area, self._style.crack_spacing_cm, rng):
            trunk = crack(rng, start, rng.uniform(0, 360), rng.uniform(3, 9))
            for _ in range(3):
                branch = crack(rng, rng.choice(trunk), rng.uniform(0, 360), rng.uniform(1, 3))
                self._groove(stains, branch, 0.05, 0.62)
            self._groove(stains, trunk, 0.1, 0.62)

    def _groove(
        self, stains: pygame.Surface, points: Sequence[Point], width_cm: float, tone: float
    ) -> None:
        # A line cannot be thinner than a pixel, so it is fainter instead.
        colour = mix(_WHITE, shade(_WHITE, tone), min(1, width_cm * self._px_per_cm))
        self._stroke(stains, points, width_cm, colour)

    def _stroke(
        self, surface: pygame.Surface, points: Sequence[Point], width_cm: float, colour: Rgb
    ) -> None:
        half_px = (width_cm * self._px_per_cm - 1) / 2
        for start, end in pairwise(map(self._pixel, points)):
            if half_px < 0.1:
                pygame.draw.aaline(surface, colour, start, end)
                continue
            across = bearing_deg(start, end) + 90
            # Hairlines under a pixel apart leave no gaps, and need no jagged fill.
            for offset in np.linspace(-half_px, half_px, math.ceil(half_px * 4) + 1).tolist():
                pygame.draw.aaline(
                    surface, colour, polar(offset, across, start), polar(offset, across, end)
                )

    def _pixel(self, point: Point) -> Point:
        scale = self._px_per_cm
        return point[0] * scale - self.corner_px[0], point[1] * scale - self.corner_px[1]


def _corners(slab: Strip) -> list[Point]:
    return [slab.point(*corner) for corner in rectangle(ORIGIN, (slab.length, slab.width))]


@lru_cache(maxsize=24)
def _litter(look: GroundLook, px_per_cm: float) -> list[pygame.Surface]:
    """Return sprites of pebbles and weeds, too small to be taken for rough ground."""
    rng, style, sprites = Random(look), GROUND_STYLES[look], []
    for number in range(12):
        pen = Pen.centred(1.0, px_per_cm)
        if number < (0 if style.riveted else 10 if look == "grass" else 3):
            colour = mix(style.dark, (104, 112, 52), 0.35 if look == "ash" else 0.8)
            tuft(pen, ORIGIN, rng.uniform(0.5, 0.85), colour, rng)
        for _ in range(rng.randint(1, 4)):
            at, radius = polar(rng.uniform(0.2, 0.75), rng.uniform(0, 360)), rng.uniform(0.08, 0.24)
            colour = shade(mix(style.light, (150, 146, 140), 0.4), rng.uniform(0.8, 1.15))
            pen.polygon(blob(rng, at, radius, 6), colour, radius * 0.8)
        sprites.append(pen.finish())
    return sprites


@lru_cache(maxsize=4)
def _grain(size_px: int) -> pygame.Surface:
    return pygame.transform.smoothscale(_full_size_grain(), (size_px, size_px))


@cache
def _full_size_grain() -> pygame.Surface:
    """Return fine grit that tiles without a seam, being a whole number of noise periods."""
    grid = Grid(ORIGIN, (4 * PERIOD,) * 2, 4 * PERIOD / _GRAIN_TILE_CM)
    grit = grid.noise(_GRAIN_TILE_CM / PERIOD, 30, octaves=3)
    return surface_of(flat((236, 236, 236)) + 13 * grit)
