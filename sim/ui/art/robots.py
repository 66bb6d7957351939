"""Draw the robot: a box on tracks, with pincers and one red eye. It faces along x."""

from sim.ui.art.figure_look import FigureLook, Palette
from sim.ui.art.kit import draw_weapon
from sim.ui.art.pen import ORIGIN, Pen, sector, star
from sim.ui.toolkit.colours import INK, STEEL, Rgb, shade

_EYE: Rgb = (255, 64, 48)


def draw_standing(pen: Pen, look: FigureLook, palette: Palette, bold: float) -> None:
    for side in (-1, 1):
        _track(pen.at((-0.15, side * 0.6)))
    _pincer(pen.at((0.1, -0.46), -8), palette)
    if look.weapon == "none":
        _pincer(pen.at((0.1, 0.46), 8), palette)
    _hull(pen, palette)
    draw_weapon(pen.at((0.2, 0.48), 8, 0.85 * bold**0.5), look.weapon, 0.95)
    _head(pen, palette)


def draw_down(pen: Pen, _: FigureLook, palette: Palette) -> None:
    pen = pen.at(angle_deg=25, scale=0.85)
    _track(pen.at((-0.15, -0.6)))
    _track(pen.at((-0.3, 0.72), 35))
    _pincer(pen.at((0.1, -0.2), -60), palette)
    _hull(pen, palette)
    _head(pen.at((0.5, 0.2), 70), palette)
    pen.polygon(star(6, 0.14, 0.42, (-0.3, 0)), (255, 244, 190), 1.1)


def draw_dead(pen: Pen, _: FigureLook, palette: Palette) -> None:
    _track(pen.at((-0.5, -0.72), -30))
    _track(pen.at((-0.6, 0.7), 50))
    _pincer(pen.at((0.2, -0.5), -50), palette)
    _hull(pen.at((-0.1, 0), 20, 0.9), palette)
    pen.circle((-0.2, 0), 0.26, INK, 0.3)


def _track(pen: Pen) -> None:
    pen.box(ORIGIN, (1.36, 0.44), INK, 0.35, corner=0.12)
    for link in range(-2, 3):
        pen.box((0.25 * link, 0), (0.14, 0.32), STEEL, 0.42)


def _pincer(pen: Pen, palette: Palette) -> None:
    pen.line([ORIGIN, (0.6, 0)], 0.32, INK, 0.5)
    pen.limb([ORIGIN, (0.5, 0)], 0.18, palette.skin, 0.55)
    jaws = pen.at((0.84, 0))
    jaws.polygon(sector(0.1, 0.38, 28, 332), INK, 0.55)
    jaws.polygon(sector(0.16, 0.31, 38, 322), shade(palette.skin, 1.25), 0.62)


def _hull(pen: Pen, palette: Palette) -> None:
    pen.box((-0.15, 0), (1.24, 1.04), INK, 0.6, corner=0.12)
    pen.cushion((-0.15, 0), (1.12, 0.92), palette.skin, 0.7, corner=0.08)
    pen.box((-0.5, 0), (0.36, 0.92), palette.gang)
    for y in (-0.24, 0, 0.24):
        pen.box((-0.5, y), (0.24, 0.07), INK)


def _head(pen: Pen, palette: Palette) -> None:
    pen.box((0.1, 0), (0.66, 0.66), INK, 1.0, corner=0.12)
    pen.cushion((0.1, 0), (0.54, 0.54), shade(palette.skin, 1.25), 1.1, corner=0.08)
    pen.circle((0.24, 0), 0.2, INK)
    pen.circle((0.24, 0), 0.14, _EYE)
