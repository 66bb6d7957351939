"""Paint walls, which are the tallest things on the table and solid from edge to edge."""

import math
from itertools import pairwise

import shapely

from sim.geometry.shapes import between, polygons
from sim.ui.art.pen import ORIGIN, blob, crack, polar
from sim.ui.art.piece_canvas import PieceCanvas
from sim.ui.toolkit.colours import RUST, Rgb, mix, shade

_CONCRETE: Rgb = (200, 195, 182)
_BRICK: Rgb = (174, 98, 74)
_MORTAR: Rgb = (190, 172, 148)
_ROCK: Rgb = (160, 148, 132)
_BARK: Rgb = (74, 54, 40)
_HEARTWOOD: Rgb = (206, 174, 126)


def concrete(piece: PieceCanvas) -> None:
    rng = piece.rng
    piece.pen.shape(piece.shape, shade(_CONCRETE, 0.55), 1.85)
    for pen, length, width in piece.cells(3.4, 1.9, bonded=True):
        z = rng.uniform(1.95, 2.1)
        pen.box(ORIGIN, (length - 0.12, width - 0.1), piece.vary(_CONCRETE, 0.06), z)
        if rng.random() < 0.45:
            start = rng.uniform(-0.4, 0.4) * length, -width / 2
            pen.line(crack(rng, start, 90, width), 0.05, shade(_CONCRETE, 0.5))
        if rng.random() < 0.4:
            chip = rng.uniform(-0.4, 0.4) * length, rng.choice((-0.5, 0.5)) * width
            pen.polygon(blob(rng, chip, 0.75, 8), shade(_CONCRETE, 0.74), z - 0.2)
            for x in (chip[0] - 0.2, chip[0] + 0.2):
                pen.line([(x, chip[1] - 0.5), (x, chip[1] + 0.5)], 0.08, RUST, z - 0.1)


def brick(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, _MORTAR, 1.95)
    for pen, length, width in piece.cells(1.3, 0.62, bonded=True):
        missing = piece.rng.random() < 0.07
        colour = piece.vary(shade(_BRICK, 0.7) if missing else _BRICK, 0.15)
        pen.box(ORIGIN, (length - 0.14, width - 0.14), colour, 1.8 if missing else 2.02)


def rock(piece: PieceCanvas) -> None:
    _boulders(piece, _ROCK, 3.0)


def bedrock(piece: PieceCanvas) -> None:
    """Paint stone darker and coarser than a rock, so that a mass of it does not draw the eye."""
    _boulders(piece, shade(_ROCK, 0.52), 4.6)


def _boulders(piece: PieceCanvas, stone: Rgb, size_cm: float) -> None:
    rng = piece.rng
    piece.pen.shape(piece.shape, shade(stone, 0.42), 0.7)
    for boulder in _split(piece, size_cm):
        colour, top = piece.vary(stone), rng.uniform(1.9, 2.5)
        piece.pen.shape(boulder, shade(colour, 0.82), 0.9)
        # Each layer draws in towards a peak that is off centre, which makes uneven facets.
        middle = boulder.representative_point()
        peak = polar(0.2 * math.sqrt(boulder.area), rng.uniform(0, 360), (middle.x, middle.y))
        outline = shapely.get_coordinates(boulder.exterior).tolist()
        for step in range(1, 13):
            layer = [between(corner, peak, step * 0.042) for corner in outline]
            paint = shade(colour, 1.08) if step == 12 else None
            piece.pen.polygon(layer, paint, 0.9 + (top - 0.9) * step / 12)
        for start, end in pairwise(outline):
            facet = [start, end, between(end, peak, 0.5), between(start, peak, 0.5)]
            piece.pen.polygon(facet, piece.vary(shade(colour, 0.9), 0.07))
    for at in piece.scatter(2.2):
        lichen = mix(stone, (150, 140, 70), rng.uniform(0.2, 0.6))
        piece.pen.polygon(blob(rng, at, rng.uniform(0.1, 0.35), 9, 0.6), lichen)


def tree(piece: PieceCanvas) -> None:
    """Paint dead trunks with no canopy, so that all that is seen blocks sight."""
    rng = piece.rng
    piece.pen.shape(piece.shape, shade(_BARK, 0.6), 1.2)
    for at in piece.scatter(0.7):
        root = piece.pen.at(at, rng.uniform(0, 180))
        root.line([(-0.9, 0), (0.9, 0)], 0.22, piece.vary(_BARK, 0.3), rng.uniform(1.25, 1.45))
    for trunk in _split(piece, 3.8):
        heart, edge = shapely.get_coordinates(shapely.maximum_inscribed_circle(trunk)).tolist()
        outline = blob(rng, heart, 1.12 * math.dist(heart, edge), 30, 0.08)
        piece.pen.polygon(outline, _BARK, 1.5)
        for corner in outline:
            ridge = [corner, between(corner, heart, 0.4)]
            piece.pen.line(ridge, 0.17, piece.vary(shade(_BARK, 1.25), 0.3), rng.uniform(1.6, 1.9))
        for step in range(7):
            grain = [between(c, heart, 0.27 + 0.1 * step + 0.04 * rng.random()) for c in outline]
            piece.pen.polygon(grain, shade(_HEARTWOOD, 0.76 if step % 2 else 1), 2.05)
        for corner in rng.sample(outline, 3):
            piece.pen.line([heart, between(corner, heart, 0.2)], 0.07, _BARK, 1.9)


def _split(piece: PieceCanvas, size_cm: float) -> list[shapely.Polygon]:
    """Break the shape into lumps of about this size, with seams between."""
    seeds = piece.scatter(size_cm)
    if len(seeds) < 2 or piece.shape.area < size_cm**2:
        return polygons(piece.shape)
    cells = shapely.voronoi_polygons(shapely.MultiPoint(seeds), extend_to=piece.shape)
    return [
        lump
        for cell in polygons(cells)
        for lump in polygons(cell.buffer(-0.05).intersection(piece.shape))
    ]
