"""Draw the card discs that may hide radiation."""

import math
from functools import lru_cache
from typing import Literal

import numpy as np
import pygame

from sim.ui.art.light import Wear
from sim.ui.art.pen import ORIGIN, Pen, sector
from sim.ui.art.rasters import flat, pixel_centres, ramp, surface_of
from sim.ui.toolkit.colours import GLOW, INK, Rgb, mix, shade

DiscFace = Literal["face_down", "dummy", "hotspot"]

_RADIUS_CM = 5.0
_GLOW_CM = 3.0
_TAR: Rgb = (20, 24, 16)
_HAZARD: Rgb = (196, 178, 44)
# Cover and gaps under a disc still matter, so they must show through it.
_OPACITY: dict[DiscFace, int] = {"face_down": 222, "dummy": 95, "hotspot": 215}


@lru_cache(maxsize=12)
def disc_sprite(face: DiscFace, px_per_cm: float, diameter_cm: float = 10.0) -> pygame.Surface:
    """Return a translucent disc. All face-down discs are alike, so none gives itself away."""
    sheet = Pen.centred(diameter_cm / 2, px_per_cm)
    pen = sheet.at(scale=diameter_cm / 2 / _RADIUS_CM)
    match face:
        case "face_down":
            _card(pen, INK, _TAR)
            pen.polygon(sector(4.25, 4.85, 0, 360), _HAZARD)
            for angle in range(0, 360, 24):
                outer = sector(4.85, 4.85, angle + 6, angle + 18)[:4]
                pen.polygon([*outer, *sector(4.25, 4.25, angle, angle + 12)[3::-1]], INK)
            draw_trefoil(pen, mix(_TAR, _HAZARD, 0.5))
        case "dummy":
            _card(pen, (96, 96, 92), (186, 186, 176))
            draw_trefoil(pen, (156, 156, 148))
            pen.polygon(sector(3.8, 4.2, 0, 360), (96, 96, 92))
            pen.at(angle_deg=-45).box(ORIGIN, (8, 0.45), (96, 96, 92))
        case "hotspot":
            _card(pen, GLOW, mix(INK, GLOW, 0.2))
            for step in range(16):
                pen.circle(ORIGIN, 4.5 - step * 0.25, mix(INK, GLOW, 0.2 + step * 0.016))
            pen.polygon(sector(4.4, 4.48, 0, 360), shade(GLOW, 0.75))
            draw_trefoil(pen, GLOW)
    sprite = sheet.finish(Wear(grime=0.3))
    sprite.fill((255, 255, 255, _OPACITY[face]), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


@lru_cache(maxsize=4)
def hotspot_glow(px_per_cm: float, diameter_cm: float = 10.0) -> pygame.Surface:
    """Return the halo to blit with a hotspot, which needs no special blending."""
    steps_cm = pixel_centres(math.ceil((diameter_cm / 2 + _GLOW_CM) * px_per_cm)) / px_per_cm
    beyond_cm = np.hypot(steps_cm, steps_cm[:, None]) - diameter_cm / 2
    halo = ramp(beyond_cm, _GLOW_CM, 0) ** 2.5 * (0.2 + 0.8 * ramp(beyond_cm, -1.5, 0) ** 2)
    return surface_of(flat(GLOW) * np.ones_like(halo), 0.7 * halo)


def _card(pen: Pen, edge: Rgb, colour: Rgb) -> None:
    pen.circle(ORIGIN, _RADIUS_CM, edge, 0.2)
    pen.circle(ORIGIN, _RADIUS_CM - 0.18, colour)


def draw_trefoil(pen: Pen, colour: Rgb) -> None:
    pen.circle(ORIGIN, 0.7, colour)
    for angle in (60, 180, 300):
        pen.polygon(sector(1.05, 3.5, angle, angle + 60), colour)
