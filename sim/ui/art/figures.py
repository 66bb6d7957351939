"""Draw miniatures: standing up from their bases, down, and dead."""

from dataclasses import replace
from functools import lru_cache
from random import Random

import pygame
from PIL import Image, ImageDraw, ImageOps

from sim.content.gangs import PHOTO
from sim.content.kinds import Build
from sim.content.pictures import Picture, opened
from sim.ui.art.bodies import draw_model
from sim.ui.art.figure_look import HEIGHT_CM, FigureLook, Palette, stature
from sim.ui.art.kit import BASE_CM, draw_badge, draw_base
from sim.ui.art.pen import ORIGIN, Pen, blob, polar, sector
from sim.ui.toolkit.colours import BONE, INK, Rgb, from_hex, mix
from sim.ui.toolkit.theme import WHITE

_BLOOD: Rgb = (104, 20, 18)
_SPILLS: dict[Build, Rgb] = {
    "robot": (34, 32, 44),
    "insect": (84, 78, 24),
    "angel": (190, 150, 50),
    "demon": (40, 20, 30),
}
# On a usual base: the most that a hat or a weapon reaches, and the edge round a model.
_REACH_CM, _EDGE_CM = 5.8, 0.22
_PHOTO_CM = 3.6
_LYING = 0.62
_ACTED = (185, 185, 185)
# A photo's mask is drawn this much larger and shrunk, to smooth its edge.
_MASK_SAMPLES = 4


@lru_cache(maxsize=256)
def standing_figure(
    look: FigureLook,
    px_per_cm: float,
    *,
    left: bool = False,
    acted: bool = False,
    lit: bool = False,
) -> pygame.Surface:
    """Return a figure whose base is true to size, and in the middle of the sprite.

    It faces right, or `left`. It has a bright edge, white if `lit`, until it has acted.
    """
    model, colour = _model(look, px_per_cm), from_hex(look.colour)
    model = pygame.transform.flip(model, left and not look.photo, False)
    sprite = pygame.Surface(model.size, pygame.SRCALPHA)
    base = Pen.centred(look.base_cm / 2, px_per_cm)
    draw_base(base.at(scale=look.base_cm / 2 / BASE_CM), colour, look.rim)
    overlay(sprite, base.finish())
    edge = model.copy()
    edge.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    edge.fill(
        WHITE if lit else mix(colour, BONE, 0.55 * (not acted)), special_flags=pygame.BLEND_RGB_ADD
    )
    for angle in range(0, 360, 45):
        x, y = polar(max(1.0, _EDGE_CM * px_per_cm / (1 + acted)), angle)
        sprite.blit(edge, (round(x), round(y)))
    if acted:
        model.fill(_ACTED, special_flags=pygame.BLEND_RGB_MULT)
    return overlay(sprite, model)


@lru_cache(maxsize=64)
def down_figure(look: FigureLook, px_per_cm: float, *, left: bool = False) -> pygame.Surface:
    """Return a figure lying in full colour, on a base with a red and white rim."""
    sheet = _sheet(look, px_per_cm)
    pen = sheet.at(scale=look.base_cm / 2 / BASE_CM)
    pen.circle(ORIGIN, BASE_CM, INK)
    for step in range(12):
        stripe = sector(0.85, BASE_CM - 0.05, 30 * step, 30 * step + 30)
        pen.polygon(stripe, BONE if step % 2 else (214, 44, 40))
    lying = _lying(replace(look, health="down"), px_per_cm, left)
    return overlay(sheet.finish_flat(), lying)


@lru_cache(maxsize=64)
def dead_figure(
    look: FigureLook, px_per_cm: float, *, left: bool = False, looted: bool = False
) -> pygame.Surface:
    """Return a grey body, never a photo. It fades once it has been looted."""
    sheet, rng = _sheet(look, px_per_cm), Random(look.seed)
    pen, spill = sheet.at(scale=look.base_cm / 2 / BASE_CM), _SPILLS.get(look.build, _BLOOD)
    for _ in range(7):
        at = polar(0.6, rng.uniform(0, 360))
        pen.polygon(blob(rng, at, 0.7, 18, 0.15), mix(spill, INK, 0.35 * looted))
    lying = _lying(replace(look, health="dead", photo=None), px_per_cm, left)
    lying.fill(_ACTED if looted else (205, 205, 205), special_flags=pygame.BLEND_RGB_MULT)
    return overlay(sheet.finish_flat(), lying)


def overlay(sprite: pygame.Surface, top: pygame.Surface) -> pygame.Surface:
    sprite.blit(top, top.get_rect(center=sprite.get_rect().center))
    return sprite


@lru_cache(maxsize=64)
def round_photo(photo: Picture, across_px: int) -> pygame.Surface | None:
    """Cut a circle from the middle of a photo. Return None if the photo is damaged."""
    if (image := opened(photo, PHOTO)) is None:
        return None
    size = (max(1, across_px),) * 2
    square = ImageOps.fit(image.convert("RGBA"), size, Image.Resampling.LANCZOS)
    mask = Image.new("L", (size[0] * _MASK_SAMPLES,) * 2)
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), fill=255)
    cut = Image.composite(square, Image.new("RGBA", size), mask.reduce(_MASK_SAMPLES))
    return pygame.image.frombytes(cut.tobytes(), size, "RGBA")


@lru_cache(maxsize=128)
def _model(look: FigureLook, px_per_cm: float) -> pygame.Surface:
    sheet, size = _sheet(look, px_per_cm), stature(look.base_cm)
    pen = sheet.at(scale=size)
    photo = round_photo(look.photo, round(_PHOTO_CM * size * px_per_cm)) if look.photo else None
    middle = 0, _PHOTO_CM / 2 + 0.4 - HEIGHT_CM
    if photo:
        pen.box((0, -0.6), (0.7, 1.2), INK)
        pen.circle(middle, _PHOTO_CM / 2 + 0.42, INK)
        pen.circle(middle, _PHOTO_CM / 2 + 0.32, from_hex(look.colour))
    else:
        draw_model(pen, look, Palette.of(look))
    for number, badge in enumerate(look.badges if look.health == "well" else ()):
        draw_badge(pen.at((-1.35 - 0.3 * number, -0.8 - 1.1 * number), scale=1.25), badge)
    model = sheet.finish_flat()
    if photo:
        x, y = model.get_rect().center
        model.blit(photo, photo.get_rect(center=(x, y + middle[1] * size * px_per_cm)))
    return model


def _lying(look: FigureLook, px_per_cm: float, left: bool) -> pygame.Surface:
    model = _model(look, _LYING * px_per_cm)
    lying = pygame.transform.rotate(model.subsurface(model.get_bounding_rect()), 90)
    return pygame.transform.flip(lying, left, False)


def _sheet(look: FigureLook, px_per_cm: float) -> Pen:
    return Pen.centred(max(look.base_cm, _REACH_CM * stature(look.base_cm)), px_per_cm)
