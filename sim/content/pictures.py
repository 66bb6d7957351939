"""Pictures inside content. A file may name one; in memory and in logs it is small, embedded data.

So a save opens whole on another machine, and nothing that draws a picture ever reads a path.
"""

import base64
import io
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta
from PIL import Image, ImageOps

from sim.content.fields import Problem
from sim.content.reader import ContentError, read_at_most

MOST_PICTURE_BYTES = 100_000_000
MOST_PIXELS = 100_000_000

Picture = Annotated[
    str,
    Meta(max_length=1_500_000, description="the name of a PNG, JPEG or WebP file"),
]

_SCHEME, _HEADING = "data:", "data:image/webp;base64,"
_QUALITIES = 80, 60, 40
_FORMATS = "PNG", "JPEG", "WEBP"
# Only for a file that the user picks: shared content is kept to the fewest decoders.
_PHOTO_FORMATS = *_FORMATS, "BMP", "GIF", "TIFF", "AVIF"
_HEIF_MARKS = b"ftypheic", b"ftypheix"
_PHOTO_SUFFIXES = (
    ".png", ".jpg", ".jpeg", ".jfif", ".webp", ".bmp", ".gif", ".tif", ".tiff", ".avif",
    ".heic", ".heif",
)  # fmt: skip
_EXPORT_AGAIN = "Export the picture again"
_EXPORT_SMALLER = f"Export it with {MOST_PIXELS:,} pixels at most"
_PUT_BESIDE = "Put it beside this file, and give only its name"


class Bound(NamedTuple):
    """The most that an embedded picture may take up."""

    side_px: int
    size_bytes: int


class BadPicture(Exception):
    def __init__(self, cause: str, mend: str) -> None:
        super().__init__(cause, mend)
        self.cause, self.mend = cause, mend


def embedded(picture: Picture, bound: Bound, source: Path, place: str) -> Picture:
    """A picture as the file at `source` gives it, by name or as data, made fit to keep."""
    try:
        if not picture.startswith(_SCHEME):
            return _embed_beside(source, picture, bound)
        data = from_base64(picture)
        # Each encoding loses a little, so what already fits is left alone.
        if len(data) <= bound.size_bytes and opened(picture, bound) is not None:
            return picture
        return embed(data, bound)
    except BadPicture as error:
        raise ContentError(str(source), [Problem(place, error.cause, error.mend)]) from None


def embed(data: bytes, bound: Bound) -> Picture:
    """The bytes of a PNG, JPEG or WebP file, shrunk until they are within the bound."""
    return embed_image(image_of(data, bound.side_px), bound)


def image_of(data: bytes, side_px: int, formats: tuple[str, ...] = _FORMATS) -> Image.Image:
    """The bytes of a picture file: upright, in RGB or RGBA, and no larger than that."""
    return _decoded(_identified(data, formats), side_px)


def is_photo(path: Path) -> bool:
    """By its name."""
    return path.suffix.lower() in _PHOTO_SUFFIXES


def read_photo(path: Path, side_px: int) -> Image.Image:
    """A picture that the user has picked: upright, in RGB or RGBA, and no larger than that."""
    try:
        data = read_at_most(path, MOST_PICTURE_BYTES)
        # What iPhones save, unless told otherwise.
        if data[4:12] in _HEIF_MARKS:
            raise BadPicture("it is a HEIC photo, which cannot be read", "Export it as a JPEG")
        return image_of(data, side_px, _PHOTO_FORMATS)
    except BadPicture as error:
        raise ContentError(str(path), [Problem("", error.cause, error.mend)]) from None


def embed_image(image: Image.Image, bound: Bound) -> Picture:
    image = image.copy()
    image.thumbnail((bound.side_px,) * 2, Image.Resampling.LANCZOS)
    while True:
        for quality in _QUALITIES:
            encoded = io.BytesIO()
            image.save(encoded, "WEBP", quality=quality, method=2)
            if encoded.tell() <= bound.size_bytes:
                return _HEADING + base64.b64encode(encoded.getvalue()).decode()
        image.thumbnail((max(image.size) * 0.7,) * 2)


