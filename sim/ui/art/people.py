"""Draw the models on two legs: humans, mutants and brutes. Each faces along x."""

from sim.geometry.shapes import Point
from sim.ui.art.factions import draw_back, draw_headgear
from sim.ui.art.figure_look import CANVAS, SUIT, FigureLook, Palette
from sim.ui.art.kit import ARMS, draw_weapon
from sim.ui.art.pen import ORIGIN, Pen, polar, sector
from sim.ui.toolkit.colours import BONE, INK, STEEL, Rgb, shade

#: How much thicker than a human's a brute's trunk and arms are.
_BRUTES_BULK = 1.6


def draw_standing(pen: Pen, look: FigureLook, palette: Palette, bold: float) -> None:
    mutant = look.build == "mutant"
    draw_back(pen, look, palette)
    for side, (elbow, hand) in zip((-1, 1), ARMS[look.weapon], strict=True):
        sleeve = palette.skin if mutant else shade(palette.coat, 0.88)
        pen.limb([(-0.05, side * 0.5), elbow, hand], 0.28, sleeve, 0.55)
    pen.limb([(-0.1, -0.36), (-0.1, 0.36)], 0.62, palette.coat, 0.62)
    if mutant:
        _third_arm(pen, palette, 0.7)
    if look.worn == "armour":
        _shoulder_plates(pen, 0.82)
    draw_weapon(pen.at(ARMS[look.weapon][1][1], scale=bold**0.5), look.weapon, 0.72)
    for _, hand in ARMS[look.weapon]:
        pen.ball(hand, 0.14, palette.skin, 0.72)
    _head(pen, look, palette, 0.9)


def draw_standing_brute(pen: Pen, look: FigureLook, palette: Palette, bold: float) -> None:
    for side in (-1, 1):
        arm = [(-0.2, side * 0.62), (0.16, side * 0.86), (0.62, side * 0.66)]
        pen.limb(arm, 0.6, INK, 0.5)
        pen.limb(arm, 0.48, shade(palette.skin, 0.92), 0.6)
        pen.circle((0.76, side * 0.58), 0.42, INK, 0.7)
        pen.ball((0.76, side * 0.58), 0.35, palette.skin, 0.75)
        for angle in (-45, 0, 45):
            pen.ball(polar(0.3, angle - side * 15, (0.76, side * 0.58)), 0.1, BONE, 0.9)
    pen.limb([(-0.3, -0.4), (-0.3, 0.4)], 1.1, INK, 0.7)
    pen.limb([(-0.3, -0.4), (-0.3, 0.4)], 1.0, palette.skin, 0.85)
    for side in (-1, 1):
        pen.line([(-0.76, side * 0.5), (0.16, side * 0.42)], 0.3, palette.gang)
    for x in (-0.92, -0.66, -0.4):
        pen.polygon([(x + 0.26, -0.15), (x - 0.1, 0), (x + 0.26, 0.15)], BONE, 1.4)
    if look.worn == "armour":
        _shoulder_plates(pen.at((-0.2, 0), scale=1.25), 1.3)
    draw_weapon(pen.at((0.76, 0.58), scale=0.7 * bold**0.5), look.weapon, 1.1)
    _head(pen.at((0.26, 0), scale=0.8), look, palette, 1.2)


def draw_down(pen: Pen, look: FigureLook, palette: Palette) -> None:
    bulk, trunk = _trunk(look, palette)
    for leg in (
        [(-0.3, -0.1), (-0.42, 0.5), (-0.92, 0.5)],
        [(-0.3, -0.2), (-0.75, 0.05), (-1.15, -0.1)],
    ):
        pen.limb(leg, 0.3, shade(palette.coat, 0.7), 0.15)
        pen.ball(leg[-1], 0.18, CANVAS, 0.2)
    pen.limb([(-0.25, -0.2), (0.3, -0.22)], 0.7 * bulk, trunk, 0.2)
    sleeve = palette.gang if look.build == "human" else shade(palette.skin, 0.85)
    pen.limb([(0.3, -0.1), (0.22, 0.45), (0.62, 0.62)], 0.26 * bulk, sleeve, 0.4 * bulk)
    pen.ball((0.66, 0.63), 0.15 * bulk**1.5, palette.skin, 0.4 * bulk)
    if look.build == "mutant":
        _third_arm(pen.at((-0.1, 0.1), -30, 0.8), palette, 0.4)
    _head(pen.at((0.78, -0.06), 60, 0.9), look, palette, 0.35 * bulk)


