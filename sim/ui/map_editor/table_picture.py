"""Keep a painted table for a map that keeps changing."""

import math
from functools import lru_cache

import pygame
import shapely
from msgspec.structs import replace

from sim.content.maps import Map, Patch, Terrain
from sim.ui.art.ground_styles import plain_colour
from sim.ui.art.pen import solid_outlines
from sim.ui.art.picture import tracing_colour
from sim.ui.art.table import FLAT_COLOURS, sketch_table
from sim.ui.board.brush import Brush, stencil
from sim.ui.board.painter_thread import PaintJob
from sim.ui.board.table_picture import in_view
from sim.ui.map_editor.model.shapes import corners, moved, region
from sim.ui.toolkit.colours import INK

# Every change is painted anew, so a close view is stretched sooner than in a battle.
_MOST_PIXELS = 3_000_000
_SHADOW_CM = 3.0
_LARGEST_CARRIED_CM2 = 2000


class TablePicture:
    """This shows the last painting, touched up with flat shapes until the next one is ready."""

    def __init__(self) -> None:
        self._map: Map | None = None
        self._wanted: Map | None = None
        self._full: PaintJob | None = None
        self._bare: PaintJob | None = None
        self._bare_map: Map | None = None
        self._painted: tuple[Map, pygame.Surface] | None = None
        #: The ground alone, for wiping out terrain that has gone.
        self._ground: pygame.Surface | None = None
        self._view: tuple[object, tuple[pygame.Surface, pygame.Rect]] | None = None

    @property
    def busy(self) -> bool:
        return not (self._full and self._full.painting and self._bare and self._bare.painting)

    def follow(self, map_: Map, px_per_cm: float, *, wait: bool = False) -> None:
        """Keep the painter at work on the latest map."""
        px_per_cm = min(px_per_cm, math.sqrt(_MOST_PIXELS / (map_.width_cm * map_.height_cm)))
        wanted = self._wanted if self._wanted and map_ is self._map else _paintable(map_)
        if not self._full or (wanted, px_per_cm) != (self._wanted, self._full.px_per_cm):
            self._full = PaintJob(wanted, px_per_cm)
        self._map, self._wanted, bare = map_, wanted, replace(wanted, terrain=())
        if not self._bare or (bare, px_per_cm) != (self._bare_map, self._bare.px_per_cm):
            self._bare, self._bare_map = PaintJob(bare, px_per_cm), bare
        self._full.ensure_running(wait=wait)
        if self._full.painting:
            self._painted = wanted, self._full.painting
            self._bare.ensure_running(wait=wait)
            self._ground = self._bare.painting or self._ground

    def draw(self, brush: Brush, map_: Map) -> None:
        camera = brush.camera
        if self._painted is None or _size_and_picture(self._painted[0]) != _size_and_picture(map_):
            paintable = _paintable(map_)
            self._painted = paintable, sketch_table(paintable, min(camera.px_per_cm, 10))
            self._ground = None
        painted, painting = self._painted
        gone = frozenset(painted.terrain).difference(map_.terrain)
        key = painting, self._ground, gone, camera.table_px, camera.viewport.copy()
        if self._view is None or self._view[0] != key:
            wiped = self._wiped(painted, painting, gone) if gone else painting
            fits = wiped.size == camera.table_px.size
            view = (wiped, camera.table_px) if fits else in_view(wiped, camera, smooth=True)
            self._view = key, view
        brush.canvas.surface.blit(*self._view[1])
        for patch in set(map_.patches).difference(painted.patches):
            draw_flat(brush, map_, patch)
        known, before = set(painted.terrain), iter(painted.terrain)
        for piece in map_.terrain:
            was = next(before, piece)
            if piece in known:
                continue
            if was in gone and not _is_traced(map_, piece) and _is_moved(was, piece):
                image = _cut_out(painting, painted.width_cm, was, camera.px_per_cm)
                brush.canvas.surface.blit(image, camera.to_px(region(piece).bounds[:2]))
            else:
                draw_flat(brush, map_, piece)

    def _wiped(
        self, map_: Map, painting: pygame.Surface, gone: frozenset[Terrain]
    ) -> pygame.Surface:
        kept = shapely.union_all([region(piece) for piece in map_.terrain if piece not in gone])
        cleared = shapely.union_all([region(piece) for piece in gone]).buffer(_SHADOW_CM) - kept
        mask = stencil(cleared, (0, 0), painting.size, painting.width / map_.width_cm)
        if self._ground:
            ground = pygame.transform.scale(self._ground, painting.size)
            ground.blit(mask, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        else:
            ground = mask.copy()
            ground.fill(plain_colour(map_.ground), special_flags=pygame.BLEND_RGB_MULT)
        wiped = painting.copy()
        wiped.blit(mask, (0, 0), special_flags=pygame.BLEND_RGB_SUB)
        wiped.blit(ground, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
        return wiped


def draw_flat(brush: Brush, map_: Map, shape: Terrain | Patch) -> None:
    """Draw terrain flat, but only outline what would hide the picture, or the terrain on it."""
    for outline in solid_outlines(region(shape)):
        if isinstance(shape, Patch):
            brush.line(tuple(outline), plain_colour(shape.look), 4)
        elif _is_traced(map_, shape):
            brush.line(tuple(outline), INK, 3)
            brush.line(tuple(outline), tracing_colour(shape.kind), 1.5)
        else:
            brush.shape(outline, FLAT_COLOURS[shape.kind])
            brush.line(tuple(outline), INK, 1)


def _is_traced(map_: Map, piece: Terrain) -> bool:
    return map_.picture is not None and piece.look is None


def _is_moved(was: Terrain, piece: Terrain) -> bool:
    """Say whether a piece has only been moved, and is small enough to be carried whole."""
    (x, y), (to_x, to_y) = corners(was)[0], (corners(piece) or [(0, 0)])[0]
    small = region(was).envelope.area < _LARGEST_CARRIED_CM2
    return small and moved(was, (to_x - x, to_y - y)) == piece


@lru_cache(maxsize=32)
def _cut_out(
    painting: pygame.Surface, table_cm: float, piece: Terrain, px_per_cm: float
) -> pygame.Surface:
    """Return a piece as it was painted, with nothing round it."""
    left, top, right, bottom = region(piece).bounds
    width, height, scale = right - left, bottom - top, painting.width / table_cm
    part = pygame.Surface((math.ceil(width * scale), math.ceil(height * scale)), pygame.SRCALPHA)
    part.blit(painting, (-left * scale, -top * scale))
    image = pygame.transform.smoothscale_by(part, px_per_cm / scale)
    mask = stencil(region(piece), (left, top), image.size, px_per_cm)
    pygame.surfarray.pixels_alpha(image)[:] = pygame.surfarray.pixels_red(mask)
    return image


def _paintable(map_: Map) -> Map:
    """Strip a map of broken shapes, and of all that a painting does not show."""
    return replace(
        map_,
        name="",
        description="",
        home_zones=(),
        hiding_places=(),
        fallout_areas=(),
        terrain=tuple(piece for piece in map_.terrain if region(piece).area),
        patches=tuple(patch for patch in map_.patches if region(patch).area),
    )


def _size_and_picture(map_: Map) -> tuple[object, ...]:
    """Return the properties of a map that no touching up can change."""
    return map_.width_cm, map_.height_cm, map_.picture