def opened(picture: Picture, bound: Bound) -> Image.Image | None:
    """In RGB or RGBA. None unless it is sound, embedded data: a save may hold anything."""
    with suppress(BadPicture):
        if picture.startswith(_SCHEME):
            image = _identified(from_base64(picture))
            if max(image.size) <= bound.side_px:
                return _decoded(image, bound.side_px)
    return None


def from_base64(text: str) -> bytes:
    """With or without its padding and a `data:` heading, and in either alphabet."""
    try:
        return base64.urlsafe_b64decode(text.rpartition(",")[2] + "==")
    except ValueError:
        raise BadPicture("it is not base64 data", _EXPORT_AGAIN) from None


def _embed_beside(source: Path, name: str, bound: Bound) -> Picture:
    """Content is shared, so neither a path nor a link may reach the user's other pictures."""
    relative, shown = Path(name.replace("\\", "/")), repr(name[:80])
    with suppress(OSError, ValueError, ContentError):
        folder = Path(os.path.realpath(source.parent))
        # Settled by the name first, since even to look up a network path would connect to it.
        if relative.anchor or ".." in relative.parts:
            raise BadPicture(f"{shown} is outside this file's folder", _PUT_BESIDE)
        path = Path(os.path.realpath(folder / relative))
        if not path.is_relative_to(folder):
            cause = f"{shown} is a link to outside this file's folder"
            raise BadPicture(cause, "Put a copy of the picture in place of the link")
        if not path.is_file():
            # TOML has read the backslash of a path such as "art\table.png" as an escape.
            escaped = any(letter in name for letter in "\t\n?")
            mend = "Use forward slashes in a path" if escaped else _PUT_BESIDE
            raise BadPicture(f"there is no file {shown}", mend)
        stat = path.stat()
        return _embed_file(path, (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns), bound)
    cause = f"{shown} cannot be read, or is larger than {MOST_PICTURE_BYTES:,} bytes"
    raise BadPicture(cause, "Check that it is the right file")


@lru_cache(maxsize=128)
def _embed_file(path: Path, version: object, bound: Bound) -> Picture:
    """Kept until the file changes, since the menus load what is chosen again at every click."""
    return embed(read_at_most(path, MOST_PICTURE_BYTES), bound)


def _identified(data: bytes, formats: tuple[str, ...] = _FORMATS) -> Image.Image:
    """Only the header is read, so a small file that would unpack to gigabytes costs nothing."""
    with _failing_as("it is not a PNG, JPEG or WebP picture"):
        image = Image.open(io.BytesIO(data), formats=formats)
    if image.width * image.height > MOST_PIXELS:
        raise BadPicture(f"it is {image.width} x {image.height} pixels", _EXPORT_SMALLER)
    return image


def _decoded(image: Image.Image, side_px: int) -> Image.Image:
    with _failing_as("the picture is damaged or cut short"):
        if image.mode == "I;16":
            image = image.point(lambda level: level / 256)
        mode = "RGBA" if image.has_transparency_data else "RGB"
        if image.mode != mode:
            image = image.convert(mode)
        image.thumbnail((side_px, side_px), Image.Resampling.LANCZOS)
        # A picture that needed no shrinking has not been read yet.
        image.load()
    with _failing_as("its EXIF data, which says which way up it is, is damaged"):
        return ImageOps.exif_transpose(image)


@contextmanager
def _failing_as(cause: str) -> Iterator[None]:
    """Pillow has no one exception for a bad file, and warns of what it can read past."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        raise BadPicture("it has too many pixels", _EXPORT_SMALLER) from None
    except Exception:
        raise BadPicture(cause, _EXPORT_AGAIN) from None
