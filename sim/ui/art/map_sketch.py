"""Draw a small plan of a map, quickly."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from sim.content.layout import home_zone
from sim.content.maps import Map, Shape, table_of
from sim.geometry.table import TerrainKind
from sim.ui.art.pen import fill_shape
from sim.ui.art.picture import picture_ground
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import Rgb, mix

_GROUND: Rgb = (104, 94, 76)
# A picture is multiplied by this, so that the plan stands out on it.
_DIMMED: Rgb = (170, 170, 170)
_TERRAIN: dict[TerrainKind, Rgb] = {
    "rough": (84, 92, 58),
    "gap": (34, 58, 54),
    "platform": (150, 84, 56),
    "barricade": (190, 168, 112),
    "wall": (226, 222, 208),
}
# Drawn this much too large and shrunk, for smooth edges.
_FINER = 2


@lru_cache(maxsize=4)
def sketch(map_: Map, room_px: tuple[int, int], zones: Sequence[Rgb]) -> pygame.Surface:
    """Return a plan as large as fits, with the first home zones in the colours given."""
    scale = _FINER * min(room_px[0] / map_.width_cm, room_px[1] / map_.height_cm)
    size_px = round(map_.width_cm * scale), round(map_.height_cm * scale)
    if image := picture_ground(map_, size_px):
        image.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        fallout: Sequence[Shape] = ()
    else:
        image, fallout = pygame.Surface(size_px, depth=32), map_.fallout_areas
        image.fill(_GROUND)

    for area in fallout:
        fill_shape(image, area.outline(), mix(_GROUND, theme.RADIATION, 0.1), scale)
    for zone, colour in enumerate(zones):
        fill_shape(image, home_zone(map_, zone), mix(_GROUND, colour, 0.7), scale)
    for kind, colour in _TERRAIN.items():
        for piece in table_of(map_).pieces.values():
            if piece.kind == kind:
                fill_shape(image, piece.shape, colour, scale)
    for place in map_.hiding_places:
        pygame.draw.circle(image, theme.ACCENT, pygame.Vector2(place.at) * scale, 1.3 * scale)
    return pygame.transform.smoothscale_by(image, 1 / _FINER)
