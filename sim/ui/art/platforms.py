"""Paint platforms, which are broad and rusting, with room on top for a figure."""

from random import Random

import shapely

from sim.ui.art.pen import ORIGIN, Pen, blob, polar
from sim.ui.art.piece_canvas import PieceCanvas
from sim.ui.toolkit.colours import BONE, INK, PAINTS, STEEL, WOOD, Rgb, mix, shade

_CHASSIS: Rgb = (44, 40, 38)
_GLASS: Rgb = (34, 48, 56)
_BLANKETS: tuple[Rgb, ...] = ((96, 112, 76), (96, 112, 76), (136, 72, 60), (86, 102, 128))


def container(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, _CHASSIS, 1.2)
    for pen, length, width in piece.cells(15, 6.5):
        colour = piece.vary(piece.rng.choice(PAINTS))
        _ribbed_roof(pen, length - 0.1, width - 0.1, colour)
        for x in (-1, 1):
            for y in (-1, 1):
                at = x * (length / 2 - 0.42), y * (width / 2 - 0.42)
                pen.box(at, (0.65, 0.65), shade(STEEL, 1.1), 1.75)
                pen.circle(at, 0.13, INK)


def car(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, _CHASSIS, 0.45)
    for pen, length, width in piece.cells(11, 5.2):
        _car(pen, length, width, piece.vary(piece.rng.choice(PAINTS)), piece.rng)


def truck(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, _CHASSIS, 0.6)
    for pen, length, width in piece.cells(17, 6.5):
        cab = min(4.4, length * 0.32)
        _cab(pen.at(((length - cab) / 2, 0)), cab, width, piece.rng.choice(PAINTS), piece.rng)
        load, load_length = pen.at((-cab / 2 - 0.15, 0)), length - cab - 0.3
        if piece.rng.random() < 0.5:
            _ribbed_roof(load, load_length, width, mix(piece.rng.choice(PAINTS), STEEL, 0.35))
        else:
            _flatbed(load, load_length, width, piece)


def bus(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, _CHASSIS, 0.6)
    for pen, length, width in piece.cells(22, 7):
        colour = piece.vary(piece.rng.choice(PAINTS))
        pen.box(ORIGIN, (length - 0.1, width - 0.1), colour, 1.2, corner=0.7)
        pen.box((length / 2 - 0.9, 0), (1.0, width * 0.8), _GLASS, 1.3, corner=0.3)
        panes = max(1, round(length / 2.2))
        for pane in range(panes):
            x = ((pane + 0.5) / panes - 0.5) * (length - 2.6) - 0.5
            pen.box((x, 0), (1.5, width * 0.9), _GLASS, 1.3)
        roof = length * 0.88, width * 0.72
        pen.cushion((-length * 0.03, 0), roof, mix(colour, BONE, 0.55), 1.35, corner=0.5)
        for x in (-0.3, -0.03, 0.24):
            hatch = INK if piece.rng.random() < 0.3 else colour
            pen.box((x * length, 0), (length * 0.09, width * 0.3), hatch, 2.2, corner=0.15)


def barge(piece: PieceCanvas) -> None:
    """Paint a barge decked from edge to edge, so that its bow may be of any shape."""
    colour, hull = piece.rng.choice(PAINTS), piece.strips[0]
    piece.pen.shape(piece.shape, colour, 1.6)
    piece.pen.shape(piece.inset(0.55), shade(mix(colour, STEEL, 0.5), 0.6), 1.2)
    # The bow tapers, so the hull's weight lies towards the stern.
    ahead, astern = (shapely.Point(hull.point(way, 0)) for way in (1, -1))
    backwards = piece.shape.centroid.distance(ahead) < piece.shape.centroid.distance(astern)
    pen = piece.pen.at(hull.at, hull.angle_deg + 180 * backwards)
    length, width = hull.length, hull.width
    _flatbed(pen.at((length * 0.02, 0)), length * 0.48, width * 0.7, piece)
    cabin = -length * 0.34, 0
    pen.box(cabin, (length * 0.17, width * 0.62), _GLASS, 1.5, corner=0.3)
    pen.cushion(cabin, (length * 0.14, width * 0.52), mix(colour, BONE, 0.6), 1.6, corner=0.3)
    pen.circle((cabin[0], width * 0.1), 0.42, STEEL, 2.4)
    pen.circle((cabin[0], width * 0.1), 0.26, INK)
    pen.ball((length * 0.35, 0), 0.45, STEEL, 1.4)
    for x, y in piece.edge(3.4, 0.3):
        piece.pen.ball((x, y), 0.24, _CHASSIS, 1.6)


