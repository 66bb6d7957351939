"""Paint the whole static table: its ground, its terrain, and the terrain's shadows."""

import math
from collections.abc import Callable, Generator, Iterator
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from sim.content.maps import Map, Terrain, TerrainLook
from sim.geometry.shapes import rings
from sim.geometry.table import TerrainKind
from sim.ui.art import barricades, gaps, metalwork, platforms, rough, walls
from sim.ui.art.ground import paint_ground
from sim.ui.art.ground_styles import plain_colour
from sim.ui.art.light import SHADOW_CM, SUNLIGHT, Wear
from sim.ui.art.pen import Pen, crack, fill_shape, solid_outlines
from sim.ui.art.picture import picture_ground, trace
from sim.ui.art.piece_canvas import PieceCanvas, paint_limits, seeded_rng, strips_of
from sim.ui.art.rasters import Grid, blurred, flat, red_of, surface_of
from sim.ui.toolkit.colours import INK, Rgb


class _KindStyle(NamedTuple):
    """All looks of a kind share this style, so that the kind can be read at a glance."""

    shadow_cm: float
    outline_cm: float
    ground_z: float = 0


#: In the order of painting, lowest first.
_KIND_STYLES: dict[TerrainKind, _KindStyle] = {
    "rough": _KindStyle(shadow_cm=0, outline_cm=0),
    "gap": _KindStyle(shadow_cm=0, outline_cm=0.1, ground_z=gaps.BRINK_Z),
    "barricade": _KindStyle(shadow_cm=0.3, outline_cm=0),
    "platform": _KindStyle(shadow_cm=1.5, outline_cm=0.12),
    "wall": _KindStyle(shadow_cm=2.4, outline_cm=0.15),
}
FLAT_COLOURS: dict[TerrainKind, Rgb] = {
    "rough": (112, 100, 78),
    "gap": (44, 40, 34),
    "barricade": (150, 136, 104),
    "platform": (116, 92, 76),
    "wall": (176, 170, 158),
}
_HEAVY_BARRICADE_SHADOW_CM = 1.2
_SHADOW_PX_PER_CM = 5
# Painted whole, a wall round the table would take over a gigabyte when zoomed in.
_TILE_PX = 1000

_LOOKS: dict[TerrainLook, tuple[Callable[[PieceCanvas], None], Wear]] = {
    "concrete": (walls.concrete, Wear(grime=0.7)),
    "brick": (walls.brick, Wear(grime=0.8)),
    "rock": (walls.rock, Wear(grime=1)),
    "bedrock": (walls.bedrock, Wear(grime=0.6)),
    "tree": (walls.tree, Wear(grime=0.7)),
    "steel": (metalwork.steel, Wear(grime=0.6, rust=0.12)),
    "machinery": (metalwork.machinery, Wear(grime=0.6, rust=0.15)),
    "scrap": (metalwork.scrap, Wear(grime=0.6, rust=0.2)),
    "sandbags": (barricades.sandbags, Wear(grime=0.7)),
    "fence": (barricades.fence, Wear(grime=0.7)),
    "barrier": (barricades.barrier, Wear(grime=0.8, rust=0.1)),
    "tyres": (barricades.tyres, Wear(grime=0.8)),
    "pipe": (barricades.pipe, Wear(grime=0.6, rust=0.35)),
    "stonework": (barricades.stonework, Wear(grime=0.8)),
    "drums": (barricades.drums, Wear(grime=0.6, rust=0.25)),
    "container": (platforms.container, Wear(grime=0.7, rust=0.3)),
    "car": (platforms.car, Wear(grime=0.7, rust=0.45)),
    "truck": (platforms.truck, Wear(grime=0.7, rust=0.3)),
    "bus": (platforms.bus, Wear(grime=0.7, rust=0.3)),
    "barge": (platforms.barge, Wear(grime=0.7, rust=0.25)),
    "bunks": (platforms.bunks, Wear(grime=0.7)),
    "bench": (platforms.bench, Wear(grime=0.7)),
    "trench": (gaps.trench, Wear(grime=1)),
    "sludge": (gaps.sludge, Wear(grime=0.6)),
    "duct": (gaps.duct, Wear(grime=0.7)),
    "road": (gaps.road, Wear()),
    "rubble": (rough.rubble, Wear(grime=0.8)),
    "scrub": (rough.scrub, Wear(grime=0.8)),
    "junk": (metalwork.junk, Wear(grime=0.8, rust=0.2)),
}


