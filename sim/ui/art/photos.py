"""Cut the photo of a player's own miniature round, for a token."""

from functools import lru_cache

import pygame
from PIL import Image, ImageDraw, ImageOps

from sim.content.gangs import PHOTO
from sim.content.pictures import Picture, opened

# The mask is drawn this much larger and shrunk, to smooth its edge.
_SAMPLES = 4


@lru_cache(maxsize=64)
def round_photo(photo: Picture, across_px: int) -> pygame.Surface | None:
    """Cut a circle from the middle of a photo. Return None if it is damaged, as a save's may be."""
    if (image := opened(photo, PHOTO)) is None:
        return None
    size = (max(1, across_px),) * 2
    square = ImageOps.fit(image.convert("RGBA"), size, Image.Resampling.LANCZOS)
    mask = Image.new("L", (size[0] * _SAMPLES,) * 2)
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), fill=255)
    cut = Image.composite(square, Image.new("RGBA", size), mask.reduce(_SAMPLES))
    return pygame.image.frombytes(cut.tobytes(), size, "RGBA")