def bunks(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, shade(STEEL, 0.5), 1.0)
    for pen, length, width in piece.cells(2.8, 5.5):
        pen.box(ORIGIN, (length - 0.12, width - 0.12), STEEL, 1.25)
        pen.cushion(ORIGIN, (length - 0.5, width - 0.5), shade(BONE, 0.72), 1.1, corner=0.2)
        pillow = pen.at((0, -width * 0.32), piece.rng.uniform(-12, 12))
        pillow.cushion(ORIGIN, (length * 0.58, width * 0.17), BONE, 1.6, corner=0.25)
        blanket = piece.vary(piece.rng.choice(_BLANKETS), 0.15)
        spread = width * piece.rng.uniform(0.35, 0.62)
        top = width / 2 - 0.25 - spread
        pen.cushion((0, top + spread / 2), (length - 0.45, spread), blanket, 1.4, corner=0.15)
        pen.box((0, top + 0.2), (length - 0.45, 0.45), shade(blanket, 1.3), 1.8)


def bench(piece: PieceCanvas) -> None:
    rng = piece.rng
    piece.pen.shape(piece.shape, _CHASSIS, 1.0)
    for pen, length, width in piece.cells(12, 5.5):
        _flatbed(pen, length, width, piece)
    for at in piece.scatter(2.2, inset_cm=1.0):
        if rng.random() < 0.6:
            piece.pen.circle(at, 0.48, shade(BONE, 0.9), 1.45)
            piece.pen.circle(at, 0.3, shade(BONE, 0.7), 1.38)
        else:
            piece.pen.at(at, rng.uniform(0, 90)).box(ORIGIN, (1.1, 0.7), rng.choice(PAINTS), 1.55)


def _car(pen: Pen, length: float, width: float, colour: Rgb, rng: Random) -> None:
    def pane(
        near: float, near_half: float, far: float, far_half: float
    ) -> list[tuple[float, float]]:
        """Return a window that bows outwards, given in shares of the car's size."""
        bow = 0.022 if far > near else -0.022
        half = [(near + bow / 2, 0), (near, near_half), (far, far_half), (far + bow * 0.7, 0.2)]
        whole = [*half, (far + bow, 0), *((x, -y) for x, y in reversed(half))]
        return [(x * length, y * width) for x, y in whole]

    for end in (-1, 1):
        pen.box((end * (length / 2 - 0.3), 0), (0.5, width * 0.9), shade(STEEL, 1.25), 0.7, 0.2)
    for inset, z in ((0.3, 0.8), (0.55, 0.95), (0.85, 1.05), (1.3, 1.1)):
        pen.box(ORIGIN, (length - 0.4 - inset, width - inset), colour, z, corner=0.75)
    bonnet = length * 0.325, 0
    pen.box(bonnet, (length * 0.21, width * 0.66), shade(colour, 0.62), corner=0.3)
    if rng.random() < 0.35:
        _engine(pen.at(bonnet), length * 0.19, width * 0.62)
    else:
        pen.box(bonnet, (length * 0.2, width * 0.63), shade(colour, 1.05), 1.17, corner=0.3)
        pen.box(bonnet, (length * 0.17, width * 0.14), None, 1.23)
    pen.box((-length * 0.385, 0), (length * 0.11, width * 0.64), shade(colour, 0.95), 1.17, 0.2)
    pen.box((-length * 0.055, 0), (length * 0.47, width * 0.8), shade(colour, 0.85), 1.25, 0.5)
    pen.polygon(pane(0.075, 0.29, 0.18, 0.37), _GLASS, 1.3)
    pen.polygon(pane(-0.21, 0.28, -0.285, 0.34), _GLASS, 1.3)
    for side in (-1, 1):
        for x in (-0.14, 0.01):
            pen.box((x * length, side * width * 0.36), (length * 0.135, width * 0.075), _GLASS)
        pen.box((length / 2 - 0.6, side * width * 0.33), (0.3, width * 0.14), BONE, corner=0.12)
        pen.box((0.52 - length / 2, side * width * 0.33), (0.22, width * 0.15), (170, 40, 30))
    roof = -length * 0.065, 0
    pen.box(roof, (length * 0.29, width * 0.6), shade(colour, 1.12), 1.48, corner=0.35)
    pen.box(roof, (length * 0.24, width * 0.48), None, 1.55, corner=0.35)
    _shatter(pen.at((length * 0.145, rng.uniform(-0.2, 0.2) * width)), length * 0.05, rng)


