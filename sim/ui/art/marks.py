"""Draw signs that stay readable however small the table is. Sizes are in pixels."""

import math
from functools import lru_cache
from typing import Literal

import numpy as np
import pygame

from sim.ui.art.discs import draw_trefoil
from sim.ui.art.kit import Badge, draw_badge
from sim.ui.art.pen import ORIGIN, Pen, polar
from sim.ui.art.prizes import OBJECTIVE
from sim.ui.art.rasters import Grid, flat, pixel_centres, ramp, surface_of
from sim.ui.toolkit.colours import AMBER, BONE, GLOW, INK, Rgb

Sign = Literal[
    "overwatch", "panic", "jammed", "empty", "broken", "sick", "down", "loot", "search", "searched",
    "pinned", "cache", "dig",
]  # fmt: skip
Readiness = Literal["active", "ready", "acted"]

_ALARM: Rgb = (255, 112, 96)
_OVERWATCH: Rgb = (126, 196, 238)
# The corners of each, where the first is, and how far its middle is raised to fill the square.
_GANG_SHAPES = (3, 90, 0.15), (4, 45, 0.0), (20, 0, 0.0), (4, 0, 0.0)
# Lighting needs a slope, and so two pixels.
_LEAST_PX = 2
_BUTTONS: dict[Sign, Rgb] = {
    "overwatch": _OVERWATCH,
    "panic": _ALARM,
    "down": _ALARM,
    "pinned": _ALARM,
    "sick": GLOW,
    "cache": OBJECTIVE,
    "dig": OBJECTIVE,
    "loot": AMBER,
    "search": AMBER,
    "searched": (72, 70, 66),
}


@lru_cache(maxsize=128)
def icon(sign: Sign | Badge, size_px: int) -> pygame.Surface:
    """Return a round icon. Each has a shape of its own, whatever its colour."""
    size_px = max(_LEAST_PX, size_px)
    pen = Pen(Grid((-1, -1), (size_px, size_px), size_px / 2), samples=5)
    if sign == "leader" or sign == "medic" or sign == "tech":
        draw_badge(pen.at(scale=1.9), sign)
    else:
        pen.circle(ORIGIN, 1, INK)
        pen.circle(ORIGIN, 0.88, _BUTTONS.get(sign, BONE))
        _draw_sign(pen, sign)
    return pen.finish()


def _draw_sign(pen: Pen, sign: Sign) -> None:
    match sign:
        case "overwatch":
            lid = [(x / 10, 0.48 * (1 - (x / 8) ** 2)) for x in range(-8, 9)]
            pen.polygon([*lid, *((-x, -y) for x, y in lid)], INK)
            pen.circle(ORIGIN, 0.24, BONE)
        case "panic":
            pen.box((0, -0.22), (0.32, 0.84), INK)
            pen.circle((0, 0.5), 0.19, INK)
        case "jammed":
            for angle in (45, -45):
                pen.at(angle_deg=angle).box(ORIGIN, (1.3, 0.3), INK)
        case "empty":
            pen.box(ORIGIN, (0.86, 1.3), INK, corner=0.36)
            pen.box(ORIGIN, (0.36, 0.82), BONE, corner=0.16)
        case "broken":
            pen.line([(0.3, -0.85), (-0.25, -0.1), (0.25, 0.1), (-0.3, 0.85)], 0.3, INK)
        case "sick":
            draw_trefoil(pen.at(scale=0.22), INK)
        case "down":
            pen.polygon([polar(0.7, angle) for angle in (90, 210, 330)], INK)
        case "pinned":
            pen.box((0, 0.5), (1.1, 0.22), INK)
            pen.box((0, -0.38), (0.3, 0.6), INK)
            pen.polygon([(-0.5, -0.16), (0.5, -0.16), (0, 0.36)], INK)
        case _:
            _draw_loot_sign(pen, sign)


def _draw_loot_sign(pen: Pen, sign: Sign) -> None:
    match sign:
        case "loot":
            pen.circle((0, 0.2), 0.5, INK)
            pen.polygon([(-0.36, -0.62), (0.36, -0.62), (0, -0.05)], INK)
        case "cache":
            pen.box(ORIGIN, (1.2, 0.92), INK, corner=0.14)
            pen.box((0, -0.1), (1.2, 0.1), OBJECTIVE)
            pen.box((0, -0.04), (0.26, 0.36), OBJECTIVE)
        case "dig":
            pen.box((0, -0.62), (0.5, 0.16), INK)
            pen.box((0, -0.28), (0.18, 0.7), INK)
            pen.polygon([(-0.36, -0.04), (0.36, -0.04), (0.36, 0.4), (0, 0.74), (-0.36, 0.4)], INK)
        case "search":
            pen.line([ORIGIN, (0.55, 0.55)], 0.26, INK)
            pen.circle((-0.13, -0.13), 0.5, INK)
            pen.circle((-0.13, -0.13), 0.29, BONE)
        case "searched":
            pen.line([(-0.48, 0), (-0.06, 0.42)], 0.22, BONE)
            pen.line([(-0.18, 0.4), (0.5, -0.36)], 0.22, BONE)


@lru_cache(maxsize=64)
def gang_sign(rim: int, colour: Rgb, size_px: int, readiness: Readiness) -> pygame.Surface:
    """Return a gang's triangle, square, circle or diamond.

    It is solid until a figure acts, white while it does, and hollow afterwards.
    """
    size_px = max(_LEAST_PX, size_px)
    pen = Pen(Grid((-1, -1), (size_px, size_px), size_px / 2), samples=5)
    corners, turn_deg, drop = _GANG_SHAPES[rim % len(_GANG_SHAPES)]
    layers = [(1.0, INK), (0.76, BONE if readiness == "active" else colour)]
    for radius, paint in layers + [(0.42, INK)] * (readiness == "acted"):
        angles = (turn_deg + 360 * corner / corners for corner in range(corners))
        pen.polygon([polar(radius * (1 + drop), angle, (0, -drop)) for angle in angles], paint)
    return pen.finish_flat()


@lru_cache(maxsize=16)
def search_glow(radius_px: int, line_px: float) -> pygame.Surface:
    """Return an amber glow, to lie under what can still be searched."""
    x = pixel_centres(math.ceil(radius_px + 3 * line_px))
    halo = ramp(np.hypot(x, x[:, None]), radius_px + 3 * line_px, radius_px) ** 2
    return surface_of(flat(AMBER) * np.ones_like(halo), 0.4 * halo)
