"""Draw wings, horns and haloes, and the dragon: from the side, facing right."""

from sim.geometry.shapes import Point
from sim.ui.art.figure_look import FigureLook, Palette
from sim.ui.art.inking import arc, bar, patch, slab, spot, stroke
from sim.ui.art.pen import Pen
from sim.ui.toolkit.colours import AMBER, BONE, INK, mix, shade

_FEATHERS: list[Point] = [
    (0.3, -0.2), (1.1, -1.5), (2.3, -2.0), (2.2, -1.1), (1.85, -1.0), (2.0, -0.3), (1.6, -0.3),
    (1.65, 0.45), (1.2, 0.3), (1.1, 1.1), (0.4, 0.6),
]  # fmt: skip
_WRIST: Point = 1.3, -2.0
_FINGERS: list[Point] = [(2.7, -1.3), (2.4, 0.0), (1.4, 0.6)]
_WEB: list[Point] = [
    (0.2, 0), _WRIST, _FINGERS[0], (2.1, -0.8), _FINGERS[1], (1.6, -0.15), _FINGERS[2], (0.8, 0.1),
]  # fmt: skip


def draw_wings(pen: Pen, look: FigureLook, palette: Palette) -> None:
    """From between the shoulders, which are at the origin. A body's are folded."""
    for side in (-1, 1):
        spread = side * (1 if look.health == "well" else 0.55)

        def out(points: list[Point], spread: float = spread) -> list[Point]:
            return [(x * spread, y) for x, y in points]

        if look.build in ("angel", "human"):
            patch(pen, out(_FEATHERS), mix(BONE, palette.gang, 0.1))
            stroke(pen, out([(0.7, 0.1), (1.7, -1.2)]), 0.08, shade(BONE, 0.65))
        else:
            patch(pen, out(_WEB), palette.gang)
            for finger in [(0.2, 0.0), *_FINGERS]:
                stroke(pen, out([_WRIST, finger]), 0.14, shade(palette.skin, 0.6))


def draw_tail(pen: Pen, palette: Palette) -> None:
    bar(pen, [(-0.6, -0.9), (-1.6, -0.5), (-2.2, -1.0)], 0.2, palette.skin)
    patch(pen, [(-2.5, -0.8), (-2.5, -1.6), (-1.85, -1.15)], palette.skin)


def draw_horns(pen: Pen) -> None:
    for side in (-1, 1):
        horn = [(0.75, -0.4), (1.35, -0.85), (1.1, -1.6), (0.85, -1.0), (0.35, -0.8)]
        patch(pen, [(side * x, y) for x, y in horn], BONE)


def draw_halo(pen: Pen, palette: Palette) -> None:
    patch(pen, [*arc((0, -0.1), 1.0, 180, 360), (0.3, -0.6), (-0.5, -0.5)], palette.hair)
    bar(pen, [(x, y * 0.25 - 1.3) for x, y in arc((0, 0), 0.8, 0, 360)], 0.13, shade(AMBER, 1.2))


def draw_dragon(pen: Pen, palette: Palette) -> None:
    """All but its head and wings."""
    skin = palette.skin
    patch(pen, [(-0.8, -1.8), (-1.9, -1.0), (-2.9, -1.5), (-2.1, -0.35), (-0.7, -0.6)], skin)
    for x in (-1.3, -0.7, -0.1):
        patch(pen, [(x - 0.25, -1.6), (x - 0.15, -2.35), (x + 0.3, -1.8)], BONE)
    bar(pen, [(0.6, -1.5), (1.0, -2.4), (0.9, -3.0)], 0.8, skin)
    slab(pen, (-0.1, -1.25), (2.5, 1.4), skin, 0.7)
    stroke(pen, [(-0.3, -0.8), (0.7, -1.0), (1.15, -2.3)], 0.36, mix(skin, BONE, 0.6))
    for x in (-0.8, 0.6):
        bar(pen, [(x, -1.0), (x - 0.15, -0.4), (x + 0.05, 0)], 0.48, shade(skin, 0.85))
        patch(pen, [(x + 0.1, -0.15), (x + 0.65, 0.15), (x + 0.1, 0.2)], BONE)


def draw_dragon_head(pen: Pen, look: FigureLook, palette: Palette) -> None:
    for lift in (0.0, 0.45):
        tip = -1.45 + lift, -1.0 - lift - 0.1 * look.pick("horns", 3)
        patch(pen, [(-0.7 + lift, -0.1), tip, (-0.2 + lift, -0.55)], BONE)
    patch(pen, [(-0.7, 0.3), (1.2, 0.85), (1.0, 1.05), (-0.5, 0.9)], shade(palette.skin, 0.8))
    for x in (0.3, 0.7, 1.1):
        patch(pen, [(x - 0.09, 0.3), (x, 0.6), (x + 0.09, 0.3)], BONE)
    skull = [(-0.9, 0.4), (-0.85, -0.4), (0, -0.7), (0.55, -0.35), (1.4, -0.2), (1.45, 0.3)]
    patch(pen, skull, palette.skin)
    pen.circle((1.15, -0.03), 0.08, INK)
    if look.health == "well":
        spot(pen, (0.05, -0.2), 0.18, AMBER)
        pen.box((0.08, -0.2), (0.08, 0.3), INK)
    else:
        stroke(pen, [(-0.15, -0.25), (0.3, -0.15)], 0.1)


def draw_hound(pen: Pen, palette: Palette) -> None:
    """All but its head."""
    bar(pen, [(-1.2, -1.6), (-1.9, -2.2)], 0.22, palette.skin)
    for x, lean in ((-1.0, -0.3), (-0.6, 0.1), (0.5, -0.1), (0.9, 0.3)):
        bar(pen, [(x, -1.2), (x + lean, 0)], 0.28, shade(palette.skin, 0.85))
    slab(pen, (-0.1, -1.45), (2.5, 1.0), palette.skin, 0.5)
    for x in (-0.3, 0, 0.3):
        stroke(pen, [(x, -1.6), (x - 0.1, -1.2)], 0.07, shade(palette.skin, 0.6))


def draw_hound_head(pen: Pen, look: FigureLook, palette: Palette) -> None:
    for x in (-0.7, -0.1):
        patch(pen, [(x, -0.4), (x + 0.1, -1.35), (x + 0.6, -0.6)], shade(palette.skin, 0.75))
    patch(pen, [*arc((-0.1, 0), 0.8, 80, 310), (1.35, -0.1), (1.35, 0.4), (0.4, 0.7)], palette.skin)
    spot(pen, (1.3, -0.05), 0.1, INK)
    stroke(pen, [(0.3, 0.35), (1.25, 0.35)], 0.1)
    patch(pen, [(0.75, 0.35), (0.85, 0.7), (0.95, 0.35)], BONE)
    pen.circle((0.2, -0.22), 0.14, AMBER if look.health == "well" else INK)
