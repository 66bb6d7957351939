"""Draw what each faction wears on its head, in outlines that differ at any size."""

from sim.ui.art.figure_look import LEATHER, FigureLook, Palette
from sim.ui.art.inking import arc, bar, patch, slab, spot, stroke
from sim.ui.art.pen import ORIGIN, Pen, polar
from sim.ui.toolkit.colours import BONE, Rgb, shade

_OLIVE: Rgb = (132, 144, 98)
_FELT: Rgb = (176, 134, 84)
_GLASS: Rgb = (150, 220, 230)
_CROWN = [*arc((0, -0.02), 1.0, 200, 340), (0.1, -0.5)]


def draw_behind_head(pen: Pen, look: FigureLook, palette: Palette) -> None:
    if look.faction == "order":
        cowl = [*arc((-0.05, -0.1), 1.25, 170, 370), (1.1, 1.0), (-1.45, 1.05)]
        patch(pen, cowl, shade(palette.gang, 0.62))
    elif look.faction == "tribal":
        for number in range(3 + look.pick("feathers", 3)):
            quill = [(0.7, 0), (1.3, -0.2), (1.8, 0), (1.3, 0.2)]
            patch(pen.at(angle_deg=170 + 26 * number), quill, BONE if number % 2 else palette.gang)
    elif not look.pick("long hair", 3):
        slab(pen, (-0.15, 0.25), (2.0, 1.6), palette.hair, 0.5)


def draw_headgear(pen: Pen, look: FigureLook, palette: Palette) -> None:
    match look.faction, look.pick("hat", 4):
        case "raider", 0 | 1 | 2:
            tips = [polar(1.75 if n % 2 else 1.0, 232 + 12 * n) for n in range(7)]
            patch(pen, [*tips, (0.2, -0.55), (-0.2, -0.55)], palette.gang)
        case "raider", _:
            for side in (-1, 1):
                horn = [
                    (side * 0.8, -0.4),
                    (side * 1.4, -0.8),
                    (side * 1.3, -1.6),
                    (side * 0.6, -0.8),
                ]
                patch(pen, horn, BONE)
            patch(pen, _CROWN, LEATHER)
        case "order", _:
            patch(pen, _CROWN, palette.gang)
            spot(pen, (0.12, -0.72), 0.17, BONE)
        case "tribal", _:
            patch(pen, _CROWN, palette.hair)
            stroke(pen, [(-0.6, 0.34), (-0.15, 0.34)], 0.13, palette.gang)
        case "militia", 0 | 1:
            patch(pen, [*arc((0, -0.35), 1.08, 180, 360), (1.3, -0.3), (-1.2, -0.25)], _OLIVE)
            pen.box((0, -0.58), (2.0, 0.2), palette.gang)
        case "militia", _:
            patch(pen, [(-0.9, -0.42), (-1.1, -1.05), (0.95, -1.3), (0.85, -0.42)], _OLIVE)
            bar(pen, [(-0.2, -0.44), (1.25, -0.38)], 0.12, LEATHER)
            pen.circle((0.25, -0.85), 0.18, palette.gang)
        case _, hat:
            _scavenged(pen, hat, palette)


def _scavenged(pen: Pen, hat: int, palette: Palette) -> None:
    if hat == 0:
        slab(pen, (0, -0.95), (1.4, 0.85), _FELT, 0.3)
        pen.box((0, -0.7), (1.4, 0.22), palette.gang)
        bar(pen, [(-1.45, -0.42), (0, -0.52), (1.45, -0.55)], 0.14, _FELT)
    elif hat == 1:
        patch(pen, [(-0.9, -0.45), (-1.6, -0.1), (-1.4, 0.25)], shade(palette.gang, 0.8))
        patch(pen, _CROWN, palette.gang)
    else:
        tufts = [polar(1.22 if n % 2 else 1.0, 195 + 15 * n, ORIGIN) for n in range(11)]
        patch(pen, [*tufts, (0.1, -0.52)], palette.hair)
        for x in (-0.25, 0.42) if hat == 2 else ():
            spot(pen, (x, -0.72), 0.23, _GLASS)
