"""Draw the small things that tell figures apart: weapons, role badges and the rims of bases."""

from typing import Literal

from sim.geometry.shapes import Point
from sim.ui.art.pen import ORIGIN, Pen, polar, sector, star
from sim.ui.toolkit.colours import AMBER, BONE, INK, STEEL, WOOD, Rgb, shade

Weapon = Literal["none", "pistol", "submachine_gun", "shotgun", "long_gun", "laser", "blade", "axe"]
Badge = Literal["leader", "medic", "tech"]

#: The radius of the base that figures are drawn on, before they are scaled to their own.
BASE_CM = 1.25
_RIM_CM = 1.02
_GUNMETAL: Rgb = (206, 212, 220)
#: Kept for energy weapons.
BEAM: Rgb = (120, 240, 255)

_BOTH_HANDS = ((0.45, -0.42), (0.88, 0.2)), ((0.14, 0.66), (0.44, 0.36))
_RAISED = ((0.2, -0.62), (0.52, -0.38)), ((0.22, 0.7), (0.62, 0.6))
#: The elbow and hand of the left arm, then of the right, of a figure that faces along x.
ARMS: dict[Weapon, tuple[tuple[Point, Point], tuple[Point, Point]]] = {
    "none": (((0.12, -0.66), (0.45, -0.5)), ((0.12, 0.66), (0.45, 0.5))),
    "pistol": (((0.05, -0.66), (0.34, -0.56)), ((0.38, 0.48), (0.78, 0.3))),
    "submachine_gun": _BOTH_HANDS,
    "shotgun": _BOTH_HANDS,
    "long_gun": _BOTH_HANDS,
    "laser": _BOTH_HANDS,
    "blade": _RAISED,
    "axe": _RAISED,
}


def draw_base(pen: Pen, colour: Rgb, rim: int) -> None:
    pen.circle(ORIGIN, BASE_CM, INK, 0.25)
    pen.circle(ORIGIN, BASE_CM - 0.05, shade(colour, 1.12), 0.3)
    match rim % 4:
        case 1:
            for angle in range(0, 360, 60):
                pen.polygon(sector(_RIM_CM - 0.02, BASE_CM - 0.05, angle - 7, angle + 7), INK)
        case 2:
            for angle in range(0, 360, 60):
                pen.circle(polar(1.1, angle), 0.15, INK)
                pen.circle(polar(1.1, angle), 0.1, BONE)
        case 3:
            for angle in range(45, 360, 90):
                pen.polygon(sector(_RIM_CM, BASE_CM - 0.07, angle - 20, angle + 20), BONE)
    pen.circle(ORIGIN, _RIM_CM, shade(colour, 0.22), 0.28)


def draw_weapon(pen: Pen, weapon: Weapon, z: float) -> None:
    """Draw a weapon with its grip at the origin, edged in black to show on any ground."""
    match weapon:
        case "pistol":
            pen.box((0.36, 0), (0.84, 0.32), INK, z)
            pen.box((0.36, 0), (0.68, 0.15), _GUNMETAL, z + 0.03)
        case "long_gun":
            rifle = pen.at(angle_deg=-12)
            rifle.box((0.2, 0), (1.3, 0.36), INK, z)
            rifle.box((1.1, 0), (0.9, 0.24), INK, z)
            rifle.box((0.2, 0), (1.14, 0.21), WOOD)
            rifle.box((0.25, 0), (0.45, 0.2), STEEL, z + 0.05)
            rifle.box((0.95, 0), (1.05, 0.11), _GUNMETAL, z + 0.03)
        case "submachine_gun":
            gun = pen.at(angle_deg=-12)
            gun.box((0.45, 0), (1.3, 0.36), INK, z)
            gun.box((0.62, 0.3), (0.32, 0.62), INK, z)
            gun.box((0.45, 0), (1.14, 0.2), _GUNMETAL, z + 0.03)
            gun.box((0.62, 0.3), (0.17, 0.46), _GUNMETAL, z + 0.03)
        case "shotgun":
            gun = pen.at(angle_deg=-12)
            gun.box((0.42, 0), (1.7, 0.5), INK, z)
            gun.box((0.05, 0), (0.8, 0.32), shade(WOOD, 1.25), z + 0.03)
            for side in (-1, 1):
                gun.box((0.8, side * 0.1), (0.8, 0.14), _GUNMETAL, z + 0.03)
        case "laser":
            gun = pen.at(angle_deg=-12)
            gun.box((0.45, 0), (1.6, 0.36), INK, z)
            gun.circle((1.2, 0), 0.28, INK, z)
            gun.box((0.45, 0), (1.44, 0.2), BONE, z + 0.03)
            gun.box((0.75, 0), (0.7, 0.2), BEAM)
            gun.circle((1.2, 0), 0.19, BEAM, z + 0.03)
        case "axe":
            axe = pen.at(angle_deg=-32)
            axe.box((0.45, 0), (1.4, 0.28), INK, z)
            axe.polygon([(0.62, -0.2), (1.1, -0.2), (1.3, 0.58), (0.42, 0.58)], INK, z)
            axe.box((0.45, 0), (1.24, 0.14), shade(WOOD, 1.25), z + 0.03)
            head = [(0.72, -0.12), (1.02, -0.12), (1.19, 0.5), (0.54, 0.5)]
            axe.polygon(head, shade(_GUNMETAL, 1.3), z + 0.06)
        case "blade":
            knife = pen.at(angle_deg=-32)
            knife.polygon([(0, -0.16), (0.9, -0.2), (1.3, -0.14), (0.9, 0.26), (0, 0.18)], INK, z)
            edge = [(0.16, -0.08), (0.9, -0.12), (1.13, -0.09), (0.86, 0.17), (0.16, 0.1)]
            knife.polygon(edge, shade(_GUNMETAL, 1.3), z + 0.03)
            knife.box((0.14, 0), (0.1, 0.46), WOOD)


def badge_angle_deg(facing_deg: float, number: int) -> float:
    """Return where a badge goes: behind the figure, clear of its weapon."""
    return facing_deg - 135 - 55 * number


def draw_badge(pen: Pen, badge: Badge) -> None:
    """Draw a star, a cross or a cog, on a button 0.5 in radius."""
    pen.circle(ORIGIN, 0.52, INK, 1.2)
    match badge:
        case "leader":
            pen.polygon(star(5, 0.21, 0.48), shade(AMBER, 1.1))
        case "medic":
            pen.circle(ORIGIN, 0.44, BONE)
            for size in ((0.66, 0.23), (0.23, 0.66)):
                pen.box(ORIGIN, size, (20, 140, 84))
        case "tech":
            for angle in (0, 60, 120):
                pen.at(angle_deg=angle).box(ORIGIN, (0.84, 0.19), BONE)
            pen.circle(ORIGIN, 0.3, BONE)
            pen.circle(ORIGIN, 0.14, INK)
