"""Draw a face from a figure's seed. A head is 1 in radius, and looks a little to the right."""

from sim.ui.art.figure_look import SUIT, FigureLook, Palette
from sim.ui.art.headgear import draw_behind_head, draw_headgear
from sim.ui.art.inking import arc, bar, patch, slab, spot, stroke
from sim.ui.art.monsters import draw_dragon_head, draw_halo, draw_horns, draw_hound_head
from sim.ui.art.pen import ORIGIN, Pen
from sim.ui.toolkit.colours import BONE, INK, STEEL, Rgb, mix, shade

_EYES = (-0.26, 0.02), (0.5, 0.02)
_BLOOD: Rgb = (170, 28, 26)
_LAMP: Rgb = (255, 64, 48)


def draw_head(pen: Pen, look: FigureLook, palette: Palette) -> None:
    if look.build == "robot":
        _robot(pen, look, palette)
    elif look.build == "insect":
        _insect(pen, look, palette)
    elif look.build == "hound":
        draw_hound_head(pen, look, palette)
    elif look.build == "dragon":
        draw_dragon_head(pen, look, palette)
    else:
        _person(pen, look, palette)
    for injury in look.injuries:
        _injury(pen, injury, palette)
    if look.health != "well":
        stroke(pen, [(-0.5, -0.75), (-0.58, -0.35), (-0.52, 0.3)], 0.17, _BLOOD)


def _person(pen: Pen, look: FigureLook, palette: Palette) -> None:
    suited, brute = look.worn == "suit", look.build in ("brute", "demon")
    if suited:
        spot(pen, (0, 0.05), 1.22, SUIT)
    elif not brute and look.build != "angel":
        draw_behind_head(pen, look, palette)
        spot(pen, (-0.95, 0.15), 0.2, shade(palette.skin, 0.88))
    jaw = 1.05 if brute else 0.4 + 0.11 * look.pick("jaw", 4)
    chin = [(0.92, 0.45), (0.1 + jaw, 0.88), (0.1, 1.08), (0.1 - jaw, 0.9), (-0.9, 0.45)]
    patch(pen, [*arc(ORIGIN, 0.93, 180, 360), *chin], palette.skin)
    pen.polygon([*arc(ORIGIN, 0.93, 180, 220), (-0.66, 0.3), *chin[3:]], shade(palette.skin, 0.84))
    if look.build == "human" and not look.pick("beard", 3):
        pen.polygon([(-0.55, 0.5), (0.15, 0.44), (0.8, 0.5), *chin[1:4]], palette.hair)
    _eyes(pen, look, palette)
    nose = 0.3 + 0.05 * look.pick("nose", 3)
    stroke(pen, [(0.18, 0.15), (0.28, nose), (0.12, nose + 0.04)], 0.07, shade(palette.skin, 0.55))
    _mouth(pen, look)
    if look.build in ("mutant", "brute"):
        for number in range(2):
            at = -0.55 + 1.2 * number, 0.42 + 0.1 * look.pick(f"wart {number}", 4)
            pen.circle(at, 0.13, shade(palette.skin, 0.66))
    if suited:
        stroke(pen, arc((0, 0.05), 0.95, 0, 360), 0.2, shade(SUIT, 0.7))
        spot(pen, (0.14, 0.8), 0.36, STEEL)
        pen.circle((0.14, 0.8), 0.17, INK)
    elif look.build == "angel":
        draw_halo(pen, palette)
    elif look.build == "demon":
        draw_horns(pen)
    elif brute:
        for x in (-0.45, 0, 0.45):
            patch(pen, [(x - 0.16, -0.78), (1.3 * x, -1.25), (x + 0.16, -0.78)], BONE)
    else:
        draw_headgear(pen, look, palette)
    if look.build == "mutant":
        spot(pen, (0.12, -0.42), 0.13, (255, 226, 92))


