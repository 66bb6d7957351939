"""Paint rough ground as low clutter on a darker bed, which shows exactly where it lies."""

from random import Random

from sim.geometry.shapes import Point
from sim.ui.art.pen import ORIGIN, Pen, blob, polar
from sim.ui.art.piece_canvas import PieceCanvas
from sim.ui.toolkit.colours import BONE, RUST, WOOD, Rgb, mix, shade

_STONE: Rgb = (160, 154, 144)
_BRICK: Rgb = (158, 90, 66)
_LEAVES: tuple[Rgb, ...] = ((104, 112, 62), (126, 124, 70), (88, 100, 60), (146, 128, 78))


def rubble(piece: PieceCanvas) -> None:
    pen, rng = piece.pen, piece.rng
    bed(piece, (104, 93, 80))
    for at in piece.scatter(0.6) + piece.edge(0.5, 0.2):
        pen.polygon(
            blob(rng, at, rng.uniform(0.14, 0.32), 5), piece.vary((128, 118, 106), 0.3), 0.1
        )
    for at in piece.scatter(3.6, inset_cm=1.2):
        timber = rng.random() < 0.5
        size, colour = ((2.6, 0.36), shade(WOOD, 0.8)) if timber else ((2.4, 0.1), RUST)
        pen.at(at, rng.uniform(0, 180)).box(ORIGIN, size, colour, 0.3)
    for at in piece.scatter(1.0, inset_cm=0.35):
        z = rng.uniform(0.2, 0.42)
        if rng.random() < 0.42:
            pen.at(at, rng.uniform(0, 180)).box(ORIGIN, (0.8, 0.42), piece.vary(_BRICK, 0.2), z)
        else:
            pen.polygon(blob(rng, at, rng.uniform(0.3, 0.65), 5), piece.vary(_STONE, 0.2), z)
    for at in piece.scatter(3.0, inset_cm=1.0):
        pen.polygon(blob(rng, at, rng.uniform(0.7, 1.1), 5), piece.vary(_STONE), 0.55)


def scrub(piece: PieceCanvas) -> None:
    pen, rng = piece.pen, piece.rng
    bed(piece, (92, 88, 56))
    for at in piece.scatter(1.3) + piece.edge(0.9, 0.35):
        tuft(pen, at, rng.uniform(0.45, 0.7), piece.vary(rng.choice(_LEAVES), 0.15), rng)
    for at in piece.scatter(2.1, inset_cm=0.8):
        colour = rng.choice(_LEAVES)
        for radius, count, z in ((0.7, 9, 0.25), (0.38, 6, 0.42), (0.1, 2, 0.55)):
            for leaf in range(count):
                spot = polar(radius * rng.uniform(0.7, 1.2), 360 * leaf / count, at)
                leaves = piece.vary(shade(colour, 0.75 + z * 0.8))
                pen.polygon(blob(rng, spot, 0.38, 8, 0.5), leaves, z + rng.uniform(0, 0.1))


def bed(piece: PieceCanvas, colour: Rgb) -> None:
    """Paint a scalloped bed, which reaches the edge without looking cut out."""
    piece.pen.shape(piece.shape.buffer(-0.35), colour)
    for at in piece.edge(0.55, 0.45):
        piece.pen.polygon(blob(piece.rng, at, piece.rng.uniform(0.3, 0.6), 8), colour)


def tuft(pen: Pen, at: Point, radius_cm: float, colour: Rgb, rng: Random) -> None:
    for angle in range(0, 360, 45):
        tip = polar(radius_cm * rng.uniform(0.6, 1.1), angle + rng.uniform(-20, 20), at)
        blade = [polar(0.08, angle - 90, at), tip, polar(0.08, angle + 90, at)]
        pen.polygon(blade, mix(colour, BONE, rng.uniform(0, 0.18)), 0.12)
