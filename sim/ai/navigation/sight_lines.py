"""Lines of fire, each as one small number that says its range and the target's cover."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from sim.battle.rules.sight import Cover, Sight
from sim.battle.state import Figure
from sim.content.ruleset import Ruleset
from sim.geometry.lattice import Lattice
from sim.geometry.shapes import EPSILON, Flags, Floats, Indices, as_array, lengths
from sim.geometry.sight import Bases

Lines = NDArray[np.uint16]
#: Every distance at which the odds of some attack change, in order.
Limits = tuple[float, ...]


def limits_of(rules: Ruleset) -> Limits:
    guns = (cm for gun in rules.guns.values() for cm in (gun.short_cm, gun.long_cm))
    return tuple(sorted({rules.shooting.point_blank_cm, rules.throwing.range_cm, *guns}))


def lines(limits: Limits, gaps_cm: Floats, cover: Indices | int) -> Lines:
    """Each is an index into a flattened table with a row for each limit, and one for beyond."""
    bands = np.searchsorted(limits, gaps_cm - EPSILON)
    return np.asarray(bands * len(Cover) + cover, dtype=np.uint16)


def cover_on(lines: Lines) -> Indices:
    return np.asarray(lines % len(Cover), dtype=np.intp)


def lines_both_ways(
    sight: Sight, limits: Limits, spots: Bases, figures: Sequence[Figure], ranges_cm: Floats
) -> tuple[Floats, Lines, Lines]:
    """Return gaps, lines at some figures, and their lines back, all (figures, spots).

    Beyond the range that is given for a figure nobody could shoot, so that counts as hidden.
    """
    at, radii = as_array(f.at for f in figures), np.array([f.radius for f in figures])
    levels = np.array([figure.level for figure in figures], dtype=object)
    gaps_cm = lengths(spots.at - at[:, None]) - radii[:, None] - spots.radius
    covers = np.full((2, *gaps_cm.shape), int(Cover.HIDDEN))
    wanted = gaps_cm <= ranges_cm[:, None] + EPSILON
    for radius in dict.fromkeys(radii[wanted.any(axis=1)].tolist()):
        row, column = np.nonzero(wanted & (radii == radius)[:, None])
        here = Bases(spots.at[column], spots.radius, spots.levels[column])
        covers[:, row, column] = sight.covers_both_ways(here, Bases(at[row], radius, levels[row]))
    out, back = lines(limits, gaps_cm, covers)
    return gaps_cm, out, back


@lru_cache(maxsize=8)
def sight_lines_of(lattice: Lattice, radius: float, sight: Sight, limits: Limits) -> "SightLines":
    return SightLines(lattice, radius, sight, limits)


class SightLines:
    """The lines between the nodes of a lattice, each worked out when it is first needed."""

    def __init__(self, lattice: Lattice, radius: float, sight: Sight, limits: Limits) -> None:
        self._nodes = Bases(lattice.points, radius, lattice.levels)
        self._floors = lattice.floors
        self._sight = sight
        self._limits = limits
        #: For each node: how far its lines are known, and the lines.
        self._rows: dict[int, tuple[float, Lines]] = {}
        self._posts: dict[float, Indices] = {}

    def posts(self, spacing_cm: float) -> Indices:
        """Return nodes that are about so far apart, to stand for all the others."""
        if spacing_cm not in self._posts:
            cells, off_centre = np.divmod(self._nodes.at, spacing_cm)
            order = lengths(off_centre - spacing_cm / 2).argsort(kind="stable")
            keys = np.column_stack([cells, self._floors])[order]
            self._posts[spacing_cm] = order[np.unique(keys, axis=0, return_index=True)[1]]
        return self._posts[spacing_cm]

    def from_nodes(self, viewers: list[int], range_cm: float) -> Lines:
        """Return the lines from some nodes to all, (viewers, nodes). Out of range may be hidden."""
        rows = self._rows
        if wanting := [node for node in viewers if node not in rows or rows[node][0] < range_cm]:
            self._look(wanting, range_cm)
        return np.array([rows[node][1] for node in viewers])

    def _look(self, viewers: list[int], range_cm: float) -> None:
        at, radius, levels = self._nodes
        gaps_cm = lengths(at - at[viewers, None]) - 2 * radius
        unknown = -np.inf, np.full(len(at), Cover.HIDDEN, dtype=np.uint16)
        known_cm, known = zip(*(self._rows.get(node, unknown) for node in viewers), strict=True)
        wanted: Flags = (gaps_cm <= range_cm) & (gaps_cm > np.array(known_cm)[:, None])
        row, column = wanted.nonzero()
        starts = np.take(viewers, row)
        cover = self._sight.covers(
            Bases(at[starts], radius, levels[starts]), Bases(at[column], radius, levels[column])
        )
        found = np.array(known)
        found[wanted] = lines(self._limits, gaps_cm[wanted], cover)
        self._rows.update((node, (range_cm, row)) for node, row in zip(viewers, found, strict=True))
