"""An animated GIF, written a patch at a time. Pillow's own writer keeps every frame to the end."""

import struct
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from sim.ui.film.patches import Patch, patches_of

_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_TRAILER = b";"
_FULL_COLOUR_DEPTH = 0x70
_LEAVE_IN_PLACE = 1
_CLEAR = 255
_MOST_SAMPLED = 20_000
_COMMON_COLOURS = 96
_CLOSE_ENOUGH = 6


def write_gif(path: Path, frames: Iterable[Image.Image], fps: int) -> None:
    with path.open("wb") as file:
        for patch in patches_of(frames):
            if not patch.start:
                screen = struct.pack("<HHBBB", *patch.picture.size, _FULL_COLOUR_DEPTH, 0, 0)
                file.write(b"GIF89a" + screen + _LOOP_FOR_EVER)
            parts = GifImagePlugin.getdata(
                _indexed(patch),
                patch.at_px,
                duration=10 * patch.ticks(fps, 100),
                disposal=_LEAVE_IN_PLACE,
                include_color_table=True,
                **({"transparency": _CLEAR} if patch.start else {}),
            )
            file.writelines(parts)
            # Pillow keeps this list in a class, which only a full collection would free.
            parts.clear()
        file.write(_TRAILER)


def _indexed(patch: Patch) -> Image.Image:
    """With a palette of its own, spent only on the pixels that changed.

    Nothing is dithered: the ground's own grain hides the steps, and dither would double the size.
    """
    pixels = np.asarray(patch.picture)[patch.changed][np.newaxis]
    palette = _palette(pixels[0, :: 1 + pixels.shape[1] // _MOST_SAMPLED])
    indices = np.full(patch.changed.shape, _CLEAR, np.uint8)
    mapped = Image.fromarray(pixels).quantize(palette=palette, dither=Image.Dither.NONE)
    indices[patch.changed] = np.asarray(mapped)[0]
    indexed = Image.fromarray(indices)
    indexed.putpalette(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
    return indexed


def _palette(sample: NDArray[np.uint8]) -> Image.Image:
    """Median cut spends nearly all on the ground, so the rest is for the colours it misses."""
    common = Image.fromarray(sample[np.newaxis]).quantize(_COMMON_COLOURS, Image.Quantize.MEDIANCUT)
    error = np.abs(np.asarray(common.convert("RGB"), int)[0] - sample).max(axis=1)
    if len(missed := sample[error > _CLOSE_ENOUGH]):
        rare = Image.fromarray(missed[np.newaxis]).quantize(
            _CLEAR - _COMMON_COLOURS, Image.Quantize.MAXCOVERAGE
        )
        common.putpalette([*(common.getpalette() or ()), *(rare.getpalette() or ())])
    return common
