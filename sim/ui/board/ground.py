"""The painted table, kept between frames."""

from functools import lru_cache

import pygame

from sim.content.maps import Map
from sim.ui import theme
from sim.ui.art.table import paint_table
from sim.ui.board.brush import Brush

# Painting takes about half a second, so it waits for a resize or a zoom to come to rest.
_FRAMES_AT_REST = 20
_FINEST_PX_PER_CM = 24.0
_SCALE_BAR_CM = 10

painted = lru_cache(maxsize=4)(paint_table)


class Ground:
    def __init__(self, map_: Map) -> None:
        self._map = map_
        self._painting: pygame.Surface | None = None
        self._image = pygame.Surface((0, 0))
        self._frames_at_rest = 0

    def draw(self, brush: Brush) -> None:
        table_px = brush.camera.table_px
        resized = self._image.get_size() != table_px.size
        self._frames_at_rest = 0 if resized else self._frames_at_rest + 1
        repaint = self._frames_at_rest == _FRAMES_AT_REST
        if repaint or self._painting is None:
            self._painting = painted(self._map, min(brush.px_per_cm, _FINEST_PX_PER_CM))
        if repaint or resized:
            self._image = pygame.transform.smoothscale(self._painting, table_px.size)
        brush.canvas.surface.blit(self._image, table_px)


def scale_bar(brush: Brush) -> None:
    canvas = brush.canvas
    left, bottom = canvas.units(brush.camera.table_px).clip(brush.view).bottomleft
    bar = pygame.FRect(left + 12, bottom - 16, _SCALE_BAR_CM * brush.px_per_cm / canvas.scale, 3)
    canvas.panel(bar, theme.TEXT, corner=0)
    canvas.text(f"{_SCALE_BAR_CM} cm", (bar.right + 6, bar.centery), theme.TAG, anchor="midleft")
