"""Plan long routes, hops included, over a fixed net of standing places on every level."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sim.geometry.floor import Edges
from sim.geometry.hops import Attempt, Hop, measure_hops
from sim.geometry.paths import relax
from sim.geometry.shapes import (
    EPSILON,
    Circle,
    Flags,
    Floats,
    Indices,
    Point,
    as_array,
    enters,
    lengths,
    normals,
    rings,
    rounded,
    unit,
)
from sim.geometry.table import Level, Table

ANCHORS = 6

_SPACING_CM = 4.4
_LINK_CM = 7.8
_ALONG_EDGE_CM = 5.0
_STAND_OFF_CM = 0.06
_WIDEST_HOP_CM = 8.0
# Of points with spots. So many fit in the processor's cache.
_DISTANCES_AT_ONCE = 30_000


class Anchors(NamedTuple):
    """Anchors tie n points to nearby spots of a lattice. Both arrays are (n, ANCHORS)."""

    spots: Indices
    steps_cm: Floats

    @classmethod
    def at_spots(cls, spots: Indices) -> "Anchors":
        return cls(spots[:, None].repeat(ANCHORS, axis=1), np.zeros((len(spots), ANCHORS)))

    @classmethod
    def joined(cls, parts: Sequence["Anchors"]) -> "Anchors":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def only(self, rows: Indices | list[int]) -> "Anchors":
        return Anchors(self.spots[rows], self.steps_cm[rows])

    def nearest(self) -> Indices:
        """Return each point's nearest spot, (n,)."""
        return np.asarray(self.spots[np.arange(len(self.spots)), self.steps_cm.argmin(axis=1)])

    def read(self, costs: Floats) -> Floats:
        """Turn costs in cm at the spots, (..., spots), into costs at the points, (..., n)."""
        return np.asarray((costs[..., self.spots.T] + self.steps_cm.T).min(axis=-2))


