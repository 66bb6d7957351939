"""Test lines of sight between bases, and what stands along them, for n pairs at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.geometry.shapes import (
    EPSILON,
    SLACK_CM,
    Flags,
    Floats,
    Point,
    clamped,
    cuts,
    holds,
    lengths,
    normals,
    segments,
    unit,
)
from sim.geometry.table import Level, Table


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
    """Each field says, as (n,), whether that kind of terrain protects a target from its viewer."""

    wall: Flags
    platform: Flags
    heavy_barricade: Flags
    light_barricade: Flags
    rough: Flags


def gaps(a: Bases, b: Bases) -> Floats:
    """Return the edge-to-edge distance of each pair."""
    return lengths(b.at - a.at) - a.radius - b.radius


def _three_lines(a: Bases, b: Bases) -> tuple[Floats, Floats]:
    """Return the starts and ends, (3, n, 2), of the centre and side lines, alike either way."""
    sideways = np.array([0.0, 1.0, -1.0])[:, None, None] * normals(unit(b.at - a.at))
    return a.at + sideways * a.radius, b.at + sideways * b.radius


def cut_lines(table: Table, a: Bases, b: Bases) -> Flags:
    """Say whether a wall cuts each of the three lines of each pair, as (3, n)."""
    starts, ends = _three_lines(a, b)
    return cuts(table.walls, starts.reshape(-1, 2), ends.reshape(-1, 2)).reshape(3, -1)


def in_sight(table: Table, a: Bases, b: Bases) -> Flags:
    return np.asarray(~cut_lines(table, a, b).all(axis=0))


def shelter(
    table: Table, viewer: Bases, target: Bases, cut: Flags, near_cm: float, lean_cm: float
) -> Shelter:
    """Find what shelters the targets that are in sight, given their `cut_lines`.

    Walls within `lean_cm` of the viewer do not count, nor low pieces that are
    further than `near_cm` from the target or nearer to the viewer.
    """
    seen, partly_cut = np.asarray(~cut.all(axis=0)), np.asarray(cut.any(axis=0))
    found = np.zeros((len(Shelter._fields), len(seen)), dtype=bool)
    if seen.any():
        viewer, target = viewer.only(seen), target.only(seen)
        found[0, seen] = _behind_wall(table, viewer, target, partly_cut[seen], lean_cm)
        found[1:4, seen] = _behind_low_pieces(table, viewer, target, near_cm)
        found[4, seen] = holds(table.rough.shape, target.at) & ~target.raised
    return Shelter(*found)


def _behind_wall(table: Table, viewer: Bases, target: Bases, cut: Flags, lean_cm: float) -> Flags:
    behind = np.zeros(len(cut), dtype=bool)
    if cut.any():
        reach = viewer.radius + lean_cm + EPSILON
        # A base may overlap a wall by the slack, and that hides none of it.
        viewer, target = (
            b.only(cut)._replace(radius=b.radius - SLACK_CM) for b in (viewer, target)
        )
        starts, ends = _three_lines(viewer, target)
        side_reach = np.sqrt(reach**2 - viewer.radius**2)
        skipped = np.array([reach, side_reach, side_reach])[:, None]
        beyond = starts + unit(ends - starts) * skipped[..., None]
        hits = cuts(table.walls, beyond.reshape(-1, 2), ends.reshape(-1, 2)).reshape(3, -1)
        behind[cut] = (hits & (lengths(ends - starts) > skipped)).any(axis=0)
    return behind


def _behind_low_pieces(table: Table, viewer: Bases, target: Bases, near_cm: float) -> Flags:
    """Say who is behind a platform, a heavy barricade and a light barricade, as (3, n)."""
    reach = target.radius + clamped(gaps(viewer, target) / 2 - EPSILON, 0, near_cm + EPSILON)
    stubs = segments(target.at, target.at + unit(viewer.at - target.at) * reach[:, None])
    behind = np.zeros((3, len(stubs)), dtype=bool)
    for pair, index in table.low_tree.query(stubs, predicate="intersects").T.tolist():
        piece = table.low_pieces[index]
        # Nobody is behind a platform that either of the two is standing on.
        if piece.id not in (viewer.levels[pair], target.levels[pair]):
            behind[0 if piece.kind == "platform" else 1 if piece.heavy else 2, pair] = True
    return behind
