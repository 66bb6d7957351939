"""Find where the sides of polygons cross many straight strips at once.

A point is the complex number x + yj here, so that one product turns it into a strip's own frame.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from sim.geometry.shapes import Flags, Floats, Indices, rings

Complexes = NDArray[np.complex128]

# Far more than single precision can be out by, on the largest table.
_MARGIN_CM = 0.01
# Of corners with strips. So many fit in the processor's cache, and start no threads in BLAS.
_TESTS_AT_ONCE = 40_000
# In square cm. It makes a line through a corner meet it, whichever way the rounding falls.
_TOUCHING = 1e-10
_TINY_CM = 1e-30


def as_complex(points: Floats) -> Complexes:
    """View (..., 2) points as (...) complex numbers."""
    return np.ascontiguousarray(points, dtype=float).view(complex)[..., 0]


class Strips(NamedTuple):
    """Each strip runs `half_cm` both ways from its `middle`, along its unit `heading`: all (n,)."""

    middle: Complexes
    heading: Complexes
    half_cm: Floats

    @classmethod
    def between(cls, starts: Complexes, ends: Complexes) -> "Strips":
        """Swapping the starts with the ends negates the headings, and changes no other bit."""
        run = ends - starts
        half_cm = np.abs(run) / 2
        # A strip with no length still needs a heading.
        run[half_cm == 0] = 1
        return cls((starts + ends) / 2, run / np.abs(run), half_cm)

    def only(self, rows: Indices) -> "Strips":
        return Strips(self.middle[rows], self.heading[rows], self.half_cm[rows])


class Nearby(NamedTuple):
    """Each of k sides lies in or near the `strip` of that number, and belongs to a `shape`.

    Its two ends are so far along and across the strip from the middle, as (2, k).
    """

    strip: Indices
    shape: Indices
    along_cm: Floats
    across_cm: Floats

    def only(self, chosen: Flags) -> "Nearby":
        rows = chosen.nonzero()[0]
        along_cm, across_cm = self.along_cm.take(rows, axis=1), self.across_cm.take(rows, axis=1)
        return Nearby(self.strip[rows], self.shape[rows], along_cm, across_cm)

    def crossings(self, offsets_cm: Floats | float = 0.0) -> tuple[Flags, Floats]:
        """Say whether each side meets an endless line, and how far along the strip, as (..., k).

        The offsets, (..., 2, k), are how far across the strip the line is at the side's ends.
        """
        off_cm = self.across_cm - offsets_cm
        first, second = off_cm[..., 0, :], off_cm[..., 1, :]
        meets = first * second <= _TOUCHING
        np.abs(off_cm, out=off_cm)
        off_cm += _TINY_CM
        return meets, (self.along_cm[0] * second + self.along_cm[1] * first) / (first + second)


class Sides:
    """The sides of some shapes, which are numbered in the order given."""

    def __init__(self, shapes: Sequence[BaseGeometry]) -> None:
        corners, owners = [np.empty((0, 2))], []
        for number, shape in enumerate(shapes):
            for ring in rings(shape):
                corners += [ring, ring[:1]]
                owners += [number] * len(ring) + [-1]
        points = np.concatenate(corners)
        self._homogeneous = np.column_stack([points, np.ones(len(points))]).astype(np.float32)
        # Side i joins corners i and i + 1. The step from one ring to the next has no owner.
        self._ends = as_complex(np.stack([points[:-1], points[1:]]))
        self._owners = np.array(owners[:-1], dtype=np.intp)
        self._between_rings = np.flatnonzero(self._owners < 0)

    def near(self, strips: Strips, beside_cm: float, beyond_cm: float = 0.0) -> Nearby:
        """Return every side that comes so near to a strip's axis, and a few that do not."""
        found = self._not_outside(strips, beside_cm, beyond_cm).ravel().nonzero()[0]
        side = found // len(strips.middle)
        strip = found - side * len(strips.middle)
        ends = self._ends.take(side, axis=1)
        ends -= strips.middle[strip]
        ends *= strips.heading.conj()[strip]
        return Nearby(strip, self._owners[side], ends.real.copy(), ends.imag.copy())

    def _not_outside(self, strips: Strips, beside_cm: float, beyond_cm: float) -> Flags:
        """Flag, as (sides, strips), all but the sides with both ends past one border of a strip."""
        count = len(strips.middle)
        # Along and then across, scaled so that a strip runs from -1 to 1 in both.
        along = strips.heading / (strips.half_cm + (beyond_cm + _MARGIN_CM))
        axes = np.array([along, strips.heading * (1j / (beside_cm + _MARGIN_CM))])
        shifts = -(axes * strips.middle.conj()).real
        frames = np.array([axes.real, axes.imag, shifts], dtype=np.float32).reshape(3, 2 * count)
        outside = np.empty((len(self._owners), count), dtype=bool)
        rows = _TESTS_AT_ONCE // (count + 1) + 1
        for first in range(0, len(outside), rows):
            places = self._homogeneous[first : first + rows + 1] @ frames
            above, below = places > 1, places < -1
            past = (above[:-1] & above[1:]) | (below[:-1] & below[1:])
            np.logical_or(past[:, :count], past[:, count:], out=outside[first : first + rows])
        outside[self._between_rings] = True
        return ~outside
