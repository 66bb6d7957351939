"""Draw the faces of dice."""

from functools import lru_cache

import pygame

from sim.ui.art.pen import ORIGIN, Pen, polar
from sim.ui.art.rasters import Grid
from sim.ui.toolkit.colours import BONE, INK, shade

_SIDE_CM = 3.0
#: Pips come in opposite pairs, with one in the middle for an odd number.
_PAIRS = ((1, -1), (1, 1), (1, 0))


@lru_cache(maxsize=256)
def die_face(value: int, size_px: int, sides: int = 6) -> pygame.Surface:
    """Return a die `size_px` square. A D6 shows pips; any other is a hexagon with a number."""
    pen = Pen(Grid((-_SIDE_CM / 2,) * 2, (size_px,) * 2, size_px / _SIDE_CM), samples=4)
    for across, paint, z in ((2.9, shade(BONE, 0.6), 0.02), (2.74, BONE, 0.08), (2.5, BONE, 0.16)):
        if sides == 6:
            pen.box(ORIGIN, (across, across), paint, z, corner=0.5)
        else:
            pen.polygon([polar(across * 0.51, a) for a in range(30, 390, 60)], paint, z)
    if sides == 6 and 1 <= value <= 6:
        pips = [(x * way, y * way) for x, y in _PAIRS[: value // 2] for way in (-0.72, 0.72)]
        for pip in pips + [ORIGIN] * (value % 2):
            pen.circle(pip, 0.29, INK)
        return pen.finish()
    face = pen.finish()
    pygame.font.init()
    digits = pygame.font.Font(None, round(size_px * (0.9 if value < 10 else 0.7)))
    number = digits.render(str(value), True, INK)
    number = number.subsurface(number.get_bounding_rect())
    face.blit(number, number.get_rect(center=face.get_rect().center))
    return face