def _engine(pen: Pen, length: float, width: float) -> None:
    pen.box(ORIGIN, (length, width), INK, 0.75, corner=0.2)
    pen.box(ORIGIN, (length * 0.7, width * 0.5), shade(STEEL, 0.7), 0.95)
    pen.box((length * 0.42, 0), (length * 0.1, width * 0.85), STEEL, 1.0)
    pen.ball(ORIGIN, min(length, width) * 0.22, STEEL, 1.0)


def _shatter(pen: Pen, radius: float, rng: Random) -> None:
    for angle in range(0, 360, 50):
        end = polar(radius * rng.uniform(0.7, 1.2), angle + rng.uniform(-20, 20))
        pen.line([ORIGIN, end], 0.03, mix(_GLASS, BONE, 0.4))
    pen.polygon(blob(rng, ORIGIN, radius * 0.45, 7, 0.6), INK)


def _cab(pen: Pen, length: float, width: float, colour: Rgb, rng: Random) -> None:
    pen.box((length / 2 - 0.3, 0), (0.55, width * 0.96), shade(STEEL, 1.25), 0.8, corner=0.2)
    pen.cushion((-0.2, 0), (length - 0.4, width * 0.93), colour, 0.7, corner=0.6)
    pen.box((length * 0.1, 0), (length * 0.3, width * 0.78), _GLASS, 1.45, corner=0.3)
    pen.box((-length * 0.22, 0), (length * 0.48, width * 0.78), shade(colour, 1.12), 1.7, 0.3)
    _shatter(pen.at((length * 0.14, rng.uniform(-0.25, 0.25) * width)), length * 0.11, rng)
    for side in (-1, 1):
        pen.box((length / 2 - 0.6, side * width * 0.33), (0.3, width * 0.12), BONE, corner=0.12)
        pen.circle((0.3 - length / 2, side * width * 0.41), 0.26, STEEL, 1.9)
        pen.circle((0.3 - length / 2, side * width * 0.41), 0.15, INK)


def _ribbed_roof(pen: Pen, length: float, width: float, colour: Rgb) -> None:
    pen.box(ORIGIN, (length, width), shade(colour, 0.86), 1.66)
    pen.box(ORIGIN, (length - 0.8, width - 0.8), shade(colour, 0.88), 1.5)
    ribs = max(1, round((length - 1) / 0.9))
    for rib in range(ribs):
        x = ((rib + 0.5) / ribs - 0.5) * (length - 1)
        pen.box((x, 0), (0.48, width - 1.1), shade(colour, 1.04), 1.58)


def _flatbed(pen: Pen, length: float, width: float, piece: PieceCanvas) -> None:
    pen.box(ORIGIN, (length, width), shade(STEEL, 0.9), 1.6)
    pen.box(ORIGIN, (length - 0.7, width - 0.7), shade(WOOD, 0.35), 1.25)
    planks = max(1, round(width / 0.8))
    pitch = (width - 0.7) / planks
    for plank in range(planks):
        at = 0, (plank + 0.5 - planks / 2) * pitch
        pen.box(at, (length - 0.8, pitch - 0.1), piece.vary(mix(WOOD, STEEL, 0.25), 0.15), 1.3)
    for x in (-0.28, 0.28):
        pen.box((x * length, 0), (0.25, width), shade(STEEL, 0.8), 1.38)
