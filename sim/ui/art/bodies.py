"""Draw a model from the side, facing right, with its feet at the origin."""

from sim.geometry.shapes import Point
from sim.ui.art.faces import draw_head
from sim.ui.art.figure_look import LEATHER, SUIT, FigureLook, Palette
from sim.ui.art.inking import bar, patch, slab, spot
from sim.ui.art.kit import draw_weapon
from sim.ui.art.monsters import draw_dragon, draw_hound, draw_tail, draw_wings
from sim.ui.art.pen import Pen
from sim.ui.toolkit.colours import BONE, INK, STEEL, WOOD, shade

_HAND: Point = 0.75, -1.7


def draw_model(pen: Pen, look: FigureLook, palette: Palette) -> None:
    if look.winged:
        draw_wings(pen.at((-0.3, -2.0) if look.build == "dragon" else (0, -2.4)), look, palette)
    if look.build == "demon":
        draw_tail(pen, palette)
    match look.build:
        case "dragon":
            draw_dragon(pen, palette)
            head = pen.at((1.1, -3.45), scale=0.9)
        case "hound":
            draw_hound(pen, palette)
            head = pen.at((1.15, -2.3), scale=0.8)
        case "insect":
            _insect(pen, palette)
            head = pen.at((1.0, -2.5), scale=1.0)
        case "brute" | "demon":
            _brute(pen, look, palette)
            head = pen.at((0.4, -3.55), scale=0.9)
        case _:
            _person(pen, look, palette)
            head = pen.at((0.05, -3.55), scale=1.08)
    draw_head(head, look, palette)
    if look.health == "well":
        draw_weapon(pen.at(_HAND), look.weapon)
    if look.build not in ("insect", "dragon", "hound"):
        spot(pen, _HAND, 0.5 if look.build in ("brute", "demon") else 0.24, palette.skin)


def _person(pen: Pen, look: FigureLook, palette: Palette) -> None:
    if look.build == "robot":
        slab(pen, (0, -0.3), (2.1, 0.8), LEATHER, 0.4)
        for x in (-0.62, 0, 0.62):
            pen.circle((x, -0.3), 0.22, STEEL)
    else:
        for side in (-1, 1):
            trousers = SUIT if look.worn == "suit" else shade(palette.gang, 0.5)
            bar(pen, [(side * 0.35, -1.0), (side * 0.5, -0.1)], 0.5, trousers)
            slab(pen, (side * 0.5 + 0.12, 0.08), (0.72, 0.3), LEATHER, 0.12)
    if look.build == "mutant":
        bar(pen, [(-0.6, -2.2), (-1.5, -2.3), (-1.7, -3.0)], 0.3, palette.skin)
        patch(pen, [(-1.95, -3.0), (-1.9, -3.7), (-1.7, -3.25), (-1.4, -3.6), (-1.45, -2.95)], BONE)
    if "limp" in look.injuries:
        bar(pen, [(-1.0, -2.0), (-1.15, 0.15)], 0.14, WOOD)
    hem = -0.4 if look.faction == "order" and look.build != "robot" else -0.85
    patch(pen, [(-0.95, -2.6), (0.95, -2.6), (0.9, hem), (-1.0, hem)], palette.gang)
    pen.box((-0.05, -1.08), (1.86, 0.2), INK)
    _armour(pen, look, 0.9)
    bar(pen, [(-0.8, -2.25), (-0.45, -1.6), _HAND], 0.42, shade(palette.gang, 0.8))


def _brute(pen: Pen, look: FigureLook, palette: Palette) -> None:
    for side in (-1, 1):
        bar(pen, [(side * 0.5, -0.9), (side * 0.65, -0.1)], 0.75, shade(palette.gang, 0.5))
    bar(pen, [(-1.2, -2.9), (-1.8, -1.9), (-1.65, -0.9)], 0.8, shade(palette.skin, 0.85))
    spot(pen, (-1.65, -0.75), 0.55, palette.skin)
    trunk = [(-1.5, -3.1), (-0.6, -3.7), (1.4, -3.2), (1.0, -0.8), (-1.0, -0.8)]
    patch(pen, trunk, palette.gang)
    _armour(pen, look, 1.25)
    bar(pen, [(1.3, -2.9), (1.7, -2.1), _HAND], 0.75, palette.skin)


def _insect(pen: Pen, palette: Palette) -> None:
    for x in (-1.5, -0.3, 1.1):
        bar(pen, [(x / 3, -1.3), (x * 1.15, -1.0), (x, 0.1)], 0.16, palette.skin)
    belly = pen.at((-1.0, -1.9), 25)
    slab(belly, (0, 0), (2.6, 1.7), palette.gang, 0.85)
    for x in (-0.5, 0.2):
        belly.box((x, 0), (0.22, 1.6), INK)
    spot(pen, (0.3, -1.6), 0.68, palette.skin)


def _armour(pen: Pen, look: FigureLook, half_width: float) -> None:
    for side in (-1, 1) if look.worn == "armour" else ():
        slab(pen, (side * half_width, -2.5), (0.95, 0.65), shade(STEEL, 1.5), 0.28)
