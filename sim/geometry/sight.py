"""Test lines of sight between bases, and what stands along them, for n pairs at once."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from sim.geometry.shapes import EPSILON, SLACK_CM, Flags, Floats, Indices, Point, clamped, lengths
from sim.geometry.strips import Complexes, Nearby, Strips, as_complex
from sim.geometry.table import Level, Table

# The centre line and the two side lines, in radii across the way from one base to the other.
_LINES = np.array([0.0, 1.0, -1.0])
# Looking from the first base of a pair, and back from the second.
_WAYS = np.array([1.0, -1.0])[:, None]
_PAIRS_AT_ONCE = 2000


class Bases(NamedTuple):
    """Bases of one size stand `at` (n, 2) on `levels` (n,). A single row serves every pair."""

    at: Floats
    radius: float
    levels: NDArray[np.object_]

    @classmethod
    def one(cls, at: Point, radius: float, level: Level = None) -> "Bases":
        return cls.on_level(np.array([at], dtype=float), radius, level)

    @classmethod
    def on_level(cls, at: Floats, radius: float, level: Level) -> "Bases":
        return cls(at, radius, np.full(len(at), level, dtype=object))

    def only(self, chosen: Flags) -> "Bases":
        """Return the rows of the chosen pairs, repeating a single row for each."""
        rows = chosen.nonzero()[0] * (len(self.at) > 1)
        return Bases(self.at[rows], self.radius, self.levels[rows])

    @property
    def raised(self) -> Flags:
        return np.asarray(np.not_equal(self.levels, np.array(None)), dtype=bool)


class Shelter(NamedTuple):
    """Each field says what protects a target from its viewer.

    All are (2, n): the second base of each pair from the first, then the first from the second.
    A target that is out of sight has nothing else.
    """

    out_of_sight: Flags
    wall: Flags
    platform: Flags
    heavy_barricade: Flags
    light_barricade: Flags
    rough: Flags


def gaps(a: Bases, b: Bases) -> Floats:
    """Return the edge-to-edge distance of each pair."""
    return lengths(b.at - a.at) - a.radius - b.radius


def cut_lines(table: Table, a: Bases, b: Bases) -> Flags:
    """Say whether a wall cuts the centre line and each side line of each pair, as (3, n)."""
    return np.concatenate([lines.cut for lines in _in_parts(table, a, b)], axis=-1)


def in_sight(table: Table, a: Bases, b: Bases) -> Flags:
    return np.asarray(~cut_lines(table, a, b).all(axis=0))


def shelter(table: Table, a: Bases, b: Bases, near_cm: float, lean_cm: float) -> Shelter:
    """Find what shelters each base of a pair from the other.

    Walls within `lean_cm` of the viewer do not count, nor low pieces that are
    further than `near_cm` from the target or nearer to the viewer.
    """
    parts = [lines.shelter(near_cm, lean_cm) for lines in _in_parts(table, a, b)]
    return Shelter(*np.concatenate(parts, axis=-1))


def _in_parts(table: Table, a: Bases, b: Bases) -> Iterator["_Lines"]:
    """Yield the lines of a few pairs at a time, to bound the memory."""
    count = len(b.at if len(a.at) == 1 else a.at)
    at, levels = np.empty((2, count), dtype=complex), np.empty((2, count), dtype=object)
    at[0], at[1], levels[0], levels[1] = as_complex(a.at), as_complex(b.at), a.levels, b.levels
    for first in range(0, max(1, count), _PAIRS_AT_ONCE):
        part = slice(first, first + _PAIRS_AT_ONCE)
        yield _Lines(table, at[:, part], levels[:, part], (a.radius, b.radius))


class _Lines:
    """The three lines between each of n pairs of bases, which stand `at` (2, n) on `levels`.

    Everything is measured from the middle of a pair, so swapping its bases only changes signs, and
    sight is mutual even along a line that grazes a corner.
    """

    def __init__(
        self, table: Table, at: Complexes, levels: NDArray[np.object_], radii: tuple[float, float]
    ) -> None:
        self._table, self._at, self._levels, self._radii = table, at, levels, radii
        self._strips = Strips.between(at[0], at[1])
        self._mean_radius = (radii[0] + radii[1]) / 2
        # How far the side lines spread for each cm along.
        self._flare = (radii[1] - radii[0]) / 2 / np.maximum(self._strips.half_cm, EPSILON)
        self._walls = table.wall_sides.near(self._strips, beside_cm=max(radii) + SLACK_CM)
        #: Whether a wall cuts each line, (3, n).
        self.cut = self._cut()

    def shelter(self, near_cm: float, lean_cm: float) -> Flags:
        """Return the fields of `Shelter`, as (fields, 2, n)."""
        found = np.zeros((len(Shelter._fields), *self._at.shape), dtype=bool)
        fields = Shelter(*found)
        fields.out_of_sight[:] = hidden = np.asarray(self.cut.all(axis=0))
        if (partly_cut := self.cut.any(axis=0) & ~hidden).any():
            fields.wall[:] = self._behind_wall(partly_cut, lean_cm)
        if len(seen := (~hidden).nonzero()[0]):
            way, pair, piece = self._low_pieces_before(seen, near_cm)
            first_low = Shelter._fields.index("platform")
            found[first_low + self._table.low.kinds[piece], way, pair] = True
            fields.rough[:, seen] = self._in_rough(seen)
        return found

    def _cut(self) -> Flags:
        strips, walls = self._strips, self._walls
        meets, _ = self._crossings(walls, self._mean_radius)
        cut = np.zeros((len(_LINES), len(strips.middle)), dtype=bool)
        for line, met in zip(cut, meets, strict=True):
            line[walls.strip.compress(met)] = True
        # A line that meets no side may yet lie wholly inside a wall.
        middles = strips.middle + strips.heading * (_LINES * (1j * self._mean_radius))[:, None]
        uncrossed = ~cut
        cut[uncrossed] = self._in_wall(middles[uncrossed])
        return cut

    def _crossings(self, walls: Nearby, mean_radius: float) -> tuple[Flags, Floats]:
        """Say whether each line meets each side, and how many cm past the middle, as (3, k)."""
        spread_cm = mean_radius + self._flare[walls.strip] * walls.along_cm
        meets, along_cm = walls.crossings(_LINES[:, None, None] * spread_cm)
        return meets & (np.abs(along_cm) <= self._strips.half_cm[walls.strip]), along_cm

    def _behind_wall(self, chosen: Flags, lean_cm: float) -> Flags:
        """Say, as (2, n), which chosen pairs have a wall on a line beyond the viewer's lean."""
        # A base may overlap a wall by the slack, and that hides none of it.
        radii = np.array(self._radii)[:, None] - SLACK_CM
        # How much of each line is within the lean of each viewer, (2, 3, 1).
        squares = (radii + (SLACK_CM + lean_cm + EPSILON)) ** 2 - (radii * _LINES) ** 2
        leans_cm = np.sqrt(np.maximum(squares, 0))[..., None]

        def past_lean(pairs: Indices, ahead_cm: Floats) -> Flags:
            """Test places that are so far past the middle as the viewer looks, (2, 3, pairs)."""
            slant = np.hypot(1, _LINES[:, None] * self._flare[pairs])
            return np.asarray((ahead_cm + self._strips.half_cm[pairs]) * slant > leans_cm)

        behind = np.zeros(self._at.shape, dtype=bool)
        walls = self._walls.only(chosen[self._walls.strip])
        meets, along_cm = self._crossings(walls, self._mean_radius - SLACK_CM)
        counts = meets & past_lean(walls.strip, _WAYS[..., None] * along_cm)
        way, side = np.nonzero(counts.any(axis=1))
        behind[way, walls.strip[side]] = True
        # A line that enters a wall within the lean may never come out of it.
        pairs = chosen.nonzero()[0]
        across = (radii[::-1] * _LINES * 1j)[..., None] * self._strips.heading[pairs]
        buried = self._in_wall(self._at[::-1, None, pairs] + across)
        if buried.any():
            behind[:, pairs] |= (buried & past_lean(pairs, self._strips.half_cm[pairs])).any(axis=1)
        return behind

    def _low_pieces_before(self, pairs: Indices, near_cm: float) -> tuple[Indices, ...]:
        """Return the way, the pair and the piece wherever a low piece shelters a target."""
        low, strips = self._table.low, self._strips.only(pairs)
        sides = low.sides.near(strips, beside_cm=0, beyond_cm=max(self._radii))
        meets, along_cm = sides.crossings()
        half_cm = strips.half_cm[sides.strip]
        beyond_base_cm = clamped(half_cm - (self._mean_radius + EPSILON), 0, near_cm + EPSILON)
        reach_cm = (np.array(self._radii[::-1])[:, None] + beyond_base_cm) * (half_cm > 0)
        short_cm = half_cm - _WAYS * along_cm
        way, side = (meets & (short_cm >= 0) & (short_cm <= reach_cm)).nonzero()
        # A piece that the target stands in the midst of may have no side within reach.
        target, under = low.under(self._at[::-1, pairs].ravel())
        way = np.concatenate([way, target // len(pairs)])
        pair = pairs[np.concatenate([sides.strip[side], target % len(pairs)])]
        piece = np.concatenate([sides.shape[side], under])
        # Nobody is behind a platform that either of the two is standing on.
        counts = (self._levels[:, pair] != low.ids[piece]).all(axis=0)
        return way[counts], pair[counts], piece[counts]

    def _in_rough(self, pairs: Indices) -> Flags:
        """Say which targets stand in rough ground, as (2, pairs)."""
        at = self._at[::-1, pairs]
        rough = np.asarray(shapely.contains_xy(self._table.rough.shape, at.real, at.imag))
        rough[rough] = np.equal(self._levels[::-1, pairs][rough], np.array(None))
        return rough

    def _in_wall(self, points: Complexes) -> Flags:
        return np.asarray(shapely.intersects_xy(self._table.walls, points.real, points.imag))
