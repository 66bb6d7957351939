"""Work on pictures as arrays: make noise, blur, and convert to and from surfaces.

A raster is (height, width) in pixels, or (channels, height, width) if it holds colours.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from sim.geometry.shapes import Point

Raster = NDArray[np.floating[Any]]

#: Noise repeats after this many cells.
PERIOD = 128


class Grid(NamedTuple):
    """A grid says where on the table each pixel of a picture lies."""

    corner_cm: Point
    size_px: tuple[int, int]
    px_per_cm: float

    def noise(self, cell_cm: float, seed: int, octaves: int = 1) -> Raster:
        """Return smooth (height, width) noise, mostly within ±1, that is fixed to the table."""
        total = self._octave(cell_cm, seed)
        for octave in range(1, octaves):
            total += 0.6**octave * self._octave(cell_cm / 2**octave, seed + octave)
        return total

    def _octave(self, cell_cm: float, seed: int) -> Raster:
        values = _lattice(seed)
        for axis in (1, 0):
            pixels = np.arange(self.size_px[1 - axis]) + 0.5
            # The offset keeps the octaves' lattices from lining up into visible squares.
            cells = (self.corner_cm[1 - axis] + pixels / self.px_per_cm) / cell_cm + seed * 0.37
            first = np.floor(cells).astype(int)
            share = (cells - first).astype(np.float32)
            before = values.take(first % PERIOD, axis)
            values = values.take((first + 1) % PERIOD, axis)
            values -= before
            values *= np.expand_dims(share * share * (3 - 2 * share), 1 - axis)
            values += before
        return values


@cache
def _lattice(seed: int) -> Raster:
    return np.random.default_rng(seed).uniform(-1, 1, (PERIOD, PERIOD)).astype(np.float32)


def pixel_centres(half_px: int) -> Raster:
    """Return each pixel's offset from the middle of a sprite, as (2 * half_px,)."""
    return np.arange(-half_px, half_px, dtype=np.float32) + 0.5


def ramp(raster: Raster, low: float, high: float) -> Raster:
    """Map values to 0 at `low` and beyond, rising evenly to 1 at `high`."""
    return np.clip((raster - low) * (1 / (high - low)), 0, 1)


def blurred(raster: Raster, radius_px: float) -> Raster:
    """Box-blur a (height, width) raster. The radius need not be whole, so scales match."""
    whole, part = int(radius_px), radius_px % 1
    for _ in range(2):
        rows = len(raster)
        padded = raster[np.clip(np.arange(-whole - 1, rows + whole + 1), 0, rows - 1)]
        total = (padded[:rows] + padded[-rows:]) * part
        for row in range(1, 2 * whole + 2):
            total += padded[row : row + rows]
        raster = total.T / (2 * radius_px + 1)
    return raster


def channels_of(surface: pygame.Surface) -> Raster:
    """Return red, green, blue and alpha as (4, height, width), each from 0 to 255."""
    pixels = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8)
    return pixels.reshape(surface.height, surface.width, 4).transpose(2, 0, 1).astype("f4", "C")


def red_of(surface: pygame.Surface) -> Raster:
    """Return the red channel as (height, width), from 0 to 1."""
    return pygame.surfarray.pixels_red(surface).T.astype(np.float32, "C") / 255


def surface_of(rgb: Raster, alpha: Raster | float = 1.0) -> pygame.Surface:
    """Make a surface from (3, height, width) of 0 to 255, and an opacity of 0 to 1."""
    _, height, width = rgb.shape
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    colours = pygame.surfarray.pixels3d(surface)
    for channel in range(3):
        colours[..., channel] = np.clip(rgb[channel], 0, 255).T
    pygame.surfarray.pixels_alpha(surface)[:] = np.transpose(alpha * 255 + 0.5)
    return surface


def flat(colour: tuple[int, int, int]) -> Raster:
    """Return a colour as (3, 1, 1), to combine with three channels."""
    return np.array(colour, np.float32)[:, None, None]
