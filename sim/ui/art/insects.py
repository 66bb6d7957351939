"""Draw the giant insect, daubed with its gang's colour. It faces along x."""

from collections.abc import Sequence

from sim.geometry.shapes import Point
from sim.ui.art.figure_look import FigureLook, Palette
from sim.ui.art.kit import draw_weapon
from sim.ui.art.pen import Pen
from sim.ui.toolkit.colours import BONE, INK, Rgb, mix, shade

#: The legs of its right side, each from the hip.
_STRIDING: Sequence[Sequence[Point]] = (
    ((0.24, 0.1), (0.44, 0.62), (0.86, 0.86)),
    ((0.1, 0.1), (0.06, 0.72), (-0.06, 1.16)),
    ((0.0, 0.1), (-0.42, 0.68), (-0.9, 0.9)),
)
_CURLED: Sequence[Sequence[Point]] = (
    ((0.24, 0.1), (0.5, 0.66), (0.68, 0.4)),
    ((0.1, 0.1), (0.14, 0.8), (-0.08, 0.56)),
    ((0.0, 0.1), (-0.44, 0.78), (-0.6, 0.42)),
)


def draw_standing(pen: Pen, look: FigureLook, palette: Palette, bold: float) -> None:
    _legs(pen, _STRIDING, palette.skin, 0.35)
    _body(pen, palette.skin, palette.gang, 0.5)
    draw_weapon(pen.at((0.44, 0.62), scale=0.7 * bold**0.5), look.weapon, 0.72)


def draw_upturned(pen: Pen, _: FigureLook, palette: Palette) -> None:
    pen = pen.at(angle_deg=20, scale=0.85)
    _body(pen, mix(palette.skin, BONE, 0.45), palette.gang, 0.1)
    _legs(pen, _CURLED, palette.skin, 0.5)


def _legs(pen: Pen, legs: Sequence[Sequence[Point]], colour: Rgb, z: float) -> None:
    for leg in ([(x, side * y) for x, y in leg] for leg in legs for side in (-1, 1)):
        pen.limb(leg, 0.21, INK, z)
        pen.limb(leg, 0.11, shade(colour, 1.25), z + 0.05)


def _body(pen: Pen, shell: Rgb, daub: Rgb, z: float) -> None:
    for side in (-1, 1):
        jaw = [(0.7, side * 0.16), (1.02, side * 0.32), (1.28, side * 0.12)]
        pen.limb(jaw, 0.22, INK, z)
        pen.limb(jaw, 0.12, BONE, z + 0.05)
    pen.limb([(-0.74, 0), (-0.46, 0)], 0.88, INK, z)
    pen.limb([(-0.74, 0), (-0.46, 0)], 0.78, shell, z + 0.05)
    for x, width in ((-0.84, 0.72), (-0.5, 0.78)):
        pen.box((x, 0), (0.2, width), daub, corner=0.06)
    for x, radius in ((0.12, 0.28), (0.58, 0.3)):
        pen.circle((x, 0), radius + 0.05, INK, z)
        pen.ball((x, 0), radius, shell, z + 0.1)
    for side in (-1, 1):
        pen.ball((0.66, side * 0.2), 0.12, INK, z + 0.3)
