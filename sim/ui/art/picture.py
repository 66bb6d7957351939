"""Show a map's own picture as the ground, with its terrain traced over it.

The picture already shows its walls and props, so terrain that names no look is only outlined.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from sim.content.maps import GROUND_PICTURE, Map, Terrain
from sim.content.pictures import Picture, opened
from sim.geometry.table import TerrainKind
from sim.ui.art.barricades import is_heavy
from sim.ui.art.ground_styles import plain_colour
from sim.ui.art.pen import fill_shape
from sim.ui.art.piece_canvas import paint_limits
from sim.ui.toolkit.colours import INK, Rgb


class _Tracing(NamedTuple):
    colour: Rgb
    #: The slopes of its hatching, which tell kinds apart without colour.
    slopes: tuple[int, ...] = ()
    dashed: bool = False


#: Lowest first.
_TRACINGS: dict[TerrainKind | Literal["heavy"], _Tracing] = {
    "rough": _Tracing((196, 208, 140), slopes=(1,), dashed=True),
    "gap": _Tracing((130, 200, 214), slopes=(1, -1)),
    "platform": _Tracing((236, 158, 110), slopes=(-1,)),
    "barricade": _Tracing((246, 196, 84), dashed=True),
    "heavy": _Tracing((246, 196, 84)),
    "wall": _Tracing((240, 236, 224)),
}
_EDGE_CM, _RIM_CM, _HATCH_CM, _DASH_CM = 0.12, 0.26, 1.6, 0.6
_EDGE_ALPHA, _RIM_ALPHA, _HATCH_ALPHA, _TINT_ALPHA = 210, 220, 130, 50
# A larger tracing is sharp enough without being drawn at twice the size and shrunk.
_MOST_SMOOTHED_PIXELS = 3_000_000


def picture_ground(map_: Map, size_px: tuple[int, int]) -> pygame.Surface | None:
    """Return the map's picture at this size, or None if it has none that can be shown."""
    picture = _surface(map_.picture) if map_.picture else None
    if picture is None:
        return None
    ground = pygame.Surface(size_px, depth=32)
    ground.fill(plain_colour(map_.ground))
    ground.blit(pygame.transform.smoothscale(picture, size_px))
    return ground


def tracing_colour(kind: TerrainKind) -> Rgb:
    return _TRACINGS[kind].colour


def trace(ground: pygame.Surface, map_: Map, terrain: Sequence[Terrain]) -> None:
    """Outline terrain in light on dark, so that it shows on any picture."""
    finer = 2 if ground.width * ground.height <= _MOST_SMOOTHED_PIXELS else 1
    layer = pygame.Surface((ground.width * finer, ground.height * finer), pygame.SRCALPHA)
    px_per_cm = layer.width / map_.width_cm
    limits = paint_limits(map_)

    for kind, (colour, slopes, dashed) in _TRACINGS.items():
        alike = (piece for piece in terrain if kind == ("heavy" if is_heavy(piece) else piece.kind))
        pieces = [piece.outline().intersection(limits) for piece in alike]
        shape = shapely.union_all(pieces)
        if shape.is_empty:
            continue
        inside = shape.buffer(-_RIM_CM, join_style="mitre")
        fill_shape(layer, shape.buffer(_EDGE_CM, quad_segs=2), (*INK, _EDGE_ALPHA), px_per_cm)
        for piece in _dashes(pieces) if dashed else [shape]:
            fill_shape(layer, piece, (*colour, _RIM_ALPHA), px_per_cm)
        fill_shape(layer, inside, (*colour, _TINT_ALPHA), px_per_cm)
        for line in _hatching(inside, slopes):
            points = (shapely.get_coordinates(line) * px_per_cm).tolist()
            pygame.draw.lines(layer, (*colour, _HATCH_ALPHA), False, points, 2 * finer)
    ground.blit(pygame.transform.smoothscale(layer, ground.size) if finer > 1 else layer)


def _dashes(pieces: Sequence[BaseGeometry]) -> Iterator[BaseGeometry]:
    """Cut each piece by bands that cross every direction that walls commonly take."""
    for piece in pieces:
        if not piece.is_empty:
            bands = _stripes(piece, slope=2, apart_cm=3 * _DASH_CM).buffer(_DASH_CM / 3)
            yield piece.difference(bands)


def _hatching(shape: BaseGeometry, slopes: Sequence[int]) -> Iterator[BaseGeometry]:
    for slope in () if shape.is_empty else slopes:
        lines = shapely.get_parts(_stripes(shape, slope, _HATCH_CM).intersection(shape))
        yield from (line for line in lines if line.length)


def _stripes(shape: BaseGeometry, slope: int, apart_cm: float) -> BaseGeometry:
    left, top, right, bottom = shape.bounds
    run = (bottom - top) / slope
    starts = np.arange(left - abs(run), right + abs(run), apart_cm)
    return shapely.MultiLineString([[(x, top), (x + run, bottom)] for x in starts])


@lru_cache(maxsize=2)
def _surface(picture: Picture) -> pygame.Surface | None:
    image = opened(picture, GROUND_PICTURE)
    if image is None:
        return None
    return pygame.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA")
