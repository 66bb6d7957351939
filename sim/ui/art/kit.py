"""Draw the small things that tell figures apart: weapons, role badges and the rims of bases."""

from typing import Literal

from sim.ui.art.inking import arc, bar, patch, slab, spot
from sim.ui.art.pen import ORIGIN, Pen, polar, sector, star
from sim.ui.toolkit.colours import AMBER, BONE, INK, STEEL, WOOD, Rgb, shade

Weapon = Literal[
    "none",
    "pistol",
    "submachine_gun",
    "shotgun",
    "long_gun",
    "laser",
    "bow",
    "flame",
    "blade",
    "axe",
]
Badge = Literal["leader", "medic", "tech"]

#: The radius of the base that figures are drawn on, before they are scaled to their own.
BASE_CM = 1.25
_RIM_CM = 0.92
_GUNMETAL: Rgb = (206, 212, 220)
#: Kept for energy weapons.
BEAM: Rgb = (120, 240, 255)


def draw_base(pen: Pen, colour: Rgb, rim: int) -> None:
    pen.circle(ORIGIN, BASE_CM, INK, 0.25)
    pen.circle(ORIGIN, BASE_CM - 0.05, shade(colour, 1.12), 0.3)
    match rim % 4:
        case 1:
            for angle in range(0, 360, 60):
                pen.polygon(sector(_RIM_CM - 0.02, BASE_CM - 0.05, angle - 7, angle + 7), INK)
        case 2:
            for angle in range(0, 360, 60):
                pen.circle(polar(1.06, angle), 0.15, INK)
                pen.circle(polar(1.06, angle), 0.1, BONE)
        case 3:
            for angle in range(45, 360, 90):
                pen.polygon(sector(_RIM_CM, BASE_CM - 0.07, angle - 20, angle + 20), BONE)
    pen.circle(ORIGIN, _RIM_CM, shade(colour, 0.5), 0.28)


def draw_weapon(pen: Pen, weapon: Weapon) -> None:
    """Draw a weapon from the side, larger than life, with its grip at the origin."""
    match weapon:
        case "pistol":
            gun = [(-0.2, -0.62), (1.25, -0.62), (1.25, -0.24), (0.25, -0.24), (0.1, 0.35)]
            patch(pen, [*gun, (-0.25, 0.35)], _GUNMETAL)
        case "submachine_gun":
            slab(pen, (0.75, 0.35), (0.3, 1.1), STEEL)
            slab(pen, (1.5, -0.28), (0.7, 0.2), _GUNMETAL)
            slab(pen, (0.35, -0.25), (1.8, 0.5), _GUNMETAL)
        case "shotgun":
            patch(pen, [(-1.2, -0.1), (0.3, -0.45), (0.3, 0), (-1.1, 0.45)], shade(WOOD, 1.25))
            for y in (-0.42, -0.1):
                slab(pen, (1.05, y), (1.6, 0.2), _GUNMETAL)
        case "long_gun":
            rifle = pen.at(angle_deg=-18)
            slab(rifle, (1.6, -0.25), (2.0, 0.18), _GUNMETAL)
            patch(rifle, [(-1.3, -0.25), (1.1, -0.3), (1.1, 0), (-1.3, 0.35)], shade(WOOD, 1.25))
            slab(rifle, (0.55, -0.58), (0.8, 0.2), STEEL)
        case "laser":
            slab(pen, (0.6, -0.25), (2.0, 0.45), BONE, 0.2)
            for x in (0.7, 1.15):
                slab(pen, (x, -0.25), (0.18, 0.8), BEAM)
            spot(pen, (1.75, -0.25), 0.24, BEAM)
        case "bow":
            pen.line([polar(1.9, angle, (-1.4, 0)) for angle in (-52, 52)], 0.08, BONE)
            bar(pen, arc((-1.4, 0), 1.9, -52, 58), 0.2, shade(WOOD, 1.4))
            bar(pen, [(-0.25, 0), (1.4, 0)], 0.07, BONE)
            patch(pen, [(1.3, -0.18), (1.75, 0), (1.3, 0.18)], _GUNMETAL)
        case "flame":
            slab(pen, (0.5, 0.25), (0.9, 0.5), (214, 60, 40), 0.25)
            slab(pen, (0.7, -0.25), (2.0, 0.3), _GUNMETAL)
            spot(pen, (1.9, -0.3), 0.22, AMBER)
        case "axe":
            axe = pen.at(angle_deg=22)
            bar(axe, [(0, 0.6), (0, -2.2)], 0.2, shade(WOOD, 1.25))
            head = [
                (-0.2, -2.1),
                (0.4, -2.1),
                (1.0, -2.45),
                (1.1, -1.2),
                (0.4, -1.55),
                (-0.2, -1.55),
            ]
            patch(axe, head, shade(_GUNMETAL, 1.2))
        case "blade":
            knife = pen.at(angle_deg=35)
            edge = [(-0.16, -0.3), (-0.2, -2.1), (0.26, -1.5), (0.2, -0.3)]
            patch(knife, edge, shade(_GUNMETAL, 1.2))
            slab(knife, (0, -0.32), (0.7, 0.12), WOOD)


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