_HAZE, _HAZE_OPACITY = (70, 64, 60), 92
# A picture should keep its own colours, and the outlines on it their brightness.
_PICTURE_HAZE_OPACITY = 30


def sketch_table(map_: Map, px_per_cm: float) -> pygame.Surface:
    """Draw the table quickly in flat shapes, to stand in until the painting is ready."""
    if pictured := picture_ground(map_, _size_px(map_, px_per_cm)):
        trace(pictured, map_, map_.terrain)
        return pictured
    surface = pygame.Surface(_size_px(map_, px_per_cm), depth=32)
    surface.fill(plain_colour(map_.ground))
    shapes = [(patch.outline(), plain_colour(patch.look)) for patch in map_.patches]
    for kind, colour in FLAT_COLOURS.items():
        shapes += [(terrain.outline(), colour) for terrain in map_.terrain if terrain.kind == kind]
    table = shapely.box(0, 0, map_.width_cm, map_.height_cm)
    for shape, colour in shapes:
        fill_shape(surface, shape.intersection(table), colour, px_per_cm)
    return surface


def muted(table: pygame.Surface, map_: Map) -> pygame.Surface:
    """Dull a table where it lies, so that the figures and the discs stand out from it."""
    haze = pygame.Surface(table.size, depth=32)
    haze.fill(_HAZE)
    haze.set_alpha(_PICTURE_HAZE_OPACITY if map_.picture else _HAZE_OPACITY)
    table.blit(haze, (0, 0))
    return table


def _size_px(map_: Map, px_per_cm: float) -> tuple[int, int]:
    return max(1, round(map_.width_cm * px_per_cm)), max(1, round(map_.height_cm * px_per_cm))