def _eyes(pen: Pen, look: FigureLook, palette: Palette) -> None:
    staring, frown = "shaken_nerves" in look.injuries, 0.07 * look.pick("brow", 4) - 0.05
    for (x, y), inward in zip(_EYES, (1, -1), strict=True):
        if look.sickness or "parched" in look.injuries:
            pen.circle((x, y + 0.1), 0.27, mix(palette.skin, (70, 40, 80), 0.55))
        if look.health == "dead":
            for way in (-1, 1):
                stroke(pen, [(x - 0.15, y - 0.15 * way), (x + 0.15, y + 0.15 * way)], 0.09)
        elif look.health == "down":
            stroke(pen, [(x - 0.17, y), (x + 0.17, y + 0.04)], 0.09)
        else:
            height = 0.46 if staring else 0.22 + 0.04 * look.pick("eyes", 3)
            pen.box((x, y), (0.42, height), BONE, corner=0.2)
            pen.circle((x + 0.05, y), 0.07 if staring else 0.13, INK)
        slope = -0.12 if staring else frown
        brow = [(x - 0.22 * inward, y - 0.27 - slope), (x + 0.2 * inward, y - 0.24 + slope)]
        stroke(pen, brow, 0.1, shade(palette.hair, 0.5))


def _mouth(pen: Pen, look: FigureLook) -> None:
    mood = 0 if look.sickness or look.health != "well" else look.pick("mouth", 4)
    if mood == 3:
        pen.box((0.15, 0.68), (0.62, 0.24), INK, corner=0.08)
        pen.box((0.15, 0.68), (0.5, 0.11), BONE)
    else:
        stroke(pen, [(-0.12, 0.74), (0.16, 0.64 + 0.06 * mood), (0.44, 0.76 - 0.08 * mood)], 0.08)
    for x in (-0.3, 0.58) if look.build in ("brute", "demon") else ():
        patch(pen, [(x - 0.08, 0.78), (x, 0.36), (x + 0.08, 0.78)], BONE)


def _robot(pen: Pen, look: FigureLook, palette: Palette) -> None:
    x = -0.5 + 0.5 * look.pick("aerial", 3)
    bar(pen, [(x, -0.7), (x, -1.35)], 0.08, STEEL)
    spot(pen, (x, -1.4), 0.15, palette.gang)
    slab(pen, (0, 0.1), (1.9, 1.7), palette.skin, 0.1 + 0.25 * look.pick("skull", 3))
    pen.box((0.1, -0.08), (1.5, 0.62), INK, corner=0.2)
    lamps = ((0.25,), (-0.2, 0.45), (-0.3, 0.12, 0.54))[look.pick("eyes", 3)]
    for x in lamps:
        pen.circle((x, -0.08), 0.28 - 0.04 * len(lamps), _LAMP if look.health == "well" else STEEL)
    for x in (-0.2, 0.1, 0.4):
        pen.box((x, 0.6), (0.13, 0.36), INK)


def _insect(pen: Pen, look: FigureLook, palette: Palette) -> None:
    spread = 0.7 + 0.2 * look.pick("feelers", 4)
    for side in (-1, 1):
        bar(
            pen,
            [(side * 0.3, -0.7), (side * 0.45, -1.3), (side * spread, -1.5)],
            0.08,
            palette.skin,
        )
        patch(
            pen,
            [(side * 0.6, 0.6), (side * 0.62, 1.15), (side * 0.1, 1.4), (side * 0.3, 0.7)],
            BONE,
        )
    patch(pen, [*arc((0, -0.05), 0.88, 170, 370), (0.4, 0.9), (-0.4, 0.9)], palette.skin)
    pen.box((0, -0.45), (0.22 + 0.1 * look.pick("daub", 3), 0.8), palette.gang)
    for side in (-1, 1):
        spot(pen, (side * 0.58, 0), 0.36, (120, 24, 30) if look.health == "well" else STEEL)
        pen.circle((side * 0.58 - 0.1, -0.12), 0.1, BONE)


def _injury(pen: Pen, injury: str, palette: Palette) -> None:
    match injury:
        case "bad_eye":
            stroke(pen, [(-0.9, 0.2), (0.8, -0.5)], 0.09)
            pen.circle(_EYES[0], 0.29, INK)
        case "scars":
            scar = mix(palette.skin, _BLOOD, 0.7)
            stroke(pen, [(0.74, -0.3), (0.56, 0.62)], 0.1, scar)
            for y in (0.24, 0.46):
                stroke(pen, [(0.48, y), (0.78, y + 0.05)], 0.06, scar)
        case "old_wound":
            bar(pen, [(-0.86, -0.3), (0.74, -0.56)], 0.24, BONE)
            pen.circle((0.3, -0.48), 0.11, _BLOOD)
        case "shaken_nerves" | "parched":
            pass  # These are in the eyes.
        case _:
            slab(pen.at((-0.45, 0.5), -25), ORIGIN, (0.46, 0.16), BONE)
