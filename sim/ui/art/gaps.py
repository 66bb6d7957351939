"""Paint gaps, which are dark and sunk below the table."""

from sim.ui.art.pen import ORIGIN, blob
from sim.ui.art.piece_canvas import PieceCanvas
from sim.ui.toolkit.colours import BONE, INK, RUST, STEEL, WOOD, Rgb, mix, shade

#: The height that stands for the table top, so that there is room to dig.
BRINK_Z = 1.6

_EARTH: Rgb = (104, 80, 56)
_WARNING_YELLOW: Rgb = (190, 164, 72)
_ASPHALT: Rgb = (38, 37, 40)
_PIT: Rgb = (20, 17, 16)
# Bluer and duller than a hotspot, since sludge does no harm.
_SLUDGE: Rgb = (36, 74, 68)
_SCUM: Rgb = (108, 146, 104)


def trench(piece: PieceCanvas) -> None:
    bank_cm = min(0.95, piece.strips[0].width * 0.36)
    _dig(piece, bank_cm, _PIT)
    _crumble(piece, bank_cm / 2)
    for at in piece.scatter(1.3, inset_cm=0.8):
        piece.pen.polygon(blob(piece.rng, at, 0.2, 5), piece.vary(shade(_EARTH, 0.45), 0.3))
    for at in piece.edge(1.7, 0.3):
        piece.pen.circle(at, 0.19, piece.vary(WOOD), BRINK_Z - 0.1)


def sludge(piece: PieceCanvas) -> None:
    rng, bank_cm = piece.rng, min(0.42, piece.strips[0].width * 0.2)
    _dig(piece, bank_cm, shade(_EARTH, 0.35))
    for step in range(6):
        colour = mix(mix(_SLUDGE, _SCUM, 0.55), _SLUDGE, min(1, step / 3))
        piece.pen.shape(piece.shape.buffer(-bank_cm - step * 0.1), colour, 0.4)
    _crumble(piece, bank_cm)
    for at in piece.scatter(1.2, inset_cm=bank_cm + 0.4):
        slick = mix(_SLUDGE, _SCUM, rng.uniform(0.08, 0.4))
        piece.pen.polygon(blob(rng, at, rng.uniform(0.3, 0.6), 14, 0.35), slick)
    for at in piece.scatter(1.1, inset_cm=bank_cm + 0.2):
        radius = rng.uniform(0.08, 0.22)
        piece.pen.ball(at, radius, _SCUM, 0.4)
        piece.pen.circle(
            (at[0] - radius / 3, at[1] - radius / 3), radius / 3, mix(_SCUM, BONE, 0.7)
        )


def duct(piece: PieceCanvas) -> None:
    piece.pen.shape(piece.shape, _WARNING_YELLOW, BRINK_Z)
    for pen, length, width in piece.cells(1.1, 40):
        pen.box(ORIGIN, (length / 2, width), INK)
    edge_cm = min(0.5, piece.strips[0].width * 0.2)
    piece.pen.shape(piece.inset(edge_cm), shade(STEEL, 0.4), 1.0)
    piece.pen.shape(piece.inset(edge_cm * 1.4), _PIT, 0.2)
    for strip in piece.strips:
        for across, colour in ((-0.1, RUST), (0.1, shade(STEEL, 0.45))):
            ends = [
                strip.point(end * (strip.length / 2 - 1), across * strip.width) for end in (-1, 1)
            ]
            piece.pen.limb(ends, 0.3, shade(colour, 0.8), 0.3)


def road(piece: PieceCanvas) -> None:
    """Flat and plain, so that its pieces join without a seam."""
    piece.pen.shape(piece.shape.buffer(0.1, join_style="mitre"), _ASPHALT, BRINK_Z)


def _crumble(piece: PieceCanvas, bank_cm: float) -> None:
    for at in piece.edge(0.7, bank_cm * 0.5):
        clod = blob(piece.rng, at, bank_cm * piece.rng.uniform(0.5, 1.3), 7)
        piece.pen.polygon(clod, piece.vary(shade(_EARTH, 0.85), 0.2), piece.rng.uniform(1.0, 1.4))


def _dig(piece: PieceCanvas, bank_cm: float, bottom: Rgb) -> None:
    for step in range(6):
        depth = step / 5
        floor = piece.shape.buffer(-bank_cm * depth)
        piece.pen.shape(floor, mix(_EARTH, bottom, depth), (BRINK_Z - 0.2) * (1 - 0.75 * depth))
