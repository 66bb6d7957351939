"""Paint barricades, which are low and made of many small parts."""

from sim.content.maps import Terrain
from sim.ui.art.pen import ORIGIN
from sim.ui.art.piece_canvas import PieceCanvas
from sim.ui.toolkit.colours import BONE, INK, PAINTS, RUST, STEEL, WOOD, Rgb, mix, shade

_SACKING: Rgb = (196, 178, 128)
_WARNING_RED: Rgb = (172, 72, 54)
_RUBBER: Rgb = (60, 60, 63)
_PIPE: Rgb = (112, 146, 140)
_COPING: Rgb = (190, 176, 150)
_IRON: Rgb = (62, 74, 94)


def sandbags(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, shade(_SACKING, 0.4), 0.3)
    for pen, length, width in piece.cells(1.5, 0.95, bonded=True):
        bag, colour = pen.at(angle_deg=piece.rng.uniform(-7, 7)), piece.vary(_SACKING)
        bag.box(ORIGIN, (length + 0.1, width), shade(colour, 0.5), corner=0.34)
        bag.cushion(ORIGIN, (length - 0.04, width - 0.1), colour, 0.55, corner=0.32)
        seam = length * 0.3
        bag.line([(seam, -width * 0.3), (seam, width * 0.3)], 0.04, shade(colour, 0.7))


def fence(piece: PieceCanvas) -> None:
    rng = piece.rng
    piece.pen.shape(piece.shape, shade(WOOD, 0.34), 0.2)
    for pen, length, width in piece.cells(2.8, 0.45):
        colour = piece.vary(rng.choice((WOOD, WOOD, mix(WOOD, BONE, 0.35))), 0.14)
        plank = pen.at(angle_deg=rng.uniform(-2.5, 2.5))
        plank.box(ORIGIN, (length, width * 0.78), shade(colour, 1.1), rng.uniform(0.5, 0.6))
    for pen, length, width in piece.cells(2.8, 1.6):
        pen.at(angle_deg=rng.uniform(-30, 30)).box(ORIGIN, (0.3, width * 1.2), WOOD, 0.7)
        for end in (-1, 1):
            pen.ball((end * length / 2, 0), 0.34, shade(WOOD, 0.7), 0.7)


def barrier(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, shade(STEEL, 0.4), 0.2)
    for pen, length, width in piece.cells(3.6, 1.4):
        pen.cushion(ORIGIN, (length - 0.14, width), piece.vary(shade(BONE, 0.82), 0.05), 0.5, 0.1)
        for middle in (-0.3, 0, 0.3):
            x, lean, half = middle * length, length * 0.05, length * 0.075
            top, foot = (x + lean, -width / 2), (x - lean, width / 2)
            stripe = [(top[0] - half, top[1]), (top[0] + half, top[1])]
            stripe += [(foot[0] + half, foot[1]), (foot[0] - half, foot[1])]
            pen.polygon(stripe, piece.vary(_WARNING_RED))


def tyres(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, (140, 120, 90), 0.15)
    for pen, length, width in piece.cells(1.5, 1.5):
        radius, z = max(length, width) * 0.52, piece.rng.uniform(0.5, 0.8)
        colour = piece.vary(_RUBBER, 0.2)
        pen.circle(ORIGIN, radius, shade(colour, 0.7), z - 0.15)
        pen.circle(ORIGIN, radius * 0.86, shade(colour, 1.3), z)
        if piece.rng.random() < 0.7:
            pen.circle(ORIGIN, radius * 0.64, piece.vary(shade(BONE, 0.75), 0.2))
        pen.circle(ORIGIN, radius * 0.48, INK, z - 0.35)


def pipe(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, shade(_PIPE, 0.35), 0.2)
    for pen, length, width in piece.cells(4.5, 1.7):
        colour = piece.vary(_PIPE, 0.06)
        for step in range(7):
            across = 1 - (step / 7) ** 1.5
            z = 0.3 + 0.45 * width * (1 - across**2) ** 0.5
            pen.box(ORIGIN, (length, width * 0.94 * across), shade(colour, 0.8 + step * 0.07), z)
        for end in (-1, 1):
            at = end * (length / 2 - 0.16), 0
            pen.box(at, (0.26, width), mix(STEEL, RUST, 0.4), 0.45 + 0.45 * width)


def stonework(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, shade(_COPING, 0.4), 0.3)
    for pen, length, width in piece.cells(1.5, 1.6):
        pen.cushion(ORIGIN, (length - 0.1, width - 0.08), piece.vary(_COPING, 0.12), 0.5, 0.15)


def drums(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, (96, 84, 70), 0.15)
    for pen, length, width in piece.cells(1.7, 1.7):
        radius, colour = max(length, width) * 0.5, shade(piece.rng.choice(PAINTS), 1.15)
        pen.circle(ORIGIN, radius, shade(colour, 1.2), 0.85)
        pen.circle(ORIGIN, radius * 0.8, colour, 0.72)
        pen.at(angle_deg=piece.rng.uniform(0, 360)).circle((radius * 0.45, 0), radius * 0.16, INK)


def is_heavy(terrain: Terrain) -> bool:
    return terrain.kind == "barricade" and terrain.cover == "heavy"


def reinforce(piece: PieceCanvas) -> None:
    """Mark heavy cover of any look in the same way, with a black edge and iron posts."""
    piece.pen.shape(piece.rim(min(0.24, piece.strips[0].width / 5)), INK)
    for pen, length, width in piece.cells(4.5, 2.2):
        for end in (-1, 1):
            post = pen.at((end * (length / 2 - 0.3), 0))
            post.box(ORIGIN, (0.6, width), _IRON, 1.15)
            for side in (-1, 1):
                post.circle((0, side * width * 0.22), 0.1, shade(STEEL, 1.6), 1.2)
