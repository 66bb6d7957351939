"""Miniatures seen from above: standing, down and dead."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

import pygame

from sim.geometry.shapes import Point
from sim.ui.art.colours import AMBER, BONE, INK, STEEL, Rgb, from_hex, mix, shade
from sim.ui.art.fields import channels_of, surface_of
from sim.ui.art.kit import ARMS, BASE_CM, Badge, Weapon, draw_badge, draw_base, draw_weapon
from sim.ui.art.pen import ORIGIN, Pen, blob, polar, sector

Worn = Literal["none", "armour", "suit"]

# Facings are rounded to this, so that a turning figure finds its sprites in the cache.
_FACING_STEP_DEG = 10
_SKINS: tuple[Rgb, ...] = ((232, 186, 148), (198, 142, 100), (150, 100, 68), (214, 164, 124))
_HAIR: tuple[Rgb, ...] = (
    (214, 184, 110),
    (116, 76, 46),
    (206, 202, 194),
    (176, 84, 42),
    (72, 60, 54),
)
_CANVAS: Rgb = (134, 120, 84)
_SUIT: Rgb = (232, 208, 70)
_BLOOD: Rgb = (104, 20, 18)


@dataclass(frozen=True)
class FigureLook:
    #: The gang's colour, such as "#56b4e9".
    colour: str
    #: The gang's pattern on the rim of the base, 0 to 3, so that colour is never the only sign.
    rim: int = 0
    base_cm: float = 2.5
    weapon: Weapon = "none"
    badges: tuple[Badge, ...] = ()
    worn: Worn = "none"
    #: Any number. It picks the skin, the hair or hat, and the pack.
    variant: int = 0


def standing_figure(
    look: FigureLook,
    px_per_cm: float,
    facing_deg: float = 0,
    *,
    acted: bool = False,
    bold: float = 1,
) -> pygame.Surface:
    """A figure on its base, dimmed once it has acted. Facing is clockwise from east.

    `bold` enlarges the model, and its weapon more so, while the base stays true to size.
    """
    return _standing(look, px_per_cm, rounded_facing(facing_deg), acted, bold)


def down_figure(
    look: FigureLook, px_per_cm: float, facing_deg: float = 0, *, bold: float = 1
) -> pygame.Surface:
    """A figure curled up alive: still in full colour, inside a broken red and white ring."""
    return _down(look, px_per_cm, rounded_facing(facing_deg), bold)


def dead_figure(
    look: FigureLook,
    px_per_cm: float,
    facing_deg: float = 0,
    *,
    looted: bool = False,
    bold: float = 1,
) -> pygame.Surface:
    """A grey, sprawled body with no base. Until it is looted, an amber pack lies by it."""
    return _dead(look, px_per_cm, rounded_facing(facing_deg), looted, bold)


class _Dress(NamedTuple):
    gang: Rgb
    coat: Rgb
    skin: Rgb
    hair: Rgb

    @classmethod
    def of(cls, look: FigureLook) -> "_Dress":
        gang = from_hex(look.colour)
        hair = _HAIR[look.variant % len(_HAIR)]
        if look.worn == "suit":
            return cls(gang, _SUIT, shade(STEEL, 0.6), hair)
        return cls(gang, gang, _SKINS[look.variant % len(_SKINS)], hair)


@lru_cache(maxsize=256)
def _standing(
    look: FigureLook, px_per_cm: float, facing_deg: int, acted: bool, bold: float
) -> pygame.Surface:
    if acted:
        return _faded(_standing(look, px_per_cm, facing_deg, False, bold), colour=0.9, light=0.85)
    upright, dress = _pen(look, px_per_cm, bold), _Dress.of(look)
    draw_base(upright, dress.gang, look.rim)
    pen = upright.at(angle_deg=facing_deg, scale=bold)
    pack = (0.5, 0.62 + 0.12 * (look.variant % 3))
    pen.cushion((-0.5, 0), pack, STEEL if look.worn == "suit" else _CANVAS, 0.55, corner=0.16)
    for side, (elbow, hand) in zip((-1, 1), ARMS[look.weapon], strict=True):
        pen.limb([(-0.05, side * 0.5), elbow, hand], 0.28, shade(dress.coat, 0.88), 0.55)
    pen.limb([(-0.1, -0.36), (-0.1, 0.36)], 0.62, dress.coat, 0.62)
    if look.worn == "armour":
        for side in (-1, 1):
            pen.box((-0.07, side * 0.54), (0.72, 0.52), INK, corner=0.2)
            pen.cushion((-0.07, side * 0.54), (0.62, 0.42), shade(STEEL, 1.5), 0.82, corner=0.16)
    draw_weapon(pen.at(ARMS[look.weapon][1][1], scale=bold**0.5), look.weapon, 0.72)
    for _, hand in ARMS[look.weapon]:
        pen.ball(hand, 0.14, dress.skin, 0.72)
    _head(pen, look, dress, 0.9)
    # Badges keep behind the figure, clear of its weapon, but are never turned.
    for number, badge in enumerate(look.badges):
        draw_badge(upright.at(polar(1.3, facing_deg - 135 - 48 * number)), badge)
    return upright.finish()


@lru_cache(maxsize=64)
def _down(look: FigureLook, px_per_cm: float, facing_deg: int, bold: float) -> pygame.Surface:
    upright, dress = _pen(look, px_per_cm, bold), _Dress.of(look)
    upright.circle(ORIGIN, BASE_CM + 0.14, INK, 0.1)
    for step in range(12):
        stripe = sector(1.06, BASE_CM + 0.07, 30 * step, 30 * step + 30)
        upright.polygon(stripe, BONE if step % 2 else (214, 44, 40))
    upright.circle(ORIGIN, 1.07, (52, 34, 32))
    pen = upright.at(angle_deg=facing_deg, scale=bold)
    for leg in (
        [(-0.3, -0.1), (-0.42, 0.5), (-0.92, 0.5)],
        [(-0.3, -0.2), (-0.75, 0.05), (-1.15, -0.1)],
    ):
        pen.limb(leg, 0.3, shade(dress.coat, 0.7), 0.15)
        pen.ball(leg[-1], 0.18, _CANVAS, 0.2)
    pen.limb([(-0.25, -0.2), (0.3, -0.22)], 0.7, dress.coat, 0.2)
    pen.limb([(0.3, -0.1), (0.22, 0.45), (0.62, 0.62)], 0.26, dress.gang, 0.4)
    pen.ball((0.66, 0.63), 0.15, dress.skin, 0.4)
    _head(pen.at((0.78, -0.06), 60, 0.9), look, dress, 0.35)
    return upright.finish()


@lru_cache(maxsize=64)
def _dead(
    look: FigureLook, px_per_cm: float, facing_deg: int, looted: bool, bold: float
) -> pygame.Surface:
    upright, dress, rng = _pen(look, px_per_cm, bold), _Dress.of(look), Random(look.variant)
    pen = upright.at(angle_deg=facing_deg, scale=bold)
    blood = mix(_BLOOD, INK, 0.35) if looted else _BLOOD
    for _ in range(7):
        pen.polygon(blob(rng, polar(0.5, rng.uniform(0, 360)), 0.7, 18, 0.15), blood)
        pen.circle(
            polar(rng.uniform(1.1, 1.4), rng.uniform(0, 360)), rng.uniform(0.05, 0.12), blood
        )
    coat = mix(dress.gang, (112, 108, 104), 0.72 if looted else 0.5)
    limbs: list[list[Point]] = [
        [(-0.25, -0.15), (-0.7, -0.48), (-1.22, -0.52)],
        [(-0.25, 0.15), (-0.75, 0.3), (-1.12, 0.66)],
        [(0.38, -0.3), (0.5, -0.78), (0.92, -0.98)],
        [(0.38, 0.3), (0.25, 0.75), (-0.08, 1.05)],
    ]
    for limb in limbs:
        pen.limb(limb, 0.28, shade(coat, 0.85), 0.08)
    pen.limb([(-0.15, 0), (0.3, 0)], 0.66, coat, 0.1)
    _skull(upright.at(polar(0.85 * bold, facing_deg), scale=bold))
    if not looted:
        pack = pen.at((0.8, 0.85), 25)
        pack.box(ORIGIN, (0.86, 0.76), INK, corner=0.24)
        pack.cushion(ORIGIN, (0.72, 0.62), AMBER, 0.25, corner=0.18)
        pack.box(ORIGIN, (0.12, 0.62), shade(AMBER, 0.5))
    return upright.finish()


def _head(pen: Pen, look: FigureLook, dress: _Dress, z: float) -> None:
    pen.circle(ORIGIN, 0.42, INK)
    if look.worn == "suit":
        pen.ball(ORIGIN, 0.38, shade(_SUIT, 1.08), z)
        pen.polygon(sector(0.14, 0.39, -58, 58), (36, 84, 98))
        return
    pen.ball((0.03, 0), 0.34, dress.skin, z)
    match look.variant % 6:
        case 0:  # Cropped hair.
            pen.ball((-0.06, 0), 0.32, dress.hair, z + 0.04)
        case 1:  # A crest.
            pen.limb([(-0.4, 0), (0.22, 0)], 0.18, (206, 52, 60), z + 0.3)
        case 2:  # A brimmed hat.
            pen.circle(ORIGIN, 0.45, (170, 134, 88), z + 0.1)
            pen.circle(ORIGIN, 0.3, INK)
            pen.ball(ORIGIN, 0.25, (190, 152, 102), z + 0.14)
        case 3:  # A ponytail.
            pen.limb([(-0.25, 0), (-0.66, 0.12)], 0.18, dress.hair, z)
            pen.ball((-0.06, 0), 0.32, dress.hair, z + 0.04)
        case 4:  # A helmet and goggles.
            pen.ball((-0.03, 0), 0.36, (142, 152, 112), z + 0.02)
            for side in (-1, 1):
                pen.circle((0.24, side * 0.14), 0.13, INK)
                pen.circle((0.24, side * 0.14), 0.07, BONE)
        case 5:  # A headscarf.
            pen.limb([(-0.55, -0.16), (-0.3, 0), (-0.55, 0.16)], 0.12, BONE, z)
            pen.ball((-0.06, 0), 0.32, BONE, z + 0.04)


def _skull(pen: Pen) -> None:
    pen.circle(ORIGIN, 0.45, INK)
    pen.circle((0, -0.03), 0.38, BONE, 0.4)
    pen.box((0, 0.3), (0.4, 0.3), BONE, 0.4, corner=0.06)
    for side in (-1, 1):
        pen.circle((side * 0.16, 0.02), 0.115, INK)
        pen.box((side * 0.07, 0.38), (0.03, 0.16), INK)


def _pen(look: FigureLook, px_per_cm: float, bold: float) -> Pen:
    scale = look.base_cm / 2 / BASE_CM
    return Pen.centred(2.05 * scale * bold**1.5, px_per_cm).at(scale=scale)


def _faded(sprite: pygame.Surface, colour: float, light: float) -> pygame.Surface:
    channels = channels_of(sprite)
    grey = channels[:3].mean(axis=0)
    return surface_of((grey + (channels[:3] - grey) * colour) * light, channels[3] / 255)


def rounded_facing(facing_deg: float) -> int:
    return round(facing_deg / _FACING_STEP_DEG) * _FACING_STEP_DEG % 360
