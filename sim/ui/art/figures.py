"""Draw miniatures from above: standing, down and dead."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from PIL import Image, ImageDraw, ImageOps

from sim.content.gangs import PHOTO
from sim.content.kinds import Build
from sim.content.pictures import Picture, opened
from sim.ui.art import insects, people, robots
from sim.ui.art.figure_look import FigureLook, Palette
from sim.ui.art.kit import BASE_CM, badge_angle_deg, draw_badge, draw_base
from sim.ui.art.pen import ORIGIN, Pen, blob, polar, sector
from sim.ui.art.rasters import channels_of, surface_of
from sim.ui.toolkit.colours import AMBER, BONE, INK, Rgb, from_hex, mix, shade

# Facings are rounded to this, so that a turning figure finds its sprites in the cache.
_FACING_STEP_DEG = 10
_BLOOD: Rgb = (104, 20, 18)
# The share of its base's width that a photo covers, which leaves the rim to be read.
_PHOTO_SHARE = 0.82
# A photo's mask is drawn this much larger and shrunk, to smooth its edge.
_MASK_SAMPLES = 4


class _Model(NamedTuple):
    standing: Callable[[Pen, FigureLook, Palette, float], None]
    down: Callable[[Pen, FigureLook, Palette], None]
    dead: Callable[[Pen, FigureLook, Palette], None]
    spills: Rgb = _BLOOD


_MODELS: dict[Build, _Model] = {
    "human": _Model(people.draw_standing, people.draw_down, people.draw_dead),
    "mutant": _Model(people.draw_standing, people.draw_down, people.draw_dead),
    "brute": _Model(people.draw_standing_brute, people.draw_down, people.draw_dead),
    "robot": _Model(robots.draw_standing, robots.draw_down, robots.draw_dead, (34, 32, 44)),
    "insect": _Model(
        insects.draw_standing, insects.draw_upturned, insects.draw_upturned, (84, 78, 24)
    ),
}


def standing_figure(
    look: FigureLook,
    px_per_cm: float,
    facing_deg: float = 0,
    *,
    acted: bool = False,
    bold: float = 1,
) -> pygame.Surface:
    """Return a figure on its base, dimmed once it has acted. Facing is clockwise from east.

    `bold` enlarges the model, and its weapon more so, while the base stays true to size.
    """
    return _standing(look, px_per_cm, rounded_facing(facing_deg), acted, bold)


@lru_cache(maxsize=256)
def _standing(
    look: FigureLook, px_per_cm: float, facing_deg: int, acted: bool, bold: float
) -> pygame.Surface:
    if acted:
        return _faded(_standing(look, px_per_cm, facing_deg, False, bold), colour=0.9, light=0.85)
    upright, photo = _pen(look, px_per_cm, bold), _photo(look, px_per_cm)
    draw_base(upright, from_hex(look.colour), look.rim)
    if photo is None:
        pen = upright.at(angle_deg=facing_deg, scale=bold)
        _MODELS[look.build].standing(pen, look, Palette.of(look), bold)
    sprite = _overlaid(upright.finish(), photo)
    if not look.badges:
        return sprite
    # Badges move round with the figure, but are never turned.
    pins = _pen(look, px_per_cm, bold)
    for number, badge in enumerate(look.badges):
        draw_badge(pins.at(polar(1.3, badge_angle_deg(facing_deg, number))), badge)
    return _overlaid(sprite, pins.finish())


@lru_cache(maxsize=64)
def down_figure(
    look: FigureLook, px_per_cm: float, facing_deg: int = 0, *, bold: float = 1
) -> pygame.Surface:
    """Return a figure curled up in full colour, inside a broken red and white ring."""
    upright = _pen(look, px_per_cm, bold)
    upright.circle(ORIGIN, BASE_CM + 0.14, INK, 0.1)
    for step in range(12):
        stripe = sector(1.06, BASE_CM + 0.07, 30 * step, 30 * step + 30)
        upright.polygon(stripe, BONE if step % 2 else (214, 44, 40))
    upright.circle(ORIGIN, 1.07, (52, 34, 32))
    if photo := _photo(look, px_per_cm):
        return _overlaid(upright.finish(), pygame.transform.rotate(photo, 90))
    _MODELS[look.build].down(upright.at(angle_deg=facing_deg, scale=bold), look, Palette.of(look))
    return upright.finish()


@lru_cache(maxsize=64)
def dead_figure(
    look: FigureLook,
    px_per_cm: float,
    facing_deg: int = 0,
    *,
    looted: bool = False,
    bold: float = 1,
) -> pygame.Surface:
    """Return a grey body, never a photo. Until it is looted, an amber pack lies by it."""
    upright, model, rng = _pen(look, px_per_cm, bold), _MODELS[look.build], Random(look.variant)
    pen = upright.at(angle_deg=facing_deg, scale=bold)
    spill = mix(model.spills, INK, 0.35) if looted else model.spills
    for _ in range(7):
        pen.polygon(blob(rng, polar(0.5, rng.uniform(0, 360)), 0.7, 18, 0.15), spill)
        drop = polar(rng.uniform(1.1, 1.4), rng.uniform(0, 360))
        pen.circle(drop, rng.uniform(0.05, 0.12), spill)
    palette = Palette.of(look)
    model.dead(pen, look, palette._replace(coat=palette.gang).greyed(0.72 if looted else 0.5))
    _skull(upright.at(polar(0.85 * bold, facing_deg), scale=bold))
    if not looted:
        pack = pen.at((0.8, 0.85), 25)
        pack.box(ORIGIN, (0.86, 0.76), INK, corner=0.24)
        pack.cushion(ORIGIN, (0.72, 0.62), AMBER, 0.25, corner=0.18)
        pack.box(ORIGIN, (0.12, 0.62), shade(AMBER, 0.5))
    return upright.finish()


def _photo(look: FigureLook, px_per_cm: float) -> pygame.Surface | None:
    # An even width, as a sprite's is, so that it centres exactly.
    across_px = 2 * round(_PHOTO_SHARE * look.base_cm * px_per_cm / 2)
    return _round_photo(look.photo, across_px) if look.photo else None


@lru_cache(maxsize=64)
def _round_photo(photo: Picture, across_px: int) -> pygame.Surface | None:
    """Cut a circle from the middle of a photo. Return None if the photo is damaged."""
    if (image := opened(photo, PHOTO)) is None:
        return None
    size = (max(1, across_px),) * 2
    square = ImageOps.fit(image.convert("RGBA"), size, Image.Resampling.LANCZOS)
    mask = Image.new("L", (size[0] * _MASK_SAMPLES,) * 2)
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), fill=255)
    cut = Image.composite(square, Image.new("RGBA", size), mask.reduce(_MASK_SAMPLES))
    return pygame.image.frombytes(cut.tobytes(), size, "RGBA")


def _overlaid(sprite: pygame.Surface, top: pygame.Surface | None) -> pygame.Surface:
    if top:
        sprite.blit(top, top.get_rect(center=sprite.get_rect().center))
    return sprite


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
