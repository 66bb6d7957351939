"""An animated WebP, written a patch at a time. Pillow's own writer keeps the film to the end.

Pillow encodes each patch as a still, and the container round them is written here.
"""

import io
import struct
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

from sim.ui.film.patches import Patch, patches_of

# The codec's own blocks, so that one that has not changed costs nothing.
_BLOCK_PX = 16
_QUALITY = 88
_EFFORT = 3
_ANIMATED_WITH_ALPHA = 0x12
_BLACK_AND_LOOPING = b"\0\0\0\xff\0\0"
_BLEND_AND_LEAVE = b"\0"
_RIFF_HEADER, _CHUNK_HEADER, _VP8X_BODY = 12, 8, 10


def write_webp(path: Path, frames: Iterable[Image.Image], fps: int) -> None:
    with path.open("wb") as file:
        file.write(b"RIFF\0\0\0\0WEBP")
        for patch in patches_of(frames, _BLOCK_PX):
            size = _numbers(patch.picture.width - 1, patch.picture.height - 1)
            if not patch.start:
                file.write(_chunk(b"VP8X", struct.pack("<I", _ANIMATED_WITH_ALPHA) + size))
                file.write(_chunk(b"ANIM", _BLACK_AND_LOOPING))
            at = _numbers(patch.at_px[0] // 2, patch.at_px[1] // 2)
            stay = _numbers(patch.ticks(fps, 1000))
            file.write(_chunk(b"ANMF", at + size + stay + _BLEND_AND_LEAVE + _encoded(patch)))
        length = file.tell() - _CHUNK_HEADER
        file.seek(len(b"RIFF"))
        file.write(struct.pack("<I", length))


def _encoded(patch: Patch) -> bytes:
    """The chunks of a still that hold its alpha and its colour."""
    picture, file = patch.picture.copy(), io.BytesIO()
    picture.putalpha(Image.fromarray(patch.changed))
    picture.save(file, "WEBP", quality=_QUALITY, method=_EFFORT)
    chunks = file.getvalue()[_RIFF_HEADER:]
    return chunks[_CHUNK_HEADER + _VP8X_BODY :] if chunks.startswith(b"VP8X") else chunks


def _chunk(name: bytes, body: bytes) -> bytes:
    return name + struct.pack("<I", len(body)) + body + b"\0" * (len(body) % 2)


def _numbers(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)
