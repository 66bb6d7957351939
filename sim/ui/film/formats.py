"""The kinds of file that a battle can be rendered to, and writing one whole or not at all."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from sim.content.fields import Problem
from sim.content.reader import ContentError
from sim.storage.files import drafted
from sim.ui.film.frames import Style
from sim.ui.film.gif import write_gif
from sim.ui.film.mp4 import find_ffmpeg, write_mp4
from sim.ui.film.webp import write_webp


class Format(NamedTuple):
    write: Callable[[Path, Iterable[Image.Image], int], None]
    default_style: Style
    animated: bool = True


def _write_png(path: Path, frames: Iterable[Image.Image], fps: int) -> None:
    (picture,) = frames
    picture.save(path, "PNG")


_FORMATS = {
    ".png": Format(_write_png, Style((1920, 1080), fps=1, speed=1, zoom=0), animated=False),
    # Each cut costs a GIF as much as a hundred other frames, so its camera stays back.
    ".gif": Format(write_gif, Style((960, 540), fps=15, speed=2, zoom=0)),
    ".webp": Format(write_webp, Style((960, 540), fps=20, speed=2, zoom=1)),
    ".mp4": Format(write_mp4, Style((1280, 720), fps=30, speed=2, zoom=1)),
}


def format_for(path: Path) -> Format:
    """By its ending. Fails now if the file could never be written."""
    if (format_ := _FORMATS.get(path.suffix.lower())) is None:
        endings = ", ".join(_FORMATS)
        raise _error(path, "is not a kind of file that can be made", f"End it in one of {endings}")
    if format_.write is write_mp4 and find_ffmpeg() is None:
        remedy = (
            'In the game\'s clone, run `uv sync --extra video` or `pip install ".[video]"`; '
            "or write a .webp or .gif"
        )
        raise _error(path, "an MP4 needs the video extra, which is not installed", remedy)
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise _error(path, "is not an ordinary file", "Choose another name")
    return format_


def write_whole(path: Path, format_: Format, frames: Iterable[Image.Image], fps: int) -> None:
    """A film is too large to gather in memory, so it grows in a draft beside its place."""
    try:
        with drafted(path) as draft:
            format_.write(draft, frames, fps)
    except OSError as error:
        cause = f"could not be finished ({error.strerror or error})"
        raise _error(path, cause, "Nothing was changed: make room, or choose another") from None


def _error(path: Path, cause: str, remedy: str) -> ContentError:
    return ContentError(str(path), [Problem("", cause, remedy)])
