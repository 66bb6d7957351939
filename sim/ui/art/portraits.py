"""Draw a figure's face for a card or a list."""

from functools import lru_cache

import pygame

from sim.ui.art.faces import draw_head
from sim.ui.art.figure_look import FigureLook, Palette
from sim.ui.art.figures import overlay, round_photo
from sim.ui.art.inking import slab
from sim.ui.art.kit import draw_badge
from sim.ui.art.pen import ORIGIN, Pen
from sim.ui.art.rasters import Grid
from sim.ui.toolkit.colours import INK, STEEL, mix, shade

# Half of the picture's side, in the radius of a head.
_HALF = 1.6


@lru_cache(maxsize=192)
def portrait(look: FigureLook, size_px: int) -> pygame.Surface:
    """Return a square picture of its head and shoulders, or of its photo."""
    size_px = max(2, size_px)
    pen, palette = (
        Pen(Grid((-_HALF,) * 2, (size_px,) * 2, size_px / 2 / _HALF), 3),
        Palette.of(look),
    )
    pen.box(ORIGIN, (2 * _HALF,) * 2, mix(INK, palette.gang, 0.32))
    if look.photo and (photo := round_photo(look.photo, size_px)):
        return overlay(pen.finish_flat(), photo)
    slab(pen, (0, 1.9), (2.9, 1.6), palette.gang, 0.7)
    for side in (-1, 1) if look.worn == "armour" else ():
        slab(pen, (side * 1.25, 1.45), (1.0, 0.7), shade(STEEL, 1.5), 0.3)
    draw_head(pen.at((0, 0.12)), look, palette)
    for number, badge in enumerate(look.badges):
        draw_badge(pen.at((-1.18 + 0.8 * number, 1.18), scale=0.8), badge)
    return pen.finish_flat()
