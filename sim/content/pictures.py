"""Pictures inside content. A file may name one; in memory and in logs it is small, embedded data.

So a save opens whole on another machine, and nothing that draws a picture ever reads a path.
"""

import base64
import io
import struct
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta
from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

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
# Pillow's decoders have no common exception.
_DAMAGE = OSError, ValueError, SyntaxError, EOFError, struct.error
_EXPORT_AGAIN = "Export the picture again"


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
            return embed(_read_beside(source, picture), bound)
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


def image_of(data: bytes, side_px: int) -> Image.Image:
    """The bytes of a PNG, JPEG or WebP file: upright, in RGB or RGBA, and no larger than that."""
    return _decoded(_identified(data), side_px)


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


def _read_beside(source: Path, name: str) -> bytes:
    """Content is shared, so it may not reach out of its own folder for the user's pictures."""
    relative = Path(name.replace("\\", "/"))
    if relative.anchor or ".." in relative.parts:
        raise BadPicture(f"{name[:80]!r} is outside this file's folder", "Put it beside the file")
    with suppress(OSError, ContentError):
        if not (source.parent / relative).is_file():
            raise BadPicture(f"there is no file {name[:80]!r}", "Put it beside this file")
        return read_at_most(source.parent / relative, MOST_PICTURE_BYTES)
    cause = f"{name[:80]!r} cannot be read, or is larger than {MOST_PICTURE_BYTES:,} bytes"
    raise BadPicture(cause, "Check that it is the right file")


def _identified(data: bytes) -> Image.Image:
    """Only the header is read, so a small file that would unpack to gigabytes costs nothing."""
    for kind in (PngImageFile, JpegImageFile, WebPImageFile):
        with suppress(*_DAMAGE):
            image = kind(io.BytesIO(data))
            if image.width * image.height > MOST_PIXELS:
                cause = f"it is {image.width} x {image.height} pixels"
                raise BadPicture(cause, f"Export it with {MOST_PIXELS:,} pixels at most")
            return image
    raise BadPicture("it is not a PNG, JPEG or WebP picture", _EXPORT_AGAIN)


def _decoded(image: Image.Image, side_px: int) -> Image.Image:
    try:
        if image.mode == "I;16":
            image = image.point(lambda level: level / 256)
        mode = "RGBA" if image.has_transparency_data else "RGB"
        if image.mode != mode:
            image = image.convert(mode)
        image.thumbnail((side_px, side_px), Image.Resampling.LANCZOS)
        return ImageOps.exif_transpose(image)
    except _DAMAGE:
        raise BadPicture("the picture is damaged or cut short", _EXPORT_AGAIN) from None
