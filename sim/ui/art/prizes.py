"""Draw a scenario's prize, in the one colour that is kept for objectives."""

from functools import lru_cache

import pygame

from sim.ui.art.pen import ORIGIN, Pen
from sim.ui.art.rasters import Grid
from sim.ui.toolkit.colours import BONE, INK, Rgb, shade

OBJECTIVE: Rgb = (214, 160, 255)


@lru_cache(maxsize=16)
def prize(size_px: int, *, locked: bool) -> pygame.Surface:
    """Return a token with a padlock while the prize is locked, and then a diamond."""
    pen = Pen(Grid((-1, -1), (size_px, size_px), size_px / 2), samples=4)
    pen.circle(ORIGIN, 1, INK)
    pen.circle(ORIGIN, 0.92, OBJECTIVE)
    pen.circle(ORIGIN, 0.78, shade(OBJECTIVE, 0.28))
    if locked:
        pen.circle((0, -0.2), 0.32, BONE)
        pen.circle((0, -0.2), 0.19, shade(OBJECTIVE, 0.28))
        pen.box((0, 0.18), (0.86, 0.62), BONE)
        pen.circle((0, 0.12), 0.1, INK)
        pen.box((0, 0.26), (0.09, 0.26), INK)
    else:
        pen.polygon([(-0.58, -0.14), (-0.3, -0.46), (0.3, -0.46), (0.58, -0.14), (0, 0.6)], BONE)
        pen.polygon([(-0.24, -0.14), (0.24, -0.14), (0, 0.6)], OBJECTIVE)
    return pen.finish()
