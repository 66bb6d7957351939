"""The picture behind the menu: scavengers round a hotspot, at dusk."""

import math

import numpy as np
import pygame

from sim.content.library import load_map
from sim.content.maps import Map, table_of
from sim.geometry.shapes import Point, rounded
from sim.ui.art.discs import disc_sprite, hotspot_glow
from sim.ui.art.figure_look import FigureLook
from sim.ui.art.figures import standing_figure
from sim.ui.board.painter_thread import PaintJob
from sim.ui.toolkit import theme

_MAP = "motorway_nine"
_PX_PER_CM = 16
#: The part of the map in the picture, in centimetres.
_SCENE = pygame.Rect(24, 26, 88, 55)
_HOTSPOT: Point = (89, 54)
_BLUE, _ORANGE = "#56b4e9", "#ec7034"
_FIGURES: tuple[tuple[FigureLook, Point], ...] = (
    (FigureLook(_BLUE, weapon="long_gun", badges=("leader",)), (80, 59)),
    (FigureLook(_BLUE, weapon="pistol", worn="suit", seed=1), (81, 45)),
    (FigureLook(_BLUE, weapon="pistol", badges=("medic",), seed=2), (73, 60)),
    (FigureLook(_ORANGE, 1, weapon="long_gun", faction="raider", seed=3), (98, 47)),
    (FigureLook(_ORANGE, 1, weapon="axe", faction="raider", worn="armour", seed=4), (95, 40)),
)


class Backdrop:
    """Dark until its table has been painted, so that the menu need not wait for that."""

    def __init__(self) -> None:
        self._map = load_map(_MAP)
        self._job = PaintJob(self._map, _PX_PER_CM)
        self._picture: pygame.Surface | None = None
        self._fitted = pygame.Surface((0, 0))

    @property
    def animating(self) -> bool:
        """True until the picture has been shown."""
        return self._picture is None

    def draw(self, surface: pygame.Surface) -> None:
        """Covers the window, whatever its shape."""
        if (picture := self._collect()) is None:
            return
        px_per_cm = max(surface.width / _SCENE.width, surface.height / _SCENE.height)
        size_px = math.ceil(_SCENE.width * px_per_cm), math.ceil(_SCENE.height * px_per_cm)
        if self._fitted.get_size() != size_px:
            self._fitted = pygame.transform.smoothscale(picture, size_px)
        corner = self._fitted.get_rect(midright=surface.get_rect().midright)
        surface.blit(self._fitted, corner)

    def _collect(self) -> pygame.Surface | None:
        if self._picture is None:
            self._job.ensure_running()
            if table := self._job.painting:
                self._picture = _picture(self._map, table.copy())
        return self._picture


def _picture(map_: Map, table: pygame.Surface) -> pygame.Surface:
    def put(sprite: pygame.Surface, at: Point) -> None:
        table.blit(sprite, sprite.get_rect(center=(at[0] * _PX_PER_CM, at[1] * _PX_PER_CM)))

    put(hotspot_glow(_PX_PER_CM), _HOTSPOT)
    put(disc_sprite("hotspot", _PX_PER_CM), _HOTSPOT)
    for look, wanted in _FIGURES:
        # Found afresh, so that nobody stands in a wall if the map is redrawn.
        at = rounded(table_of(map_).floor(look.base_cm / 2).spots_near(wanted, (), 12)[0])
        put(standing_figure(look, _PX_PER_CM, left=at[0] > _HOTSPOT[0]), at)
    picture = table.subsurface([edge * _PX_PER_CM for edge in _SCENE]).copy()
    picture.blit(pygame.transform.smoothscale(_dusk(), picture.get_size()), (0, 0))
    return picture


def _dusk() -> pygame.Surface:
    """A veil, a pixel to the centimetre, that thickens away from the hotspot."""
    xs, ys = np.ogrid[_SCENE.left : _SCENE.right, _SCENE.top : _SCENE.bottom]
    away_cm = np.hypot(xs - _HOTSPOT[0], ys - _HOTSPOT[1])
    veil = pygame.Surface(_SCENE.size, pygame.SRCALPHA)
    veil.fill(theme.BACKGROUND)
    pygame.surfarray.pixels_alpha(veil)[:] = 236 * (1 - np.exp(-((away_cm / 24) ** 2)))
    return veil