def draw_dead(pen: Pen, look: FigureLook, palette: Palette) -> None:
    """Draw a body without its head, since a skull is drawn there."""
    bulk, trunk = _trunk(look, palette)
    legs: list[list[Point]] = [
        [(-0.25, -0.15), (-0.7, -0.48), (-1.22, -0.52)],
        [(-0.25, 0.15), (-0.75, 0.3), (-1.12, 0.66)],
    ]
    arms: list[list[Point]] = [
        [(0.38, -0.3), (0.5, -0.78), (0.92, -0.98)],
        [(0.38, 0.3), (0.25, 0.75), (-0.08, 1.05)],
    ]
    for leg in legs:
        pen.limb(leg, 0.28, shade(palette.coat, 0.85), 0.08)
    sleeve = palette.coat if look.build == "human" else palette.skin
    for arm in arms:
        pen.limb(arm, 0.28 * bulk**1.5, shade(sleeve, 0.85), 0.08)
    pen.limb([(-0.15, 0), (0.3, 0)], 0.66 * bulk, trunk, 0.1)
    if look.build == "mutant":
        _third_arm(pen.at((0, 0.1), -50), palette, 0.1)


def _trunk(look: FigureLook, palette: Palette) -> tuple[float, Rgb]:
    return (_BRUTES_BULK, palette.skin) if look.build == "brute" else (1.0, palette.coat)


def _shoulder_plates(pen: Pen, z: float) -> None:
    for side in (-1, 1):
        pen.box((-0.07, side * 0.54), (0.72, 0.52), INK, corner=0.2)
        pen.cushion((-0.07, side * 0.54), (0.62, 0.42), shade(STEEL, 1.5), z, corner=0.16)


def _third_arm(pen: Pen, palette: Palette, z: float) -> None:
    arm = [(-0.2, -0.5), (0.0, -0.96), (0.44, -0.98)]
    pen.limb(arm, 0.4, INK, z - 0.1)
    for angle in (-30, 10, 50):
        claw = pen.at(arm[-1], angle)
        claw.polygon([(0, -0.15), (0.66, 0), (0, 0.15)], INK, z - 0.1)
        claw.polygon([(0, -0.09), (0.54, 0), (0, 0.09)], BONE, z)
    pen.limb(arm, 0.28, palette.skin, z)
    pen.ball(arm[0], 0.3, shade(palette.skin, 0.9), z + 0.1)


def _head(pen: Pen, look: FigureLook, palette: Palette, z: float) -> None:
    pen.circle(ORIGIN, 0.42, INK)
    if look.worn == "suit":
        pen.ball(ORIGIN, 0.38, shade(SUIT, 1.08), z)
        pen.polygon(sector(0.14, 0.39, -58, 58), (36, 84, 98))
    elif look.build == "human":
        pen.ball((0.03, 0), 0.34, palette.skin, z)
        draw_headgear(pen, look, palette, z)
    else:
        pen.ball(ORIGIN, 0.37, shade(palette.skin, 1.1), z)
        pen.ball(
            polar(0.26, 130 + 50 * (look.variant % 3)), 0.18, shade(palette.skin, 0.8), z + 0.2
        )
        for angle in (-52, 0, 52):
            pen.circle(polar(0.24, angle), 0.11, INK)
            pen.circle(polar(0.25, angle), 0.06, BONE)
