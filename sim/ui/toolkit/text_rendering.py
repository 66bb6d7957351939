"""Render plain text. Nothing in a string is ever read as markup."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

import pygame

from sim.narration.typeface import drawable, font_file, stencil_file
from sim.ui.toolkit.colours import Rgb

Face = Literal["regular", "bold", "stencil"]

# All that the stencil has.
_LATIN = re.compile(r"[ -~\xa0-\xff…]*")
_DEVANAGARI = re.compile(r"[\u0900-\u097f]")


@lru_cache(maxsize=2048)
def rendered(text: str, size_px: int, face: Face, colour: Rgb) -> pygame.Surface:
    """Return text as a surface, which is cached and shared: copy it before changing it."""
    # SDL refuses to draw characters that have no width, which a name may be made of.
    letters = drawable(text) if width_px(text, size_px, face) else ""
    return _font_for(text, size_px, face).render(letters, True, colour)


@lru_cache(maxsize=4096)
def width_px(text: str, size_px: int, face: Face) -> int:
    return _font_for(text, size_px, face).size(drawable(text))[0]


@lru_cache(maxsize=2048)
def shortened(text: str, size_px: int, face: Face, room_px: int) -> str:
    if width_px(text, size_px, face) <= room_px:
        return text
    while text and width_px(f"{text}…", size_px, face) > room_px:
        text = text[:-1].rstrip()
    return f"{text}…"


@lru_cache(maxsize=2048)
def wrapped(text: str, size_px: int, face: Face, room_px: int) -> tuple[str, ...]:
    """A word that is too long for a line, such as a path, is broken rather than cut short."""
    lines: list[str] = []
    for word in text.split():
        if lines and width_px(f"{lines[-1]} {word}", size_px, face) <= room_px:
            lines[-1] += f" {word}"
        else:
            lines += _broken(word, size_px, face, room_px)
    return tuple(lines)


def _broken(word: str, size_px: int, face: Face, room_px: int) -> Iterator[str]:
    """Break a long word, after a hyphen or a slash if there is one in reach."""
    while len(word) > 1 and width_px(word, size_px, face) > room_px:
        over = next(
            n for n in range(2, len(word) + 1) if width_px(word[:n], size_px, face) > room_px
        )
        joint = max(word.rfind(mark, 1, over - 1) for mark in "-/\\")
        cut = joint + 1 or over - 1
        yield word[:cut]
        word = word[cut:]
    yield word


def _font_for(text: str, size_px: int, face: Face) -> pygame.font.Font:
    """SDL joins Devanagari only when told to, and then spaces Latin letters less well."""
    if face == "stencil" and not _LATIN.fullmatch(text):
        face = "bold"
    return _font(size_px, face, "Deva" if _DEVANAGARI.search(text) else "Latn")


@lru_cache(maxsize=64)
def _font(size_px: int, face: Face, script: str) -> pygame.font.Font:
    pygame.font.init()
    file = stencil_file() if face == "stencil" else font_file(bold=face == "bold")
    font = pygame.font.Font(file, size_px)
    font.set_script(script)
    return font