class Lattice:
    """A lattice joins spots in the open, at corners and against terrain by walks and hops.

    Links are directed: every walk one way, every walk the other way, then the hops. `points` is
    (spots, 2). Costs are (spots,) and weights are (links,), both in cm.
    """

    def __init__(self, table: Table, radius: float) -> None:
        self._table = table
        self._radius = radius
        self.hops = hops_of(table, radius)
        spots = self._spots()
        number = {spot: index for index, spot in enumerate(spots)}
        self.points = as_array(at for at, _ in spots)
        self.levels = np.array([level for _, level in spots], dtype=object)
        self._numbers = {level: n for n, level in enumerate(dict.fromkeys(self.levels))}
        #: A number for each spot's level, which is far quicker to compare.
        self.floors = np.array([self._numbers[level] for level in self.levels], dtype=np.intp)
        self.links_entering = lru_cache(maxsize=2048)(self._links_entering)
        self._on_level: dict[Level, Flags] = {}
        self._walks = self._link_walks()
        self.hop_starts = np.array([number[h.start, h.start_level] for h in self.hops], np.intp)
        self.hop_ends = np.array([number[h.end, h.end_level] for h in self.hops], np.intp)
        self.sources = np.r_[self._walks.a, self._walks.b, self.hop_starts]
        self.targets = np.r_[self._walks.b, self._walks.a, self.hop_ends]

    def floor_number(self, level: Level) -> int:
        return self._numbers.get(level, -1)

    def on_level(self, level: Level) -> Flags:
        if level not in self._on_level:
            self._on_level[level] = self.floors == self.floor_number(level)
        return self._on_level[level]

    def weights(self, rough_factor: float, hop_costs_cm: Sequence[float] | Floats) -> Floats:
        """Return a cost in cm for each link, (links,). An infinite one closes it."""
        walks = self._walks.cost_cm(rough_factor)
        return np.concatenate([walks, walks, hop_costs_cm])

    def weights_on_foot(self, rough_factor: float) -> Floats:
        return self.weights(rough_factor, np.full(len(self.hops), np.inf))

    def _links_entering(self, circle: Circle) -> Indices:
        near = lengths(self.points - circle.at) < circle.radius + _LINK_CM
        links = np.flatnonzero(near[self.sources] | near[self.targets])
        starts, ends = self.points[self.sources[links]], self.points[self.targets[links]]
        return links[enters([circle], starts, ends)[:, 0]]

    def steps_from(self, at: Point, level: Level) -> Floats:
        """Return the cm to each spot, (spots,): infinite unless one short walk reaches it."""
        crow_cm = lengths(self.points - at)
        near = np.flatnonzero((crow_cm <= _LINK_CM) & self.on_level(level))
        clear = self._table.floor(self._radius, level).clear(np.array([at]), self.points[near])
        steps = np.full(len(self.points), np.inf)
        steps[near[clear]] = crow_cm[near[clear]]
        return steps

    def anchors(self, points: Floats, level: Level) -> Anchors:
        """Tie points on one level to the nearest spots that they can walk straight to."""
        x, y = np.where(self.on_level(level), self.points.T, np.inf).copy()
        spots = np.zeros((len(points), ANCHORS), dtype=np.intp)
        steps_cm = np.zeros(spots.shape)
        rows = _DISTANCES_AT_ONCE // (len(x) + 1) + 1
        for first in range(0, len(points), rows):
            part = slice(first, first + rows)
            squares = (points[part, :1] - x) ** 2 + (points[part, 1:] - y) ** 2
            spots[part], steps_cm[part] = _nearest(squares)
        starts, ends = np.repeat(points, ANCHORS, axis=0), self.points[spots.ravel()]
        clear = self._table.floor(self._radius, level).clear(starts, ends).reshape(spots.shape)
        return Anchors(spots, np.where(clear, steps_cm, np.inf))

    def costs_from(self, initial: Floats, weights: Floats) -> Floats:
        """Return the least cost of reaching each spot from those with an initial cost."""
        return relax(initial, self.sources, self.targets, weights)

    def costs_to(self, final: Floats, weights: Floats) -> Floats:
        """Return the least cost of going from each spot to those with a final cost."""
        return relax(final, self.targets, self.sources, weights)

    def first_hop(self, initial: Floats, final: Floats, weights: Floats) -> Hop | None:
        """Return the first hop on the cheapest way between two sets of spots, if any."""
        weights = weights + 1e-6  # No link is free, so the descent below cannot circle.
        remaining = self.costs_to(final, weights)
        spot = int((initial + remaining).argmin())
        if not math.isfinite(initial[spot] + remaining[spot]):
            return None
        walks = len(self.sources) - len(self.hops)
        while remaining[spot] < final[spot]:
            links = np.flatnonzero(self.sources == spot)
            link = int(links[(weights[links] + remaining[self.targets[links]]).argmin()])
            if link >= walks:
                return self.hops[link - walks]
            spot = int(self.targets[link])
        return None

    def _spots(self) -> list[tuple[Point, Level]]:
        table = self._table
        hop_spots = [(hop.start, hop.start_level) for hop in self.hops]
        hop_spots += [(hop.end, hop.end_level) for hop in self.hops]
        spots = dict.fromkeys(hop_spots)
        edge, inward = _along_edges(table.union("wall"))
        fillers = edge - inward * (self._radius + _STAND_OFF_CM), _honeycomb(table)
        for level in (None, *(piece.id for piece in table.platforms)):
            floor = table.floor(self._radius, level)
            taken = [at for at, on in spots if on == level]
            taken += map(rounded, floor.corners.at.tolist())
            for points in fillers:
                if len(points := points[floor.fits(points.round(2))]):
                    crowded = _close_pairs(points, as_array(taken), _SPACING_CM / 2)[0]
                    taken += map(rounded, np.delete(points, crowded, axis=0).tolist())
            spots.update(dict.fromkeys((at, level) for at in taken))
        return list(spots)

    def _link_walks(self) -> Edges:
        parts = []
        for level in dict.fromkeys([None, *self.levels]):
            spots = np.flatnonzero(self.on_level(level))
            a, b = spots[_close_pairs(self.points[spots], self.points[spots], _LINK_CM)]
            floor = self._table.floor(self._radius, level)
            parts.append(floor.edges(self.points, a[a < b], b[a < b]))
        return Edges.joined(parts)


@lru_cache(maxsize=16)
def lattice_of(table: Table, radius: float) -> Lattice:
    return Lattice(table, radius)


@lru_cache(maxsize=16)
def hops_of(table: Table, radius: float) -> list[Hop]:
    """Return a lattice's hops, which are far quicker to find than the rest of it."""
    hops = []
    for hop in measure_hops(table, radius, list(_hops_to_try(table, radius))):
        if not hop.blocked:
            start, end, start_level, end_level = hop[:4]
            hops += [hop, Hop(end, start, end_level, start_level, *hop[4:])]
    return list(dict.fromkeys(hops))


def _nearest(squares: Floats) -> tuple[Indices, Floats]:
    """Use up (n, spots) squared distances to find the nearest spots and their cm, (n, ANCHORS)."""
    rows = np.arange(len(squares))
    spots, least = np.zeros((len(rows), ANCHORS), dtype=np.intp), np.zeros((len(rows), ANCHORS))
    # Quicker than a sort, and unlike a partition it breaks ties the same way on every machine.
    for column in range(ANCHORS):
        spots[:, column] = nearest = squares.argmin(axis=1)
        least[:, column] = squares[rows, nearest]
        squares[rows, nearest] = np.inf
    return spots, np.sqrt(least)


