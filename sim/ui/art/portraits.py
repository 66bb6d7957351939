"""Draw a figure's picture for a card or a list."""

from functools import lru_cache

import pygame

from sim.ui.art.figure_look import FigureLook
from sim.ui.art.figures import standing_figure

# How many widths of its base a portrait spans, so that a long gun is not cut short.
_SPAN = 1.5
_FACING_DEG = 40


@lru_cache(maxsize=128)
def portrait(look: FigureLook, size_px: int) -> pygame.Surface:
    """Return a square portrait, which bases of every size fill alike."""
    sprite = standing_figure(look, size_px / (_SPAN * look.base_cm), _FACING_DEG)
    square = pygame.Surface((size_px, size_px), pygame.SRCALPHA)
    square.blit(sprite, sprite.get_rect(center=square.get_rect().center))
    return square
