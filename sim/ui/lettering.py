"""Plain text as pixels. Nothing in a string is ever read as markup."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

import pygame

from sim.ui.art.colours import Rgb


@lru_cache(maxsize=2048)
def lettered(text: str, size_px: int, bold: bool, colour: Rgb) -> pygame.Surface:
    """Cached and shared, so copy it before changing it."""
    # SDL refuses to draw characters that have no width, which a name may be made of.
    return _font(size_px, bold).render(text if width_px(text, size_px, bold) else "", True, colour)


@lru_cache(maxsize=4096)
def width_px(text: str, size_px: int, bold: bool) -> int:
    return _font(size_px, bold).size(text)[0]


@lru_cache(maxsize=2048)
def shortened(text: str, size_px: int, bold: bool, room_px: int) -> str:
    font = _font(size_px, bold)
    if font.size(text)[0] <= room_px:
        return text
    while text and font.size(f"{text}…")[0] > room_px:
        text = text[:-1].rstrip()
    return f"{text}…"


@lru_cache(maxsize=2048)
def wrapped(text: str, size_px: int, bold: bool, room_px: int) -> tuple[str, ...]:
    """A word that is too long for a line, such as a path, is broken rather than cut short."""
    font = _font(size_px, bold)
    lines: list[str] = []
    for word in text.split():
        if lines and font.size(f"{lines[-1]} {word}")[0] <= room_px:
            lines[-1] += f" {word}"
        else:
            lines += _broken(word, font, room_px)
    return tuple(lines)


def _broken(word: str, font: pygame.font.Font, room_px: int) -> Iterator[str]:
    """After a hyphen or a slash, if there is one in reach."""
    while len(word) > 1 and font.size(word)[0] > room_px:
        over = next(n for n in range(2, len(word) + 1) if font.size(word[:n])[0] > room_px)
        joint = max(word.rfind(mark, 1, over - 1) for mark in "-/\\")
        cut = joint + 1 or over - 1
        yield word[:cut]
        word = word[cut:]
    yield word


@lru_cache(maxsize=64)
def _font(size_px: int, bold: bool) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(BytesIO(_typeface(bold)), size_px)


@cache
def _typeface(bold: bool) -> bytes:
    name = "NotoSans-Bold.ttf" if bold else "NotoSans-Regular.ttf"
    # Found without importing the package, which would hold up the menu by half a second.
    package = find_spec("pygame_gui")
    assert package and package.origin
    return (Path(package.origin).parent / "data" / name).read_bytes()
