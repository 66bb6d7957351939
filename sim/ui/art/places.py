"""Draw hiding places: shut and ringed in amber until searched, then open and dull."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

import pygame

from sim.content.maps import PlaceLook
from sim.ui.art.light import Wear
from sim.ui.art.marks import icon
from sim.ui.art.pen import ORIGIN, Pen, blob, polar, sector, star
from sim.ui.toolkit.colours import AMBER, BONE, INK, STEEL, WOOD, Rgb, mix, shade

_DRAWN_CM = 3.0
_HOLLOW: Rgb = (30, 25, 22)


@lru_cache(maxsize=128)
def place_marker(
    look: PlaceLook,
    px_per_cm: float,
    *,
    searched: bool = False,
    variant: int = 0,
    diameter_cm: float = 3.0,
) -> pygame.Surface:
    """Return a hiding place that blocks nothing. `variant` is any number, and sets its angle."""
    sheet = Pen.centred(diameter_cm / 2, px_per_cm)
    pen = sheet.at(scale=diameter_cm / _DRAWN_CM)
    if not searched:
        pen.polygon(sector(1.26, 1.52, 0, 360), INK)
        pen.polygon(sector(1.31, 1.47, 0, 360), AMBER)
    _PAINTERS[look](pen.at(angle_deg=Random(variant).uniform(-35, 35)), searched)
    sprite = sheet.finish(Wear(grime=0.5))
    if searched:
        sprite.fill((185, 185, 190), special_flags=pygame.BLEND_RGB_MULT)
    return sprite


def place_badge(px_per_cm: float, *, searched: bool = False) -> pygame.Surface:
    """Return a 2 cm icon for terrain that is a hiding place: a lens, or a tick once searched."""
    return icon("searched" if searched else "search", round(2 * px_per_cm))


def _case(pen: Pen, size: tuple[float, float], colour: Rgb, searched: bool) -> None:
    pen.box(ORIGIN, (size[0] + 0.14, size[1] + 0.14), INK, 0.6)
    pen.box(ORIGIN, size, colour, 0.75)
    inside = size[0] - 0.46, size[1] - 0.46
    pen.box(ORIGIN, inside, _HOLLOW if searched else shade(colour, 0.7), 0.2 if searched else 0.66)


def _crate(pen: Pen, searched: bool) -> None:
    _case(pen, (1.9, 1.9), shade(WOOD, 1.2), searched)
    if searched:
        pen.at((0.55, 0.6), -35).box(ORIGIN, (1.6, 0.32), shade(WOOD, 1.1), 0.88)
        return
    for y in (-0.36, 0, 0.36):
        pen.box((0, y), (1.44, 0.04), shade(WOOD, 0.45))
    for angle in (45, -45):
        pen.at(angle_deg=angle).box(ORIGIN, (2.1, 0.27), shade(WOOD, 1.25), 0.77)


def _cupboard(pen: Pen, searched: bool) -> None:
    colour = (150, 88, 58)
    _case(pen, (2.2, 1.55), colour, searched)
    for side in (-1, 1):
        if searched:
            pen.at((side * 1.0, 0.1), side * 14).box(ORIGIN, (0.36, 1.4), shade(colour, 1.25), 0.95)
            pen.box((0, side * 0.2), (1.6, 0.08), shade(colour, 0.7), 0.4)
        else:
            pen.box((side * 0.48, 0), (0.84, 1.2), shade(colour, 1.25), 0.8)
            pen.box((side * 0.54, 0), (0.42, 0.8), colour, 0.74)
            pen.circle((side * 0.17, 0), 0.09, BONE, 0.9)


def _cabinet(pen: Pen, searched: bool) -> None:
    colour = (134, 156, 150)
    _case(pen, (1.55, 2.2), colour, searched)
    if searched:
        pen.box((0, -0.6), (1.2, 0.54), colour, 0.8)
        pen.at((0.6, 0.8), 30).box(ORIGIN, (0.55, 0.7), BONE, 0.8)
        return
    for y in (-0.64, 0, 0.64):
        pen.box((0, y), (1.25, 0.54), shade(colour, 1.12), 0.8)
        pen.box((0, y), (0.5, 0.12), INK, 0.86)


def _pipe(pen: Pen, searched: bool) -> None:
    colour = (146, 150, 150)
    pen.box(ORIGIN, (2.3, 1.25), INK, 0.2)
    pen.cushion(ORIGIN, (2.2, 1.12), colour, 0.4, corner=0.05)
    for end in (-1, 1):
        pen.cushion((end * 0.98, 0), (0.3, 1.4), shade(colour, 0.8), 0.7, corner=0.05)
    if searched:
        pen.box(ORIGIN, (1.4, 0.75), _HOLLOW, 0.15, corner=0.3)
        return
    pen.polygon(sector(0.3, 0.48, 0, 360), (200, 62, 46), 0.9)
    for angle in (45, -45):
        pen.at(angle_deg=angle).box(ORIGIN, (0.8, 0.12), (200, 62, 46), 0.9)


def _tree(pen: Pen, searched: bool) -> None:
    rng, bark = Random(3), (96, 70, 48)
    for angle in range(0, 360, 72):
        pen.limb([ORIGIN, polar(1.1, angle + rng.uniform(-15, 15))], 0.36, bark, 0.15)
    pen.polygon(blob(rng, ORIGIN, 1.0, 16, 0.12), bark, 0.65)
    for ring, radius in enumerate((0.76, 0.58, 0.48, 0.3, 0.2)):
        pen.circle(ORIGIN, radius, shade((206, 174, 126), 0.76 if ring % 2 else 1), 0.72)
    if searched:
        pen.polygon(blob(rng, ORIGIN, 0.7, 11, 0.2), _HOLLOW, 0.2)


def _stash(pen: Pen, searched: bool) -> None:
    colour = (112, 128, 78)
    _case(pen, (2.2, 1.5), colour, searched)
    if searched:
        pen.box((0, -0.92), (2.0, 0.42), shade(colour, 1.15), 0.95, corner=0.1)
        return
    pen.cushion(ORIGIN, (2.1, 1.4), shade(colour, 1.1), 0.7, corner=0.15)
    for side in (-1, 1):
        pen.box((side * 0.68, 0), (0.22, 1.55), mix(STEEL, INK, 0.6))
    pen.polygon(star(5, 0.17, 0.4), BONE)


def _safe(pen: Pen, searched: bool) -> None:
    colour = (92, 104, 124)
    _case(pen, (1.85, 1.85), colour, searched)
    if searched:
        pen.at((0.95, 0.2), 16).box(ORIGIN, (0.4, 1.6), shade(colour, 1.3), 0.95)
        return
    pen.box(ORIGIN, (1.3, 1.3), shade(colour, 1.25), 0.8)
    pen.ball((-0.15, 0), 0.32, BONE, 0.85)
    pen.box((0.42, 0), (0.12, 0.6), INK, 0.9)


def _drum(pen: Pen, searched: bool) -> None:
    colour = (84, 126, 160)
    pen.circle(ORIGIN, 1.08, INK, 0.6)
    pen.circle(ORIGIN, 1.0, shade(colour, 1.2), 0.85)
    pen.circle(ORIGIN, 0.82, _HOLLOW if searched else colour, 0.2 if searched else 0.74)
    if not searched:
        pen.polygon(sector(0.5, 0.6, 0, 360), shade(colour, 0.7), 0.68)
        pen.circle((0.3, -0.3), 0.22, BONE, 0.86)
        pen.circle((-0.35, 0.35), 0.11, INK, 0.8)


_PAINTERS: dict[PlaceLook, Callable[[Pen, bool], None]] = {
    "crate": _crate,
    "cupboard": _cupboard,
    "cabinet": _cabinet,
    "pipe": _pipe,
    "tree": _tree,
    "stash": _stash,
    "safe": _safe,
    "drum": _drum,
}
