"""Draw what each faction wears on its back and head, in outlines that differ at any size."""

from sim.ui.art.figure_look import CANVAS, FigureLook, Palette
from sim.ui.art.pen import ORIGIN, Pen, polar, sector
from sim.ui.toolkit.colours import BONE, INK, STEEL, WOOD, Rgb, shade

_CREST: Rgb = (206, 52, 60)
_OLIVE: Rgb = (142, 152, 112)
_LEATHER: Rgb = (58, 50, 48)


def draw_back(pen: Pen, look: FigureLook, palette: Palette) -> None:
    """Draw what a figure wears on its back. Call this before drawing the body."""
    match look.faction:
        case "scavenger":
            pack = (0.5, 0.62 + 0.12 * (look.variant % 3))
            pen.cushion((-0.5, 0), pack, STEEL if look.worn == "suit" else CANVAS, 0.55, 0.16)
        case "raider":
            for side in (-1, 1):
                for angle in (78, 116, 154):
                    spike = pen.at((-0.1, side * 0.36), side * angle)
                    spike.polygon([(0, -0.24), (0.86, 0), (0, 0.24)], INK, 0.5)
                    spike.polygon([(0, -0.15), (0.72, 0), (0, 0.15)], shade(STEEL, 1.7), 0.6)
        case "order":
            pen.polygon(sector(0, 1.02, 116, 244), INK, 0.35)
            for fold in range(5):
                pleat = sector(0, 0.95, 120 + 24 * fold, 144 + 24 * fold)
                pen.polygon(pleat, shade(BONE, 0.86 if fold % 2 else 1), 0.4 + 0.04 * (fold % 2))
            pen.line([(-0.3, 0), (-0.95, 0)], 0.2, palette.gang)
        case "tribal":
            for number, angle in enumerate(range(124, 237, 28)):
                feather = pen.at((-0.1, 0), angle)
                feather.limb([(0.3, 0), (0.92, 0)], 0.3, INK, 0.5)
                feather.limb([(0.3, 0), (0.92, 0)], 0.19, BONE, 0.6)
                tip = palette.gang if number % 2 else _CREST
                feather.limb([(0.76, 0), (0.92, 0)], 0.19, tip, 0.6)
        case "militia":
            pen.cushion((-0.52, 0), (0.46, 0.8), shade(_OLIVE, 0.8), 0.55, corner=0.05)
            pen.limb([(-0.84, -0.46), (-0.84, 0.46)], 0.26, _OLIVE, 0.55)
            for side in (-1, 1):
                pen.line([(-0.3, side * 0.24), (-0.98, side * 0.24)], 0.08, INK)


def draw_headgear(pen: Pen, look: FigureLook, palette: Palette, z: float) -> None:
    """Draw hair or a hat over a bare head at the origin."""
    match look.faction, look.variant % 2:
        case "scavenger", _:
            _scavenger_headgear(pen, look.variant, palette, z)
        case "raider", 0:
            pen.limb([(-0.44, 0), (0.26, 0)], 0.2, _CREST, z + 0.3)
        case "raider", _:
            pen.ball((-0.04, 0), 0.34, _LEATHER, z + 0.04)
            for side in (-1, 1):
                horn = [(-0.12, side * 0.2), (0, side * 0.5), (0.5, side * 0.5), (0.12, side * 0.2)]
                pen.polygon(horn, BONE, z + 0.3)
        case "order", _:
            pen.polygon([(-0.1, -0.38), (-0.76, 0), (-0.1, 0.38)], INK, z)
            pen.polygon([(-0.1, -0.3), (-0.64, 0), (-0.1, 0.3)], BONE, z + 0.1)
            pen.ball((-0.06, 0), 0.34, BONE, z + 0.04)
        case "tribal", _:
            pen.ball((-0.06, 0), 0.32, palette.hair, z + 0.04)
            pen.polygon(sector(0.14, 0.28, -80, 80), _CREST)
            pen.ball(polar(0.2, 180), 0.13, WOOD, z + 0.3)
        case "militia", 0:
            pen.box((0.3, 0), (0.34, 0.5), _LEATHER, z + 0.1, corner=0.14)
            pen.ball((-0.05, 0), 0.35, shade(_OLIVE, 0.85), z + 0.04)
            pen.circle((0.08, 0), 0.1, BONE)
        case "militia", _:
            _helmet(pen, z)


def _scavenger_headgear(pen: Pen, variant: int, palette: Palette, z: float) -> None:
    match variant % 6:
        case 0:  # Cropped hair.
            pen.ball((-0.06, 0), 0.32, palette.hair, z + 0.04)
        case 1:  # A crest.
            pen.limb([(-0.4, 0), (0.22, 0)], 0.18, palette.hair, z + 0.3)
        case 2:  # A brimmed hat.
            pen.circle(ORIGIN, 0.45, (170, 134, 88), z + 0.1)
            pen.circle(ORIGIN, 0.3, INK)
            pen.ball(ORIGIN, 0.25, (190, 152, 102), z + 0.14)
        case 3:  # A ponytail.
            pen.limb([(-0.25, 0), (-0.66, 0.12)], 0.18, palette.hair, z)
            pen.ball((-0.06, 0), 0.32, palette.hair, z + 0.04)
        case 4:
            _helmet(pen, z)
        case 5:  # A headscarf.
            pen.limb([(-0.55, -0.16), (-0.3, 0), (-0.55, 0.16)], 0.12, BONE, z)
            pen.ball((-0.06, 0), 0.32, BONE, z + 0.04)


def _helmet(pen: Pen, z: float) -> None:
    pen.ball((-0.03, 0), 0.36, _OLIVE, z + 0.02)
    for side in (-1, 1):
        pen.circle((0.24, side * 0.14), 0.13, INK)
        pen.circle((0.24, side * 0.14), 0.07, BONE)