def _close_pairs(a: Floats, b: Floats, limit_cm: float) -> Indices:
    """Return (2, pairs) indices of the points of `a` and `b` that are close, in sorted order."""
    # Only the run of `b` that is near enough in x is measured from each point of `a`.
    order = b[:, 0].argsort()
    xs, ys = b[order].T
    firsts = xs.searchsorted(a[:, 0] - (limit_cm + EPSILON))
    counts = xs.searchsorted(a[:, 0] + (limit_cm + EPSILON)) - firsts
    run = np.arange(counts.sum()) + (firsts + counts - counts.cumsum()).repeat(counts)
    squares = (a[:, 0].repeat(counts) - xs[run]) ** 2 + (a[:, 1].repeat(counts) - ys[run]) ** 2
    close = (np.sqrt(squares) <= limit_cm).nonzero()[0]
    keys = np.arange(len(a)).repeat(counts)[close] * len(b) + order[run[close]]
    return np.array(np.divmod(np.sort(keys), len(b)))


def _honeycomb(table: Table) -> Floats:
    xs = np.arange(_SPACING_CM / 2, table.width_cm, _SPACING_CM)
    ys = np.arange(_SPACING_CM / 2, table.height_cm, _SPACING_CM * math.sqrt(3) / 2)
    shifts = np.arange(len(ys))[:, None] % 2 * _SPACING_CM / 2
    return np.column_stack([(xs + shifts).ravel(), ys.repeat(len(xs))])


@lru_cache(maxsize=64)
def _along_edges(shape: BaseGeometry) -> tuple[Floats, Floats]:
    """Return evenly spaced points on an outline and the unit vector inwards at each, (n, 2).

    The arrays serve every size of base, so never change them.
    """
    points, inward = [np.empty((0, 2))], [np.empty((0, 2))]
    for ring in rings(shape):
        runs = np.concatenate([ring[1:], ring[:1]]) - ring
        sides_cm = lengths(runs)
        ends_cm = np.cumsum(sides_cm)
        count = math.ceil(ends_cm[-1] / _ALONG_EDGE_CM)
        marks_cm = (np.arange(count) + 0.5) * ends_cm[-1] / count
        side = np.searchsorted(ends_cm, marks_cm)
        # Keep off the corners, where a hop square to the side would miss the piece.
        margin_cm = np.minimum(sides_cm[side] / 2, 1.5)
        back_cm = np.minimum(
            np.maximum(ends_cm[side] - marks_cm, margin_cm), sides_cm[side] - margin_cm
        )
        headings = unit(runs[side])
        points.append(ring[side] + runs[side] - headings * back_cm[:, None])
        inward.append(normals(headings))
    return np.concatenate(points), np.concatenate(inward)


def _hops_to_try(table: Table, radius: float) -> Iterator[Attempt]:
    """Yield the shortest hops square to the edges of barricades, gaps and platforms."""
    stand_off = radius + _STAND_OFF_CM
    flight_cm = np.arange(stand_off, _WIDEST_HOP_CM + stand_off, 0.1)

    def across(shape: BaseGeometry, level: Level, landings: Sequence[Level]) -> Iterator[Attempt]:
        edge, inward = _along_edges(shape)
        heading = inward if level is None else -inward
        starts = (edge - heading * stand_off).round(2)
        rows = table.floor(radius, level).fits(starts)
        flights = (edge[rows, None] + heading[rows, None] * flight_cm[:, None]).round(2)
        fits = np.zeros(flights.shape[:2], dtype=bool)
        for landing in landings:
            fits |= table.floor(radius, landing).fits(flights.reshape(-1, 2)).reshape(fits.shape)
        lands = fits.any(axis=1)
        ends = flights[lands, fits[lands].argmax(axis=1)]
        for start, end in zip(starts[rows][lands].tolist(), ends.tolist(), strict=True):
            yield rounded(start), level, rounded(end)

    yield from across(table.union("barricade", "gap"), None, [None])
    tops = np.array([piece.shape for piece in table.platforms], dtype=object)
    for piece in table.platforms:
        yield from across(piece.shape, piece.id, [None])
        near = compress(table.platforms, shapely.distance(tops, piece.shape) < _WIDEST_HOP_CM)
        if others := [other.id for other in near if other is not piece]:
            yield from across(piece.shape, piece.id, others)
