"""Draw the worn metal and the hazard tape that every panel and button is made of."""

from functools import cache, lru_cache
from itertools import product

import numpy as np
import pygame
from pygame import Rect

from sim.ui.toolkit.colours import INK, Rgb, shade

_GRIME_PX = 384


def draw_plate(
    surface: pygame.Surface, box: Rect, fill: Rgb, edge: Rgb | None, cut_px: int, line_px: int
) -> None:
    """Two of its corners are cut off, and it catches the light along its top."""
    if not (seen := box.clip(surface.get_clip())):
        return
    left, top, right, bottom = box.left, box.top, box.right - 1, box.bottom - 1
    cut = min(cut_px, box.width // 2, box.height // 2)
    lit = [(left, top + cut), (left + cut, top), (right, top)]
    outline = [*lit, (right, bottom - cut), (right - cut, bottom), (left, bottom)]
    pygame.draw.polygon(surface, fill, outline)
    for x, y in product(range(left, right, _GRIME_PX), range(top, bottom, _GRIME_PX)):
        part = Rect(x, y, _GRIME_PX, _GRIME_PX).clip(seen)
        surface.blit(_grime(), part, part.move(-x, -y), pygame.BLEND_RGB_MULT)
    if edge:
        pygame.draw.lines(surface, edge, True, outline, line_px)
    else:
        pygame.draw.lines(surface, shade(fill, 1.35), False, lit, line_px)


@lru_cache(maxsize=16)
def tape(size_px: tuple[int, int], colour: Rgb) -> pygame.Surface:
    x, y = np.indices((max(1, size_px[0]), max(1, size_px[1])))
    painted = (x + y) // (2 * x.shape[1]) % 2 == 0
    return pygame.surfarray.make_surface(np.where(painted[..., None], colour, INK))


@cache
def _grime() -> pygame.Surface:
    """Return a pale sheet of stains and grain, which tiles, to multiply a plate by."""
    rng, waves = np.random.default_rng(1), np.fft.fftfreq(_GRIME_PX)
    falloff = 1 / (np.hypot(waves, waves[:, None]) + 0.01) ** 1.15
    stains = np.fft.ifft2(np.fft.fft2(rng.normal(size=falloff.shape)) * falloff).real
    dark = np.clip(stains / stains.std() + 0.8, 0, 4)[..., None] * (8, 11, 14)
    sheet = pygame.Surface(falloff.shape, depth=32)
    pygame.surfarray.pixels3d(sheet)[:] = 255 - dark
    return sheet
