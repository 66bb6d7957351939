"""Draw the gang round its fire, seen from above like the table."""

import math
from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect

from sim.ui.art.figure_look import FigureLook
from sim.ui.art.figures import standing_figure
from sim.ui.campaign.portraits import member_look
from sim.ui.campaign.session import CampaignSession
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import Rgb

_FIRELIGHT: Rgb = (196, 122, 58)
#: From the outside in, each with its radius in centimetres.
_FLAMES: tuple[tuple[Rgb, float], ...] = (
    ((214, 76, 30), 1.25),
    ((248, 156, 44), 0.9),
    ((255, 232, 150), 0.5),
)
_STONES = 11
_LEAST_RING_CM = 4.6


def draw_campfire(canvas: Canvas, box: FRect, session: CampaignSession) -> None:
    members = session.state.by_rank(session.camp.id)
    looks = tuple(member_look(session, member) for member in members)
    picture = _campfire(looks, round(min(box.size) * canvas.scale))
    canvas.surface.blit(picture, picture.get_rect(center=canvas.px(box).center))


@lru_cache(maxsize=2)
def _campfire(looks: tuple[FigureLook, ...], size_px: int) -> pygame.Surface:
    round_cm = sum(look.base_cm + 0.7 for look in looks)
    ring_cm = max(_LEAST_RING_CM, round_cm / math.tau)
    # A figure stands about twice as tall as its base is wide.
    margin_cm = 2 * max((look.base_cm for look in looks), default=0)
    px_per_cm, picture = size_px / (2 * (ring_cm + margin_cm)), _firelight(size_px)

    def at(distance_cm: float, bearing_deg: float) -> pygame.Vector2:
        away = pygame.Vector2(distance_cm * px_per_cm, 0).rotate(bearing_deg)
        return away + picture.get_rect().center

    pygame.draw.aacircle(picture, (48, 28, 20), at(0, 0), 1.7 * px_per_cm)
    for stone in range(_STONES):
        for colour, ring, radius in (((70, 62, 56), 1.85, 0.42), ((176, 146, 116), 1.76, 0.3)):
            size = radius * (1 + 0.15 * math.sin(stone * 5)) * px_per_cm
            pygame.draw.aacircle(picture, colour, at(ring, 360 * stone / _STONES), size)
    for colour, radius_cm in _FLAMES:
        reach = (radius_cm * (1 - 0.35 * (n % 2) + 0.15 * math.sin(n * 2.4)) for n in range(18))
        outline = [at(cm, 20 * n + 50 * radius_cm) for n, cm in enumerate(reach)]
        pygame.draw.polygon(picture, colour, outline)
        pygame.draw.aalines(picture, colour, True, outline)
    bearing_deg = -90.0
    for look in looks:
        half_deg = 180 * (look.base_cm + 0.7) / round_cm
        bearing_deg += half_deg * (look is not looks[0])
        sprite = standing_figure(look, px_per_cm, left=-90 < bearing_deg < 90)
        picture.blit(sprite, sprite.get_rect(center=at(ring_cm, bearing_deg)))
        bearing_deg += half_deg
    return picture


def _firelight(size_px: int) -> pygame.Surface:
    across = np.linspace(-1, 1, size_px)
    light = np.clip(1 - np.hypot(across[:, None], across[None, :]), 0, 1) ** 1.15
    grit = np.random.default_rng(0).uniform(0.9, 1.1, light.shape)
    dark = np.array(theme.PANEL)
    pixels = dark + (light * grit)[..., None] * (np.array(_FIRELIGHT) - dark)
    surface = pygame.Surface((size_px, size_px), depth=32)
    pygame.surfarray.blit_array(surface, pixels.astype(np.uint8))
    return surface
