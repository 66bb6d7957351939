"""Draw billows of fire, smoke and dust."""

from functools import lru_cache

import numpy as np
import pygame

from sim.ui.art.rasters import Grid, flat, ramp, surface_of
from sim.ui.toolkit.colours import Rgb

_FULL_SIZE_PX = 96
_VARIANTS = 3


def puff(colour: Rgb, radius_px: float, variant: int = 0) -> pygame.Surface:
    """Return a soft, lumpy ball, which fades to nothing at about this radius."""
    size_px = max(2, round(2 * radius_px))
    return pygame.transform.scale(_full_size(colour, variant % _VARIANTS), (size_px, size_px))


@lru_cache(maxsize=64)
def _full_size(colour: Rgb, variant: int) -> pygame.Surface:
    grid = Grid((0, 0), (_FULL_SIZE_PX, _FULL_SIZE_PX), _FULL_SIZE_PX / 2)
    lumps = grid.noise(0.42, 70 + variant, octaves=3)
    steps = np.linspace(-1, 1, _FULL_SIZE_PX, dtype=np.float32)
    away = np.hypot(steps, steps[:, None])
    opacity = ramp(away + 0.17 * lumps, 0.9, 0.45) * ramp(away, 1, 0.85)
    return surface_of(flat(colour) * (1 - 0.12 * lumps - 0.1 * (steps + steps[:, None])), opacity)
