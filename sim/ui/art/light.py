"""Light flat paint and heights by one low sun in the north-west, so that they look solid."""

import math
from typing import NamedTuple

import numpy as np
import pygame

from sim.ui.art.rasters import Grid, Raster, blurred, flat, ramp, surface_of
from sim.ui.toolkit.colours import RUST, Rgb

#: The way that shadows fall.
SUNLIGHT = (0.6, 0.8)
#: How far a model's own shadow can reach beyond it.
SHADOW_CM = 0.45
_DUST: Rgb = (140, 122, 98)


class Wear(NamedTuple):
    """Wear says how badly a model has weathered, each field from 0 to 1."""

    grime: float = 0.0
    rust: float = 0.0


def lit(paint: Raster, heights_cm: Raster, grid: Grid, wear: Wear) -> pygame.Surface:
    """Weather, light and shade a model whose heights are (height, width).

    `paint` is RGBA from 0 to 255, (4, height, width), already multiplied by its alpha.
    """
    opacity = paint[3] / 255
    rgb = paint[:3]
    if wear.rust:
        # Glass and rubber are the dark parts, and do not rust.
        metal = ramp(rgb.max(axis=0), 62, 84)
        spread = grid.noise(1.7, 40, octaves=4) + wear.rust - 0.85
        rust = flat(RUST) * (opacity * (1.2 - 0.7 * ramp(spread, 0, 0.7)))
        rgb = rgb + (rust - rgb) * (ramp(spread, -0.12, 0.16) * metal * 0.9)
    shadow = _shadow(heights_cm, grid.px_per_cm)
    slope = slope_to_sun(blurred(heights_cm, 0.045 * grid.px_per_cm), grid.px_per_cm)
    brightness = (1 + 0.46 * slope) * (1 - 0.8 * shadow)
    if wear.grime:
        # The same dust lies on everything, which draws the colours together.
        dust = wear.grime * 0.3 * ramp(grid.noise(2.6, 46, 2), -1.2, 1.2)
        rgb = rgb + (flat(_DUST) * opacity - rgb) * (dust * ramp(rgb.max(axis=0), 20, 110))
        brightness *= 1 + wear.grime * (0.13 * grid.noise(1.6, 50, 2) + 0.09 * grid.noise(0.17, 52))
    opacity = opacity + (1 - opacity) * shadow
    return surface_of(rgb * (brightness / np.maximum(opacity, 1e-3)), opacity)


def slope_to_sun(heights_cm: Raster, px_per_cm: float) -> Raster:
    """Return (height, width) slopes: 1 on a cliff that faces the sun, 0 if level, down to -1."""
    down, across = (np.gradient(heights_cm, 1 / px_per_cm, axis=axis) for axis in (0, 1))
    rise = across * SUNLIGHT[0] + down * SUNLIGHT[1]
    return np.asarray(rise / np.sqrt(1 + across * across + down * down))


def _shadow(heights_cm: Raster, px_per_cm: float) -> Raster:
    """Return the shadow that higher parts throw on each pixel, (height, width) from 0 to 0.5."""
    rows, columns = heights_cm.shape
    depth_cm = np.zeros_like(heights_cm)
    for share in (0.25, 0.5, 0.75):
        x, y = (round(way * share * SHADOW_CM * px_per_cm) for way in SUNLIGHT)
        ray_cm = heights_cm[: rows - y, : columns - x] - 1.1 * math.hypot(x, y) / px_per_cm
        np.maximum(depth_cm[y:, x:], ray_cm - heights_cm[y:, x:], out=depth_cm[y:, x:])
    return 0.5 * blurred(ramp(depth_cm, 0, 0.22), 0.07 * px_per_cm)