def painting_in_steps(map_: Map, px_per_cm: float) -> Generator[None, None, pygame.Surface]:
    """Paint an opaque picture of a map, on which the point (x, y) is at (x, y) * `px_per_cm`.

    Terrain is painted exactly within its shape, and only shadows fall outside. Hiding places, home
    zones and fallout areas are left out. It pauses after each piece, where it can be given up.
    """
    size_px = _size_px(map_, px_per_cm)
    if surface := picture_ground(map_, size_px):
        trace(surface, map_, [terrain for terrain in map_.terrain if terrain.look is None])
        map_ = replace(map_, terrain=tuple(terrain for terrain in map_.terrain if terrain.look))
    else:
        surface = paint_ground(map_, size_px, px_per_cm)
    limits = paint_limits(map_)
    for kind in _KIND_STYLES:
        if kind == "barricade":
            shadows = pygame.transform.smoothscale(_shadows(map_), size_px)
            surface.blit(shadows, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        for terrain in map_.terrain:
            if terrain.kind == kind and (shape := terrain.outline().intersection(limits)).area:
                for tile, sheet in _tiles(shape, px_per_cm):
                    yield
                    painted = _painted(terrain, shape, sheet, px_per_cm)
                    surface.blit(painted, tile, tile.move(-sheet.left, -sheet.top))
    return surface


def _tiles(shape: BaseGeometry, px_per_cm: float) -> Iterator[tuple[pygame.Rect, pygame.Rect]]:
    """Yield tiles that cover a shape and its shadow, each with a larger sheet to paint it on."""
    margin_px = math.ceil(SHADOW_CM * px_per_cm) + 1
    left, top, right, bottom = (round(edge * px_per_cm) for edge in shape.bounds)
    area = pygame.Rect(left, top, right - left, bottom - top).inflate(2 * margin_px, 2 * margin_px)
    for corner in product(
        range(area.left, area.right, _TILE_PX), range(area.top, area.bottom, _TILE_PX)
    ):
        tile = pygame.Rect(corner, (_TILE_PX, _TILE_PX)).clip(area)
        sheet = tile.inflate(2 * margin_px, 2 * margin_px).clip(area)
        corners_cm = np.divide([sheet.topleft, sheet.bottomright], px_per_cm)
        if shape.intersects(shapely.MultiPoint(corners_cm).envelope):
            yield tile, sheet


def _painted(
    terrain: Terrain, shape: BaseGeometry, sheet: pygame.Rect, px_per_cm: float
) -> pygame.Surface:
    grid = Grid((sheet.left / px_per_cm, sheet.top / px_per_cm), sheet.size, px_per_cm)
    pen = Pen(grid, samples=3 if px_per_cm < 14 else 2)
    piece = PieceCanvas(pen, shape, strips_of(terrain), seeded_rng(terrain))
    style, (paint, wear) = _KIND_STYLES[terrain.kind], _LOOKS[terrain.appearance]
    paint(piece)
    if barricades.is_heavy(terrain):
        barricades.reinforce(piece)
    if style.outline_cm:
        pen.shape(piece.rim(min(style.outline_cm, piece.strips[0].width / 6)), INK)
    pen.trim(shape, style.ground_z)
    return pen.finish(wear)


def _shadows(map_: Map) -> pygame.Surface:
    """Return the light to multiply the ground by. Shadows that overlap do not deepen."""
    scale = _SHADOW_PX_PER_CM
    size_px = round(map_.width_cm * scale) + 1, round(map_.height_cm * scale) + 1
    mask = pygame.Surface(size_px, depth=32)
    for terrain in map_.terrain:
        heavy = barricades.is_heavy(terrain)
        length_cm = _HEAVY_BARRICADE_SHADOW_CM if heavy else _KIND_STYLES[terrain.kind].shadow_cm
        if terrain.appearance == "tree":
            _shade_with_boughs(mask, terrain)
        if length_cm:
            shape, fall = terrain.outline(), np.multiply(SUNLIGHT, length_cm)
            edges = (edge for ring in rings(shape) for edge in pairwise([*ring, ring[0]]))
            swept = [[a, b, b + fall, a + fall] for a, b in edges]
            for outline in (*solid_outlines(shape), *swept):
                pygame.draw.polygon(mask, "white", (np.array(outline) * scale).tolist())
    cast = red_of(mask)
    soot = blurred(blurred(cast, 1.5 * scale), scale)
    soot *= 1 + 0.6 * Grid((0, 0), size_px, scale).noise(2.2, 60, octaves=3)
    darkness = 0.68 * blurred(cast, 0.2 * scale) + 0.45 * soot
    # Shade is lit by the sky alone, so it loses more red than blue.
    return surface_of(255 - flat((136, 130, 112)) * darkness)


def _shade_with_boughs(mask: pygame.Surface, tree: Terrain) -> None:
    """Bare boughs show only in a tree's shadow, where nobody takes them for an obstacle."""
    rng, heart = seeded_rng(tree), tree.outline().representative_point()
    fork = heart.x + 2.4 * SUNLIGHT[0], heart.y + 2.4 * SUNLIGHT[1]
    for angle_deg in (5, 38, 70, 105):
        bough = crack(rng, fork, angle_deg, rng.uniform(4, 6.5))
        twigs = [crack(rng, bough[-5], angle_deg + turn, 2) for turn in (-45, 45)]
        for line, width_px in ((bough[:-3], 2), (bough, 1), *((twig, 1) for twig in twigs)):
            points = (np.array(line) * _SHADOW_PX_PER_CM).tolist()
            pygame.draw.lines(mask, "white", False, points, width_px)
