"""Paint walls and rough ground of metal: bulkheads, machines and scrap."""

from sim.geometry.shapes import Point
from sim.ui.art.pen import ORIGIN, Pen, blob, sector
from sim.ui.art.piece_canvas import PieceCanvas
from sim.ui.art.rough import bed
from sim.ui.toolkit.colours import BONE, INK, PAINTS, RUST, STEEL, Rgb, mix, shade

_PLATE: Rgb = (176, 188, 190)
_ENAMEL: Rgb = (112, 150, 132)
_COPPER: Rgb = (190, 124, 78)
_DEPTHS: Rgb = (46, 36, 32)


def steel(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, shade(_PLATE, 0.4), 1.85)
    for pen, length, width in piece.cells(4.2, 2.4):
        colour = piece.vary(_PLATE, 0.07)
        pen.box(ORIGIN, (length - 0.12, width - 0.1), colour, 2.1)
        pen.box(ORIGIN, (length * 0.66, width * 0.3), shade(colour, 0.8), 1.98)
        for x in (-1, 1):
            for y in (-1, 1):
                pen.circle((x * length * 0.41, y * width * 0.2), 0.11, shade(colour, 0.5), 2.2)


def machinery(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, shade(_ENAMEL, 0.4), 1.5)
    first = piece.rng.randrange(len(_UNITS))
    for number, (pen, length, width) in enumerate(piece.cells(4.4, 4.4), first):
        pen.box(ORIGIN, (length - 0.2, width - 0.2), piece.vary(_ENAMEL), 1.85, corner=0.3)
        _UNITS[number % len(_UNITS)](pen.at(scale=min(length, width) / 4))


def _fan(pen: Pen) -> None:
    pen.circle(ORIGIN, 1.6, _PLATE, 2.2)
    pen.circle(ORIGIN, 1.38, INK, 1.6)
    for angle in range(0, 360, 60):
        pen.polygon(sector(0.3, 1.28, angle, angle + 34), STEEL, 1.9)
    pen.ball(ORIGIN, 0.4, _PLATE, 1.95)


def _boiler(pen: Pen) -> None:
    for y in (-0.95, 0, 0.95):
        pen.limb([(-1.2, y), (1.2, y)], 0.75, _COPPER, 1.95)
    for x in (-0.7, 0.7):
        pen.box((x, 0), (0.25, 3), shade(STEEL, 0.7), 2.35)


def _controls(pen: Pen) -> None:
    pen.box(ORIGIN, (3.1, 3.1), shade(_ENAMEL, 0.55), 2.1, corner=0.2)
    for x in (-0.95, 0, 0.95):
        pen.circle((x, -0.8), 0.38, BONE, 2.2)
        pen.line([(x, -0.8), (x + 0.2, -1.05)], 0.08, INK)
    for y in (0.15, 0.6, 1.05):
        pen.box((0, y), (2.5, 0.22), INK, 1.95)


_UNITS = (_fan, _boiler, _controls)


def scrap(piece: PieceCanvas) -> None:
    """Paint scrap in tiers, each higher and brighter, so that it reads as a wall."""
    piece.pen.shape(piece.shape, _DEPTHS, 0.7)
    for at in piece.edge(1.1, 0.6):
        _scrap_item(piece, at, 1.0, 0.9, tone=0.62)
    for tier in range(4):
        for at in piece.scatter(1.5, inset_cm=1.0 + 1.1 * tier):
            _scrap_item(piece, at, 1.15, 1.1 + 0.35 * tier, tone=0.85 + 0.2 * tier)


def junk(piece: PieceCanvas) -> None:
    bed(piece, (104, 88, 74))
    for at in piece.scatter(0.9, inset_cm=0.2):
        _scrap_item(piece, at, 0.4, 0.12, tone=1.1)


def _scrap_item(piece: PieceCanvas, at: Point, scale: float, z: float, tone: float) -> None:
    rng = piece.rng
    pen, z = piece.pen.at(at, rng.uniform(0, 360), scale), z + rng.uniform(0, 0.2)
    paint = mix(rng.choice((*PAINTS, STEEL, _PLATE, _PLATE)), STEEL, 0.35)
    colour, kind = shade(mix(paint, RUST, rng.uniform(0.1, 0.6)), tone), rng.random()
    if kind < 0.3:
        pen.box(ORIGIN, (2.4, 1.5), colour, z)
        for x in (-0.9, -0.45, 0, 0.45, 0.9):
            pen.box((x, 0), (0.16, 1.5), shade(colour, 0.72))
    elif kind < 0.42:
        pen.circle(ORIGIN, 0.8, (50, 50, 52), z + 0.1)
        pen.circle(ORIGIN, 0.44, shade(STEEL, tone), z)
        pen.circle(ORIGIN, 0.15, INK)
    elif kind < 0.62:
        pen.box(ORIGIN, (3.0, 0.36), colour, z + 0.15)
    else:
        pen.polygon(blob(rng, ORIGIN, 1.15, 5), colour, z)
