"""Frames as patches: only what has changed, and for how long it stays."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

# A smaller change of colour waits until it has grown, as that of a hotspot's glow soon does.
_UNSEEN = 6
_NOTICED = [0] * (_UNSEEN + 1) + [255] * (255 - _UNSEEN)


class Patch(NamedTuple):
    at_px: tuple[int, int]
    picture: Image.Image
    #: By row, then column. The other pixels are left as they were.
    changed: NDArray[np.bool_]
    #: The frames at which it comes, and at which the next does.
    start: int
    stop: int

    def ticks(self, fps: int, ticks_a_second: int) -> int:
        """How long it stays. Rounding both ends keeps a long film from drifting."""
        return round(self.stop * ticks_a_second / fps) - round(self.start * ticks_a_second / fps)


def patches_of(frames: Iterable[Image.Image], block_px: int = 1) -> Iterator[Patch]:
    """A change takes in the whole of its square block. The first patch is a whole frame."""
    frames = iter(frames)
    shown = (previous := next(frames)).copy()
    patch = Patch((0, 0), previous, np.ones((shown.height, shown.width), bool), 0, 1)
    for number, frame in enumerate(frames, 1):
        change = None if frame is previous else _change(shown, frame, block_px)
        previous = frame
        if change is None:
            patch = patch._replace(stop=number + 1)
            continue
        yield patch
        box, changed = change
        patch = Patch(box[:2], frame.crop(box), changed, number, number + 1)
        shown.paste(patch.picture, box, Image.fromarray(changed))
    yield patch


def _change(
    shown: Image.Image, frame: Image.Image, block_px: int
) -> tuple[tuple[int, int, int, int], NDArray[np.bool_]] | None:
    noticed = ImageChops.difference(shown, frame).point(_NOTICED * 3).convert("L")
    if (bounds := noticed.getbbox()) is None:
        return None
    left, top = (edge - edge % block_px for edge in bounds[:2])
    right, bottom = (edge + -edge % block_px for edge in bounds[2:])
    changed = np.asarray(noticed.crop((left, top, right, bottom))) > 0
    if block_px > 1:
        grid = changed.reshape(-1, block_px, (right - left) // block_px, block_px)
        blocks = grid.max(axis=1).max(axis=2)
        changed = np.repeat(np.repeat(blocks, block_px, axis=0), block_px, axis=1)
    right, bottom = min(right, frame.width), min(bottom, frame.height)
    return (left, top, right, bottom), changed[: bottom - top, : right - left]
